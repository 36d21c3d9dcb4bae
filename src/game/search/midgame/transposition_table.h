#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/search/candidate.h"
#include "game/search/evaluation/scale.h"
#include "game/search/geometry/key.h"

namespace reversi::game::engine {

/// What a search of some depth found out about a position.
struct TableEntry {
  static constexpr std::int16_t kNoCell = -1;

  Key key{};
  std::int16_t depth = 0;
  std::int16_t lower = -kBeyondEstimates;
  std::int16_t upper = kBeyondEstimates;
  std::int16_t cell = kNoCell;  ///< The move that achieves `lower`, or else the best one of a shallower search.

  /// Adds the outcome of a search. Old bounds go if they are of another depth, or if a selective search belies them.
  [[nodiscard]] TableEntry with(ScoredCell best, int alpha, int beta, int new_depth) const {
    const bool agrees = new_depth == depth && lower <= best.score && best.score <= upper;
    TableEntry next =
        agrees ? *this : TableEntry{.key = key, .depth = static_cast<std::int16_t>(new_depth), .cell = cell};
    if (best.score < beta) next.upper = static_cast<std::int16_t>(best.score);
    if (best.score > alpha) {
      next.lower = static_cast<std::int16_t>(best.score);
      next.cell = static_cast<std::int16_t>(best.cell);
    }
    return next;
  }
};

/// The transposition table of one thread's search over estimates. It starts small and grows with the search, so that a
/// shallow one costs next to nothing.
class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t most_bytes) : most_slots_(most_bytes / sizeof(TableEntry)) {}

  /// The deepest entry for the position, or else one of depth 0 that says nothing.
  [[nodiscard]] TableEntry find(Key key) const {
    const TableEntry& found = slots_[place_of(key)];
    return found.key == key ? found : TableEntry{.key = key};
  }

  /// A position keeps its deepest entry. A new one replaces the shallower of two others.
  /// @throws std::bad_alloc
  void store(const TableEntry& entry);

 private:
  static constexpr std::size_t kFirstSlots = 64;

  [[nodiscard]] std::size_t place_of(Key key) const {
    const std::size_t first = slot_of(key, slots_.size());
    const std::size_t second = first ^ 1;
    if (slots_[first].key == key) return first;
    return slots_[second].key == key || slots_[second].depth < slots_[first].depth ? second : first;
  }

  std::size_t most_slots_;
  std::size_t used_ = 0;
  std::vector<TableEntry> slots_ = std::vector<TableEntry>(kFirstSlots);
};

}  // namespace reversi::game::engine
