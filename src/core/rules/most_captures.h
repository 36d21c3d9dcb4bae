#pragma once

#include "core/rules/position.h"

namespace reversi {

/// A move and the number of discs it turns over. With no legal move it is (-1, -1) and 0, as in the skeleton.
struct alignas(8) Capture {
  Square move{-1, -1};
  int flips = 0;

  [[nodiscard]] constexpr bool exists() const { return flips > 0; }

  friend constexpr bool operator==(const Capture&, const Capture&) = default;
};

/// The move that captures most; among equals, the first in reading order. This is the definition, cell by cell.
[[nodiscard]] Capture most_captures(const Board& board, Cell mover);

}  // namespace reversi
