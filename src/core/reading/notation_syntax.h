#pragma once

#include <optional>
#include <string_view>

#include "core/rules/square.h"

namespace reversi {

/// Reads "d3" or "D3", for any square of the largest board.
[[nodiscard]] std::optional<Square> parse_square(std::string_view text);

/// Reads "8x6" as 8 columns and 6 rows, for any valid size.
[[nodiscard]] std::optional<Size> parse_size(std::string_view text);

}  // namespace reversi
