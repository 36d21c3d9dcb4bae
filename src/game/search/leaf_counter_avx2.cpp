#define REVERSI_COMPILE_FOR_AVX2

#include "game/search/leaf_counter.h"

#if REVERSI_HAS_AVX2
namespace reversi::game {

std::uint64_t count_leaves_avx2(Bitboard board, Bits squares, int depth) {
  return LeafCounter<Avx2Kernel>::count(board, squares, depth);
}

}  // namespace reversi::game
#endif
