#pragma once

#include "game/search/evaluation/features.h"
#include "game/search/evaluation/scale.h"

namespace reversi::game::engine {

/// Each weight is one printable character, which differs from kZeroWeight by kLargestWeight at most. As a string they
/// compile at once, mean the same on every machine, and are read from disk only when a search touches them.
inline constexpr char kZeroWeight = 'P';
inline constexpr int kLargestWeight = 11 * kDisc;

/// The weight of each feature, as `make weights` trained it.
extern const char kTrainedWeights[kFeatureCount + 1];

}  // namespace reversi::game::engine
