#pragma once

// Slow, plain searches on the oracle's boards, and positions to try them on.

#include <cstdint>
#include <string>
#include <vector>

#include "game/search/solve.h"
#include "helpers/samples.h"

namespace reversi::test {

using namespace game;

/// The mover's final margin by negamax, with no pruning.
[[nodiscard]] int reference_score(const oracle::Board& board);

[[nodiscard]] std::uint64_t reference_leaves(const oracle::Board& board, int depth);

/// Empty if `line` is legal from `board` to the end of the game and gives the mover `score`; else what is wrong.
[[nodiscard]] std::string fault_in_line(oracle::Board board, const std::vector<std::optional<Square>>& line, int score);

/// A random fill with at most `empties` empty cells. Some are so one-sided that passes and wipe-outs follow.
[[nodiscard]] oracle::Board random_endgame(Rng& rng, Size size, int empties);

/// A position from a random game, with `empties` empty cells and a move to play.
[[nodiscard]] Position endgame_from_play(std::uint64_t seed, int empties, Size size = kStandardSize);

/// The instruction sets that this processor runs.
[[nodiscard]] std::vector<Isa> runnable_isas();

}  // namespace reversi::test
