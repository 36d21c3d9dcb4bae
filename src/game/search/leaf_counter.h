#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "game/search/kernels.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game {

/// Perft on a bitboard whose squares are `squares`. The last ply is counted, not played.
template <class Kernel>
class LeafCounter {
 public:
  /// `depth` is at least 2.
  static std::uint64_t count(Bitboard board, Bits squares, int depth) {
    LeafCounter counter(squares);
    counter.walk(board, depth);
    counter.count_batch();
    return counter.leaves_;
  }

 private:
  static constexpr std::size_t kBatch = 256;

  explicit LeafCounter(Bits squares) : squares_(squares) {}

  void walk(Bitboard board, int depth) {
    Bits moves = Kernel::moves(board) & squares_;
    if (moves == 0) {
      const Bits replies = Kernel::moves(pass(board)) & squares_;
      if (replies != 0 && depth > 2) return walk(pass(board), depth - 1);
      leaves_ += std::max(1, std::popcount(replies));
    } else if (depth == 2) {
      add_to_batch(board, moves);
    } else {
      for (; moves != 0; moves &= moves - 1) walk(after_first(board, moves), depth - 1);
    }
  }

  [[gnu::always_inline]] static Bitboard after_first(Bitboard board, Bits moves) {
    const int index = std::countr_zero(moves);
    return play(board, index, Kernel::flips(board, index));
  }

  /// Playing a move and counting the replies is one long chain of dependent instructions. As two loops, each short and
  /// the second predictable, the processor overlaps many positions.
  [[gnu::always_inline]] void add_to_batch(Bitboard board, Bits moves) {
    std::size_t size = size_;
    for (; moves != 0; moves &= moves - 1) batch_[size++] = after_first(board, moves);
    size_ = size;
    if (size >= kBatch) count_batch();
  }

  /// With no move there is one leaf, whether it is a pass or the end of the game.
  void count_batch() {
    std::uint64_t leaves = 0;
    for (std::size_t index = 0; index < size_; ++index) {
      leaves += std::max(1, std::popcount(Kernel::moves(batch_[index]) & squares_));
    }
    leaves_ += leaves;
    size_ = 0;
  }

  Bits squares_;
  std::uint64_t leaves_ = 0;
  std::size_t size_ = 0;
  std::array<Bitboard, kBatch + 64> batch_;
};

}  // namespace reversi::game
REVERSI_TARGET_END

namespace reversi::game {

/// LeafCounter<Avx2Kernel>::count, where REVERSI_HAS_AVX2.
std::uint64_t count_leaves_avx2(Bitboard board, Bits squares, int depth);

}  // namespace reversi::game
