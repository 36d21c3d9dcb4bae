#pragma once

// The two functions on which a search of 8x8 spends its time, once for each instruction set.

#include <array>
#include <cstring>

#include "bulk/bitboard.h"
#include "bulk/cpu.h"
#include "game/search/rays.h"

namespace reversi::game {

struct PortableKernel {
  [[nodiscard]] static Bits moves(Bitboard board) { return legal_moves(board); }
  [[nodiscard]] static Bits flips(Bitboard board, int index) { return flipped_by(board, index); }
};

#if REVERSI_HAS_AVX2

/// Gives the answers of PortableKernel, working on the four axes at once.
class Avx2Kernel {
 public:
  [[nodiscard, gnu::always_inline]] REVERSI_TARGET_AVX2 static Bits moves(Bitboard board) {
    constexpr AxisBits kTwoSteps = kAxisStep * 2;
    const AxisBits own = AxisBits{} + board.own;
    const AxisBits inner = board.other & AxisBits{kInnerColumns, ~Bits{0}, kInnerColumns, kInnerColumns};
    const AxisBits pairs_up = inner & (inner << kAxisStep);
    const AxisBits pairs_down = pairs_up >> kAxisStep;
    AxisBits up = inner & (own << kAxisStep);
    AxisBits down = inner & (own >> kAxisStep);
    up |= inner & (up << kAxisStep);
    down |= inner & (down >> kAxisStep);
    up |= pairs_up & (up << kTwoSteps);
    down |= pairs_down & (down >> kTwoSteps);
    up |= pairs_up & (up << kTwoSteps);
    down |= pairs_down & (down >> kTwoSteps);
    return join((up << kAxisStep) | (down >> kAxisStep)) & ~(board.own | board.other);
  }

  [[nodiscard, gnu::always_inline]] REVERSI_TARGET_AVX2 static Bits flips(Bitboard board, int index) {
    const Rays& rays = kRays[index];

    // Upwards, the square that ends a run is the lowest without an opponent disc, and a subtraction finds it.
    const AxisBits ray_up = load(rays.up);
    const AxisBits ends = ray_up & ~board.other;
    const AxisBits before_end = ends - 1;
    const AxisBits run_up = before_end & (ray_up ^ ends);
    const AxisBits closer_up = ends & board.own & ~before_end;

    // Downwards it is the highest, so each such square casts a shadow on those behind it.
    const AxisBits ray_down = load(rays.down);
    AxisBits shadow = ray_down & ~board.other;
    shadow |= shadow >> kAxisStep;
    shadow |= shadow >> (kAxisStep * 2);
    shadow |= shadow >> (kAxisStep * 4);
    const AxisBits run_down = ray_down & ~shadow;
    const AxisBits closer_down = (run_down >> kAxisStep) & (ray_down & board.own);

    return join((run_up & ~where_zero(closer_up)) | (run_down & ~where_zero(closer_down)));
  }

 private:
  [[gnu::always_inline]] REVERSI_TARGET_AVX2 static AxisBits load(const std::array<Bits, 4>& words) {
    AxisBits axes;
    std::memcpy(&axes, words.data(), sizeof axes);
    return axes;
  }

  [[gnu::always_inline]] REVERSI_TARGET_AVX2 static AxisBits where_zero(AxisBits axes) {
    return reinterpret_cast<AxisBits>(axes == 0);
  }

  [[gnu::always_inline]] REVERSI_TARGET_AVX2 static Bits join(AxisBits axes) {
    const AxisPair pair = AxisPair{axes[0], axes[1]} | AxisPair{axes[2], axes[3]};
    return (pair | AxisPair{pair[1], pair[1]})[0];
  }
};

#endif

}  // namespace reversi::game
