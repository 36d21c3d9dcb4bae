#pragma once

#include <array>

#include "bulk/bitboard.h"

namespace reversi::game {

/// The squares seen from one square of a bitboard, towards higher and lower bits, along each of four axes: its row, its
/// column, its diagonal and its antidiagonal. They make one cache line and two vector loads.
struct alignas(64) Rays {
  std::array<Bits, 4> up;
  std::array<Bits, 4> down;
};

inline constexpr std::array<Rays, 64> kRays = [] {
  constexpr std::array<Direction, 4> kAxes{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
  const auto ray = [](Square from, Direction step) {
    Bits squares = 0;
    for (Square next = from + step; Size{8, 8}.contains(next); next = next + step)
      squares |= Bits{1} << bit_index(next);
    return squares;
  };
  std::array<Rays, 64> rays{};
  for (int index = 0; index < 64; ++index) {
    for (int axis = 0; axis < 4; ++axis) {
      rays[index].up[axis] = ray(square_at(index), kAxes[axis]);
      rays[index].down[axis] = ray(square_at(index), kAxes[axis] * -1);
    }
  }
  return rays;
}();

/// A word for each axis, in the order of Rays. The compiler maps it to whatever vectors the processor has.
using AxisBits = Bits __attribute__((vector_size(32)));
using AxisPair = Bits __attribute__((vector_size(16)));

/// How far the bits shift for one step along each axis.
inline constexpr AxisBits kAxisStep = {1, 8, 9, 7};

}  // namespace reversi::game
