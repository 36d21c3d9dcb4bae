#pragma once

// The solver numbers the squares of a board and calls the numbers cells. These are its operations on a set of cells in
// one word; wide_cells.h has the same for longer sets.

#include <bit>

#include "rules/bitboard.h"

namespace reversi::solver {

[[nodiscard]] constexpr bool any(Bits cells) { return cells != 0; }
[[nodiscard]] constexpr int count(Bits cells) { return std::popcount(cells); }

/// Removes the lowest cell of a set that is not empty, and returns it.
constexpr int take_first(Bits& cells) {
  const int cell = std::countr_zero(cells);
  cells &= cells - 1;
  return cell;
}

}  // namespace reversi::solver
