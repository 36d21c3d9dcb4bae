#pragma once

#include <cstdint>
#include <functional>

#include "game/players.h"

namespace reversi {

/// All that decides a series of games.
struct Match {
  Start start = Start::k1883;
  Size size = kStandardSize;
  Players players;
  std::uint64_t seed = 0;
  std::uint64_t games = 1;
};

/// Game `index` of the match, counted from 0, before its first move. It depends on no other game.
[[nodiscard]] Game new_game(const Match& match, std::uint64_t index);

/// Plays the games on up to `threads` threads and hands them to `report` in order, one at a time.
/// After a cancellation, those reported are the first so many, each of them finished.
void play_match(const Match& match, int threads, const std::function<void(const Game&)>& report,
                const Cancellation& cancelled = kNeverCancelled);

}  // namespace reversi
