#pragma once

#include <optional>

#include "game/match/match.h"

namespace reversi::game {

/// Gets moves from contestants, and keeps the other programs running between them. It serves one match, on one thread
/// at a time.
class Referee {
 public:
  /// As choose_move(). Throws gtp::EngineFault, or Failure if another program cannot start.
  [[nodiscard]] std::optional<Draw<Move>> choose(const Game& game, const Contestant& contestant,
                                                 const Cancellation& cancelled, Isa isa = best_isa());

  /// Takes the game one turn on. If that is cancelled or throws, the game is as it was.
  void play_turn(Game& game, const Match& match, const Cancellation& cancelled);

 private:
  std::optional<gtp::ExternalEngine> black_;
  std::optional<gtp::ExternalEngine> white_;
};

}  // namespace reversi::game
