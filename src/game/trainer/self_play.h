#pragma once

#include <cstdint>
#include <vector>

#include "bulk/bitboard.h"
#include "core/rules/position.h"

namespace reversi::game::engine {

/// One disc, in the precision of training.
inline constexpr int kFineDisc = 1 << 16;

/// A position in which the mover has a move, and the margin that it seems to be worth.
struct Sample {
  Bitboard node;
  int value;
};

/// How far the players look ahead. Depth is cheaper later in the game, and matters more.
struct SearchDepths {
  int opening_depth;
  int middle_depth;
  int endgame_depth;
  int solve_from;  ///< With this many empty cells or fewer, the solver gives the values.
};

/// With the mover as Black.
[[nodiscard]] Position position_of(Bitboard node);

/// The positions of `count` games that `weights` play against themselves, and of short lines that branch off them.
[[nodiscard]] std::vector<Sample> play_games(const char* weights, SearchDepths depths, std::uint64_t seed, int count);

}  // namespace reversi::game::engine
