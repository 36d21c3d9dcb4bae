#pragma once

// A search numbers the squares of a board and calls the numbers cells. These are its operations on a set of cells in
// one word; wide_cells.h has the same for longer sets.

#include <bit>

#include "bulk/bitboard.h"

namespace reversi::game::engine {

[[nodiscard]] constexpr bool any(Bits cells) { return cells != 0; }
[[nodiscard]] constexpr int count(Bits cells) { return std::popcount(cells); }

/// Removes the lowest cell of a set that is not empty, and returns it.
constexpr int take_first(Bits& cells) {
  const int cell = std::countr_zero(cells);
  cells &= cells - 1;
  return cell;
}

/// The mover's margin in a finished game on a board of `area` cells, whose empty ones go to the winner.
template <class Node>
[[nodiscard, gnu::always_inline]] constexpr int final_score(const Node& node, int area) {
  const int own = count(node.own);
  const int other = count(node.other);
  if (own == other) return 0;
  return own > other ? area - 2 * other : 2 * own - area;
}

}  // namespace reversi::game::engine
