#pragma once

#include <string>
#include <string_view>

#include "core/rules/position.h"

namespace reversi {

/// The board as the assignment draws it, without a title.
[[nodiscard]] std::string grid_text(const Board& board);

/// All that the main job prints for the board, from its title to the empty line after the divider.
[[nodiscard]] std::string report_text(std::string_view title, const Position& position);

}  // namespace reversi
