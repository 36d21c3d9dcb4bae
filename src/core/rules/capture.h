#pragma once

// The capture rule, stated once. Everything else either calls it or is audited against it.

#include <concepts>

#include "core/rules/cell.h"
#include "core/rules/square.h"

namespace reversi {

/// A grid reads as empty beyond its edge, so an edge ends a run just as a gap does.
template <class G>
concept Grid = requires(const G& grid, Square square) {
  { grid.at(square) } -> std::same_as<Cell>;
};

/// The length of the run of opponent discs that starts beside `from` and is closed by one of the mover's, else 0.
/// `from` is read only by the step (0, 0): the skeleton places its disc before asking, a search after.
template <Grid G>
[[nodiscard]] constexpr int captured_run(const G& grid, Cell mover, Square from, Direction direction) {
  int length = 0;
  Square next = from + direction;
  for (; grid.at(next) == opponent(mover); next = next + direction) ++length;
  return length > 0 && grid.at(next) == mover ? length : 0;
}

template <Grid G>
[[nodiscard]] constexpr int captured_total(const G& grid, Cell mover, Square from) {
  int total = 0;
  for (const Direction direction : kDirections) total += captured_run(grid, mover, from, direction);
  return total;
}

}  // namespace reversi
