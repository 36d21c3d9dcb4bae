#pragma once

#include <vector>

#include "checker/boards/titled_board.h"

namespace reversi::checker {

/// The assignment's boards, then the aimed ones, then random ones: always the same, and all within `limit`.
/// @pre `limit` holds the assignment's 8x8 boards.
[[nodiscard]] std::vector<TitledBoard> built_in_suite(Size limit = kLargestSize);

}  // namespace reversi::checker
