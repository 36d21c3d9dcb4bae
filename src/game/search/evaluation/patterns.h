#pragma once

// The patterns of 8x8. A shape is a group of cells, and it lies in several places round the board. What a place holds
// is read as a number in base three, with 1 for a disc of the mover's and 2 for one of the opponent's.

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

/// A shape in one of its places.
struct Place {
  std::array<int, 10> cells{};
  int length = 0;
  Bits covered = 0;
  int readings = 1;  ///< How many ways there are to fill it.

  constexpr Place(std::string_view shape, int symmetry) {
    for (std::size_t name = 0; name < shape.size(); name += 3) {
      const int cell = image_of(bit_index({shape[name + 1] - '1', shape[name] - 'a'}), symmetry);
      cells[length++] = cell;
      covered |= Bits{1} << cell;
      readings *= 3;
    }
  }
};

/// Room for every place, in three vectors of 16.
inline constexpr int kMostPlaces = 48;

struct PatternLayout {
  /// [cell][place]: what a disc of the mover's on the cell adds to the reading of the place.
  alignas(32) std::array<std::array<std::uint16_t, kMostPlaces>, 64> digits{};
  /// [place]: the number of its shape's first pattern. All the places of a shape share its patterns.
  std::array<int, kMostPlaces> first_pattern{};
  int places = 0;
  int patterns = 0;
};

inline constexpr PatternLayout kLayout = [] {
  PatternLayout layout;
  for (const std::string_view shape : kShapes) {
    std::array<Bits, kSymmetries> taken{};
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Place place(shape, symmetry);
      if (std::find(taken.begin(), taken.end(), place.covered) != taken.end()) continue;
      taken[symmetry] = place.covered;
      for (int index = 0, digit = 1; index < place.length; ++index, digit *= 3) {
        layout.digits[place.cells[index]][layout.places] = static_cast<std::uint16_t>(digit);
      }
      layout.first_pattern[layout.places++] = layout.patterns;
    }
    layout.patterns += Place(shape, 0).readings;
  }
  return layout;
}();

}  // namespace reversi::game::engine
