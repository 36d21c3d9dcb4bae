#pragma once

#include <algorithm>
#include <cstdint>

#include "game/search/evaluation/pattern_evaluator.h"
#include "game/search/evaluation/shallow_search.h"
#include "game/search/geometry/cells.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game::engine {

// The functions here guess which move will settle a node with the least work: one that is good enough and leaves few
// replies. Nothing here can change a score, only the time that it takes.

/// The replies to a move, with corners counted twice.
template <class Geometry>
[[nodiscard, gnu::always_inline]] inline int weighted_mobility(const Geometry& geometry,
                                                               typename Geometry::Cells replies) {
  return count(replies) + count(replies & geometry.corners());
}

/// Rates the move on `cell`, which allows `replies`, on any board. The `odd` cells are those in odd quadrants.
template <class Geometry>
[[nodiscard, gnu::always_inline]] inline int plain_priority(const Geometry& geometry,
                                                            const typename Geometry::Cells& replies, int cell,
                                                            const typename Geometry::Cells& odd) {
  const typename Geometry::Cells move = Geometry::only(cell);
  return (any(move & odd) ? 1 : 0) + (any(move & geometry.corners()) ? 1 : 0) -
         2 * weighted_mobility(geometry, replies);
}

/// A geometry that cannot hold 8x8 has no patterns.
template <class Geometry>
class PatternOrdering {
 public:
  static constexpr bool kExists = false;
};

/// Rates the moves of 8x8 by the player's own evaluation.
template <class Kernel>
class PatternOrdering<NarrowGeometry<Kernel>> {
 public:
  static constexpr bool kExists = true;

  std::uint64_t take_nodes() { return search_.take_nodes(); }

  /// By how much the move to `next` is expected to beat `alpha`. The larger the tree, the deeper it pays to look.
  [[gnu::always_inline]] int surplus(const PatternNode& next, Bits replies, int alpha, int empties) {
    const int target = alpha * kDisc;
    if (empties < kLookAheadFrom) return -search_.estimate(next, replies) - target;
    const int depth = std::min((empties - kLookAheadFrom) / 4 * 2 + 1, kDeepest);
    return -search_.search(next, -target - kWindow, -target + kWindow, depth) - target;
  }

  /// Once a move is likely to be good enough, being better still matters less than being quick to prove.
  [[nodiscard, gnu::always_inline]] int priority(int surplus, Bits replies) const {
    return (surplus < 0 ? 2 * surplus : surplus) - kPerReply * weighted_mobility(evaluator_.geometry(), replies);
  }

 private:
  static constexpr int kLookAheadFrom = 15;
  static constexpr int kDeepest = 7;
  static constexpr int kWindow = 16 * kDisc;
  static constexpr int kPerReply = 5 * kDisc / 2;

  PatternEvaluator<Kernel> evaluator_{kTrainedWeights};
  ShallowSearch<PatternEvaluator<Kernel>> search_{evaluator_};
};

}  // namespace reversi::game::engine
REVERSI_TARGET_END
