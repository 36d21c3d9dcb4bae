#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "game/search/rays.h"

namespace reversi::game::engine {

/// [place][line]: the discs captured from `place` on a full line of eight, given the capturer's discs on it.
inline constexpr auto kLineFlips = [] {
  std::array<std::array<std::uint8_t, 256>, 8> flips{};
  for (unsigned place = 0; place < 8; ++place) {
    for (unsigned line = 0; line < 256; ++line) {
      const unsigned above = line >> (place + 1);
      const unsigned below = line & ((1U << place) - 1);
      const int up = above == 0 ? 0 : std::countr_zero(above);
      const int down = below == 0 ? 0 : std::countl_zero(below << (32 - place));
      flips[place][line] = static_cast<std::uint8_t>(up + down);
    }
  }
  return flips;
}();

/// How many discs the owner of `discs` captures on `cell`, the only empty one. With no other gap on the board, the
/// opponent's discs need not be looked at, and the move need not be played.
[[nodiscard, gnu::always_inline]] constexpr int count_last_flips(Bits discs, int cell) {
  constexpr Bits kFirstColumn = 0x0101010101010101;  // as a factor, it adds all rows into the top one
  constexpr Bits kColumnToTopRow = 0x0102040810204080;
  const auto index = static_cast<std::size_t>(cell);
  const std::size_t row = index / 8;
  const std::size_t column = index % 8;
  const Rays& rays = kRays[index];
  const auto top_row = [](Bits bits) { return static_cast<std::size_t>(bits >> 56); };
  return kLineFlips[column][(discs >> (8 * row)) & 0xff] +
         kLineFlips[row][top_row(((discs >> column) & kFirstColumn) * kColumnToTopRow)] +
         kLineFlips[column][top_row((discs & (rays.up[2] | rays.down[2])) * kFirstColumn)] +
         kLineFlips[column][top_row((discs & (rays.up[3] | rays.down[3])) * kFirstColumn)];
}

}  // namespace reversi::game::engine
