#pragma once

#include "core/rules/square.h"

namespace reversi::game::engine {

/// Estimates are in quarters of a disc.
inline constexpr int kDisc = 4;

/// More than any estimate, on any board.
inline constexpr int kBeyondEstimates = (kMaxSide * kMaxSide + 1) * kDisc;

/// The nearest whole number of discs.
[[nodiscard]] constexpr int in_discs(int estimate) { return (estimate + (estimate < 0 ? -kDisc : kDisc) / 2) / kDisc; }

}  // namespace reversi::game::engine
