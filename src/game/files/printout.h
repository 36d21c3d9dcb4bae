#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/files/replay.h"

namespace reversi::game {

/// True for a heading of `play` or `replay`, a line of a match's summary, or the note on the seed.
[[nodiscard]] bool is_printed_caption(std::string_view text);

/// Follows the text that `play` and `replay` print round a transcript: a heading and the players above it, and the
/// board and the result below. It takes one line at a time, so a game is handed on before the lines below it arrive.
class Printout {
 public:
  /// Takes the line if it is such text, unless it is a board or a result that the game above does not give.
  [[nodiscard]] bool skip(const Line& line);

  /// True if a line that skip() left is a part of a board or a result.
  [[nodiscard]] bool contradicts_game(std::string_view text) const;

  /// Gives the fault of such a line. The rest of that board is then skipped, so that it gets one message.
  [[nodiscard]] Diagnostic refuse(const Line& line);

  /// Under a heading, only a game on the standard board has no size in its transcript.
  [[nodiscard]] Size size_of_next_game(Size usual_size) const { return has_heading_ ? kStandardSize : usual_size; }

  /// Must be called for each game that was read. It adds the players that the heading named.
  void complete(Replay& replay);

  /// At the end of the text, gives a warning once if it held a match's summary and no game.
  [[nodiscard]] std::optional<Diagnostic> take_warning();

 private:
  bool has_heading_ = false;  ///< A heading has been read, and its game has not.
  std::string black_name_;
  std::string white_name_;
  bool has_games_ = false;
  std::optional<Position> last_position_;  ///< Empty after a game with a fault, whose board is not compared.
  std::string last_report_;                ///< The board and the result of last_position_, once they are needed.
  std::optional<Diagnostic> summary_alone_;
};

}  // namespace reversi::game
