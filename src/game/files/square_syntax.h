#pragma once

#include <optional>
#include <string_view>

#include "core/reading/board_syntax.h"

namespace reversi::game {

/// Reads "d3" or "D3", for any square of the largest board.
[[nodiscard]] inline std::optional<Square> parse_square(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const int column = text[0] - (text[0] >= 'a' ? 'a' : 'A');
  const int row_number = parse_side(text.substr(1));
  if (!is_valid_side(column + 1) || row_number == 0) return std::nullopt;
  return Square{row_number - 1, column};
}

}  // namespace reversi::game
