#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/position.h"

namespace reversi {

/// 'B', 'W' or a space, as in a board file.
[[nodiscard]] constexpr char cell_letter(Cell cell) { return " BW"[static_cast<int>(cell)]; }

/// "Black" or "White".
[[nodiscard]] constexpr std::string_view player_name(Cell player) { return player == Cell::kBlack ? "Black" : "White"; }

[[nodiscard]] constexpr std::string_view start_name(Start start) { return start == Start::k1883 ? "1883" : "othello"; }

/// Such as "d3".
[[nodiscard]] std::string square_name(Square square);

/// Such as "d3" or "pass".
[[nodiscard]] std::string move_name(Move move);

/// Reads "d3" or "D3", for any square of the largest board.
[[nodiscard]] std::optional<Square> parse_square(std::string_view text);

/// Reads "8x6" as 8 columns and 6 rows, for any valid size.
[[nodiscard]] std::optional<Size> parse_size(std::string_view text);

}  // namespace reversi
