#pragma once

#include <string>

#include "game/review/review.h"

namespace reversi::game::review {

/// The margin after each move as bars, Black's lead above the axis and White's below, in at most 80 columns. A caret
/// stands under the deciding move.
/// @pre The review has a move; the fallback is an empty string.
[[nodiscard]] std::string chart_text(const Review& review);

}  // namespace reversi::game::review
