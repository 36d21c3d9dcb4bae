#pragma once

// The patterns of 8x8. A shape is a group of cells, and each of its turned or mirrored copies is an instance.
// The discs in an instance give its index, a number in base three with 1 for a disc of the mover's and 2 for one of the
// opponent's.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "bulk/bitboard.h"

namespace reversi::game::engine {

/// The cells of each shape, from the lowest digit up.
inline constexpr auto kShapes = std::to_array<std::string_view>({
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",  // an edge and the two cells that give away its corners
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",  // five by two at a corner
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",     // three by three
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5",
    "e1 f2 g3 h4",
});

inline constexpr int kSymmetries = 8;

/// Where a cell goes when the board is turned or mirrored in one of the kSymmetries ways. Way 0 leaves it alone.
[[nodiscard]] constexpr int image_of(int cell, int symmetry) {
  if ((symmetry & 1) != 0) cell ^= 7;
  if ((symmetry & 2) != 0) cell ^= 56;
  return (symmetry & 4) != 0 ? cell % 8 * 8 + cell / 8 : cell;
}

/// A shape in one of its instances.
struct PatternInstance {
  std::array<int, 10> cells{};
  int length = 0;
  Bits covered = 0;
  int indices = 1;  ///< How many ways there are to fill it.

  constexpr PatternInstance(std::string_view shape, int symmetry) {
    for (std::size_t name = 0; name < shape.size(); name += 3) {
      const int cell = image_of(bit_index({shape[name + 1] - '1', shape[name] - 'a'}), symmetry);
      cells[length++] = cell;
      covered |= Bits{1} << cell;
      indices *= 3;
    }
  }
};

/// Room for every instance, in three vectors of 16.
inline constexpr int kMostInstances = 48;

struct PatternLayout {
  /// [cell][instance]: what a disc of the mover's on the cell adds to the index of the instance.
  alignas(32) std::array<std::array<std::uint16_t, kMostInstances>, 64> digits{};
  /// [instance]: the number of its shape's first pattern. All the instances of a shape share its patterns.
  std::array<int, kMostInstances> first_pattern{};
  int instances = 0;
  int patterns = 0;
};

inline constexpr PatternLayout kLayout = [] {
  PatternLayout layout;
  for (const std::string_view shape : kShapes) {
    std::array<Bits, kSymmetries> taken{};
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const PatternInstance instance(shape, symmetry);
      if (std::find(taken.begin(), taken.end(), instance.covered) != taken.end()) continue;
      taken[symmetry] = instance.covered;
      for (int index = 0, digit = 1; index < instance.length; ++index, digit *= 3) {
        layout.digits[instance.cells[index]][layout.instances] = static_cast<std::uint16_t>(digit);
      }
      layout.first_pattern[layout.instances++] = layout.patterns;
    }
    layout.patterns += PatternInstance(shape, 0).indices;
  }
  return layout;
}();

}  // namespace reversi::game::engine
