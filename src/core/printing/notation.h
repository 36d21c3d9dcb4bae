#pragma once

#include <string>
#include <string_view>

#include "core/rules/position.h"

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

}  // namespace reversi
