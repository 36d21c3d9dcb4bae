#pragma once

#include <string>

#include "game/history/game.h"
#include "game/review/review.h"
#include "support/io/terminal.h"

namespace reversi::game::review {

/// The result, each move, each side's worst moves, the deciding move and the chart, ending in an empty line.
/// @pre `review` is of this game.
[[nodiscard]] std::string review_text(const Game& game, const Review& review, const Painter& paint = {});

}  // namespace reversi::game::review
