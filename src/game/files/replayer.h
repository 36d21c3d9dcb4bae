#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/reading/diagnostic.h"
#include "game/files/written_game.h"
#include "game/history/game.h"

namespace reversi::game {

/// Applies the rules to moves as a file gives them, in any format. Forced passes may be left out.
class Replayer {
 public:
  /// The first move shows which start is meant.
  /// @pre is_game_size(size).
  explicit Replayer(Size size) : game_(Start::kOthello, size), start_is_known_(false) {}
  explicit Replayer(const Position& first) : game_(first) {}

  /// Plays a move that stands on `line`, or says why it cannot. Some formats also say whose move it is.
  [[nodiscard]] std::optional<Diagnostic> take(const Line& line, WrittenMove written, Cell player = Cell::kEmpty);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] bool has_moves() const { return moves_taken_ > 0; }

 private:
  Game game_;
  bool start_is_known_ = true;
  std::size_t moves_taken_ = 0;
};

/// A file may give the discs on the board, or the score of a tournament.
[[nodiscard]] std::optional<Diagnostic> check_score(const Game& game, const Line& line, const WrittenScore& score);

/// "legal moves:" and each of them.
[[nodiscard]] std::string legal_moves_text(const Position& position);

}  // namespace reversi::game
