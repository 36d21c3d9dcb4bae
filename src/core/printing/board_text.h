#pragma once

#include <string>
#include <string_view>

#include "core/rules/position.h"

namespace reversi {

/// What the skeleton's main prints after each board, and after the last.
inline constexpr std::string_view kBoardDivider =
    "================================================================================\n\n";
inline constexpr std::string_view kClosingLine = "\n*** END OF PROCESSING ***\n\n";

/// The board as input that --strict reads, with its empty line.
[[nodiscard]] std::string input_text(std::string_view title, const Position& position);

}  // namespace reversi
