#pragma once

#include <cstddef>

#include "game/search/evaluation/features.h"
#include "game/search/evaluation/weights.h"
#include "game/search/geometry/narrow_geometry.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game::engine {

/// The evaluator of 8x8: it adds up the weights of a position's features. See GeneralEvaluator.
template <class Kernel>
class PatternEvaluator {
 public:
  using Geometry = NarrowGeometry<Kernel>;
  using State = PatternNode;

  explicit PatternEvaluator(const char* weights) : weights_(weights) {}

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }

  [[nodiscard]] static State state_of(Bitboard node) { return State(node); }
  [[nodiscard, gnu::always_inline]] static State after(const State& state, int cell) {
    return {state, cell, Kernel::flips(state.node, cell)};
  }

  [[nodiscard, gnu::noinline]] int estimate(const State& state, Bits moves, Bits replies) const {
    int sum = 0;
    for_each_feature(state, moves, replies, [&](std::size_t feature) { sum += weights_[feature] - kZeroWeight; });
    return sum;
  }

 private:
  Geometry geometry_{kStandardSize};
  const char* weights_;
};

}  // namespace reversi::game::engine
REVERSI_TARGET_END
