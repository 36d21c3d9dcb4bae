#pragma once

#include <cstddef>
#include <functional>

#include "game/history/game.h"
#include "game/review/review.h"

namespace reversi::game::review {

struct ReviewLimits {
  /// The depth is for each move, but the time limit for the whole game.
  AnalyzeOptions search;
  /// So many moves at the end are solved, whatever the limits above. If the game ends with many cells empty, some
  /// of them are solved only under a time limit, and within six times that limit.
  int exact_moves = 16;
};

/// Is told how many moves of how many are done.
using Progress = std::function<void(std::size_t, std::size_t)>;

/// Searches the position before each move.
[[nodiscard]] Review review_game(const Game& game, const ReviewLimits& limits, const Progress& progress);

}  // namespace reversi::game::review
