#pragma once

// Multi-ProbCut (Michael Buro, 1997). A shallow search predicts a deep one, with an error that has been measured for
// each stage of the game and each depth. If the prediction misses the window by well over that error, the deep search
// is left out. All of it is in integers, so every machine leaves out the same lines.

#include <cstdint>
#include <cstdlib>

#include "game/search/evaluation/features.h"

namespace reversi::game::engine {

inline constexpr int kShallowestCut = 2;
inline constexpr int kDeepestFit = 10;
/// Errors are in this many parts of an estimate's unit.
inline constexpr int kErrorParts = 4;

/// About half as deep, and ending with the same side to move, because estimates swing with that.
[[nodiscard]] constexpr int probe_depth(int depth) { return depth / 4 * 2 + depth % 2; }

/// [stage][depth - kShallowestCut]: the root mean square of the prediction's error.
inline constexpr std::uint8_t kProbeErrors[kStages][kDeepestFit - kShallowestCut + 1] = {
#include "game/search/midgame/probe_errors.inc"
};

/// By how much a prediction must miss `bound`: 1.3 errors, and more in one-sided positions, which the fit leaves out.
/// Beyond the fit the error changes little, since both depths grow in step.
[[nodiscard]] inline int cut_margin(int empties, int depth, int bound) {
  const int fitted = depth <= kDeepestFit ? depth : kDeepestFit - depth % 2;
  return kProbeErrors[kStageOf[empties]][fitted - kShallowestCut] * 13 / (10 * kErrorParts) + std::abs(bound) / 16;
}

}  // namespace reversi::game::engine
