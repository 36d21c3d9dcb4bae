#define REVERSI_COMPILE_FOR_AVX2

#include "search/leaf_counter.h"

#if REVERSI_HAS_AVX2
namespace reversi {

std::uint64_t count_leaves_avx2(Bitboard board, Bits squares, int depth) {
  return count_leaves<Avx2Kernel>(board, squares, depth);
}

}  // namespace reversi
#endif
