#pragma once

#include <array>
#include <cstring>

#include "game/search/rays.h"

namespace reversi::game::engine {

/// For each axis, the `squares` of a board that lie at an end of their line.
[[nodiscard]] constexpr std::array<Bits, 4> line_ends(Bits squares) {
  std::array<Bits, 4> ends{};
  for (int index = 0; index < 64; ++index) {
    for (int axis = 0; axis < 4; ++axis) {
      const bool is_end = (kRays[index].up[axis] & squares) == 0 || (kRays[index].down[axis] & squares) == 0;
      if (is_end) ends[axis] |= Bits{1} << index;
    }
  }
  return ends;
}

/// Some of the `discs` of one colour that no move can ever capture. A disc is safe along an axis if it ends its line,
/// if the line is full, or if a stable disc of its colour is next to it; it is stable if it is safe along all four.
/// This is always inlined so that it uses its caller's instruction set.
[[nodiscard, gnu::always_inline]] inline Bits stable_discs(Bits discs, Bits empty, const std::array<Bits, 4>& ends) {
  constexpr Bits kNotFirstColumn = 0xfefefefefefefefe;
  constexpr Bits kNotLastColumn = 0x7f7f7f7f7f7f7f7f;
  constexpr AxisBits kEnterUp = {kNotFirstColumn, ~Bits{0}, kNotFirstColumn, kNotLastColumn};
  constexpr AxisBits kEnterDown = {kNotLastColumn, ~Bits{0}, kNotLastColumn, kNotFirstColumn};

  // Spreads every empty square along its lines, in steps that double.
  AxisBits open_up = AxisBits{} + empty;
  AxisBits open_down = open_up;
  AxisBits enter_up = kEnterUp;
  AxisBits enter_down = kEnterDown;
#pragma GCC unroll 3
  for (int doubling = 0; doubling < 3; ++doubling) {
    const AxisBits step = kAxisStep << doubling;
    open_up |= enter_up & (open_up << step);
    open_down |= enter_down & (open_down >> step);
    enter_up &= enter_up << step;
    enter_down &= enter_down >> step;
  }
  AxisBits always_safe;
  std::memcpy(&always_safe, ends.data(), sizeof always_safe);
  always_safe |= ~(open_up | open_down);

  // A shift that wraps round the board lands on the end of a line, which is safe anyway.
  for (Bits stable = 0;;) {
    const AxisBits anchors = AxisBits{} + stable;
    const AxisBits safe = always_safe | (anchors << kAxisStep) | (anchors >> kAxisStep);
    const AxisPair pair = AxisPair{safe[0], safe[1]} & AxisPair{safe[2], safe[3]};
    const Bits grown = discs & pair[0] & pair[1];
    if (grown == stable) return stable;
    stable = grown;
  }
}

}  // namespace reversi::game::engine
