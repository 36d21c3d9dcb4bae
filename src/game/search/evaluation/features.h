#pragma once

// The features from which the margin of an 8x8 position is estimated. Each has a number, which is that of its weight.
// First come the patterns of each stage. Patterns cannot see who may move where, so counts of moves and the state of
// the corners follow. Those are few, and every number of empty cells has its own.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "game/search/evaluation/pattern_node.h"

namespace reversi::game::engine {

/// A pattern's worth changes as the game goes on, fastest at the end. These are the most empty cells of each stage.
inline constexpr std::array kStageLimits{6, 10, 13, 17, 21, 26, 32, 39, 47, 64};
inline constexpr int kStages = kStageLimits.size();

/// [empty cells]
inline constexpr auto kStageOf = [] {
  std::array<std::uint8_t, 65> stages{};
  for (std::size_t empties = 1; empties < stages.size(); ++empties) {
    const std::uint8_t stage = stages[empties - 1];
    stages[empties] = static_cast<int>(empties) > kStageLimits[stage] ? stage + 1 : stage;
  }
  return stages;
}();

inline constexpr int kMoveCounts = 20;  ///< The last stands for that many moves or more.

/// A corner is read in base six, as a1, b1, a2 and b2. A digit is 0 for the mover's disc, 1 for the opponent's, and 2
/// for an empty cell, plus 1 if the mover may play there and 2 if the opponent could. A fifth digit is 1 if the
/// corner's quadrant of the board has an odd number of empty cells.
inline constexpr int kCornerFillings = 6 * 6 * 6 * 6;
inline constexpr int kCornerStates = 2 * kCornerFillings;

/// The number of the first feature after the patterns that belongs to so many empty cells.
[[nodiscard]] constexpr int first_corner_state(int empties) {
  return kStages * kLayout.patterns + empties * (kCornerStates + 2 * kMoveCounts);
}

inline constexpr int kFeatureCount = first_corner_state(65);
inline constexpr int kFeaturesOfPosition = kLayout.instances + 4 + 2;

/// The states of the corners a1, h1, a8 and h8.
[[nodiscard, gnu::always_inline]] inline std::array<unsigned, 4> corner_states(Bitboard node, Bits moves,
                                                                               Bits replies) {
  // A column has a digit in each byte, so a side of the board is read at once.
  constexpr Bits kFirstColumn = 0x0101010101010101;
  const Bits empty = ~(node.own | node.other);
  const auto column = [&](int index) {
    const auto bytes = [index](Bits cells) { return (cells >> index) & kFirstColumn; };
    return bytes(node.other | moves) + 2 * (bytes(empty) + bytes(replies));
  };
  const Bits left = column(0) + 6 * column(1);
  const Bits right = column(7) + 6 * column(6);
  const auto state = [](Bits side, int edge_row, int next_row, int empties_in_quadrant) {
    const auto row = [side](int index) { return static_cast<unsigned>(side >> (8 * index)) & 0xff; };
    return row(edge_row) + 36 * row(next_row) + kCornerFillings * (empties_in_quadrant & 1);
  };
  constexpr Bits kQuadrant = 0x0f0f0f0f;
  return {state(left, 0, 1, count(empty & kQuadrant)), state(right, 0, 1, count(empty & kQuadrant << 4)),
          state(left, 7, 6, count(empty & kQuadrant << 32)), state(right, 7, 6, count(empty & kQuadrant << 36))};
}

/// Calls `visit` with the number of each feature of a position whose mover has `moves`, and whose opponent would have
/// `replies`.
template <class Visit>
[[gnu::always_inline]] inline void for_each_feature(const PatternNode& read, Bits moves, Bits replies, Visit visit) {
  const int empties = count(~(read.node.own | read.node.other));
  const std::size_t stage = kStageOf[empties] * kLayout.patterns;
#pragma GCC unroll 48
  for (int instance = 0; instance < kLayout.instances; ++instance)
    visit(stage + kLayout.first_pattern[instance] + read.pattern_index(instance));
  const std::size_t corners = first_corner_state(empties);
#pragma GCC unroll 4
  for (const unsigned state : corner_states(read.node, moves, replies)) visit(corners + state);
  visit(corners + kCornerStates + std::min(count(moves), kMoveCounts - 1));
  visit(corners + kCornerStates + kMoveCounts + std::min(count(replies), kMoveCounts - 1));
}

}  // namespace reversi::game::engine
