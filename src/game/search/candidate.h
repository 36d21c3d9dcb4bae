#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace reversi::game::engine {

/// A move and how promising it looks, in one number so that the better of two is simply the greater.
class Candidate {
 public:
  Candidate() = default;
  constexpr Candidate(int cell, int priority) : packed_(priority * kCells + cell) {}

  [[nodiscard]] constexpr int cell() const { return packed_ & (kCells - 1); }

  /// Swaps the two if the other is better, with no branch for the processor to guess.
  constexpr void keep_better(Candidate& other) {
    const std::int32_t better = std::max(packed_, other.packed_);
    other.packed_ ^= packed_ ^ better;
    packed_ = better;
  }

 private:
  static constexpr int kCells = 1024;
  std::int32_t packed_;
};

/// Removes the most promising of some candidates. Most nodes need only one, so sorting them all would be wasted.
[[nodiscard]] inline Candidate take_best(std::span<Candidate>& waiting) {
  Candidate best = waiting.front();
  waiting = waiting.subspan(1);
  for (Candidate& other : waiting) best.keep_better(other);
  return best;
}

/// A bound on a position's margin, and the move that gave it.
struct ScoredCell {
  int score;
  int cell;
};

}  // namespace reversi::game::engine
