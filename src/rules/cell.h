#pragma once

#include <cstdint>

namespace reversi {

/// What a square holds. The two colours also name the players.
enum class Cell : std::uint8_t { kEmpty, kBlack, kWhite };

[[nodiscard]] constexpr bool is_player(Cell cell) { return cell == Cell::kBlack || cell == Cell::kWhite; }

[[nodiscard]] constexpr Cell opponent(Cell player) { return player == Cell::kBlack ? Cell::kWhite : Cell::kBlack; }

}  // namespace reversi
