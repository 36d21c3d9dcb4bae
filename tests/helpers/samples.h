#pragma once

// Seeded boards for tests and benchmarks, and the way between the oracle's boards and the library's.

#include <cstdint>
#include <vector>

#include "core/rules/position.h"
#include "core/rules/random.h"
#include "helpers/oracle.h"

namespace reversi::test {

[[nodiscard]] Position to_position(const oracle::Board& board);
[[nodiscard]] oracle::Board to_oracle(const Position& position);

/// A random fill. The share of each colour varies from board to board, so that long runs and bare boards both occur.
[[nodiscard]] oracle::Board random_board(Rng& rng, Size size);

/// Positions from random games out of the othello start, in the order of play. The side to move always has a move.
[[nodiscard]] std::vector<Position> positions_from_games(int count, std::uint64_t seed, Size size = kStandardSize);

}  // namespace reversi::test
