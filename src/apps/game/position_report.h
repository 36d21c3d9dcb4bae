#pragma once

// What the reports of `solve` and `analyze` share.

#include <string>
#include <string_view>
#include <vector>

#include "core/rules/position.h"

namespace reversi::game {

/// The title, the board and the side to move.
[[nodiscard]] std::string position_text(std::string_view title, const Position& position);

/// Such as "+4", "-2" or "0".
[[nodiscard]] std::string signed_text(int score);

/// A string, or null for an empty line.
[[nodiscard]] std::string first_move_json(const std::vector<Move>& line);
[[nodiscard]] std::string line_json(const std::vector<Move>& line);

}  // namespace reversi::game
