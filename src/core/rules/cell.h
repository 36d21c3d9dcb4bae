#pragma once

#include <cstdint>

namespace reversi {

/// What a square holds. The two colours also name the players.
enum class Cell : std::uint8_t { kEmpty, kBlack, kWhite };

[[nodiscard]] constexpr bool is_player(Cell cell) { return cell == Cell::kBlack || cell == Cell::kWhite; }

/// @pre is_player(player)
[[nodiscard]] constexpr Cell opponent(Cell player) { return static_cast<Cell>(static_cast<int>(player) ^ 3); }

}  // namespace reversi
