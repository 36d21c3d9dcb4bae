#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "rules/kernels.h"
#include "search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi {

/// Perft on a bitboard whose squares are `squares`, for a depth of at least 2. The last ply is counted, not played.
template <class Kernel>
std::uint64_t count_leaves(Bitboard board, Bits squares, int depth) {
  Bits moves = Kernel::moves(board) & squares;
  if (moves == 0) {
    const Bits replies = Kernel::moves(pass(board)) & squares;
    if (replies == 0) return 1;
    return depth == 2 ? std::popcount(replies) : count_leaves<Kernel>(pass(board), squares, depth - 1);
  }
  std::uint64_t leaves = 0;
  for (; moves != 0; moves &= moves - 1) {
    const int index = std::countr_zero(moves);
    const Bitboard next = play(board, index, Kernel::flips(board, index));
    // With no move there is one leaf, whether it is a pass or the end of the game.
    leaves += depth == 2 ? std::max(1, std::popcount(Kernel::moves(next) & squares))
                         : count_leaves<Kernel>(next, squares, depth - 1);
  }
  return leaves;
}

}  // namespace reversi
REVERSI_TARGET_END

namespace reversi {

/// count_leaves<Avx2Kernel>, where REVERSI_HAS_AVX2.
std::uint64_t count_leaves_avx2(Bitboard board, Bits squares, int depth);

}  // namespace reversi
