#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/search/geometry/key.h"
#include "game/search/solver/shared_table.h"

namespace reversi::game::engine {

/// One thread's table of the positions that it saw last. Near the end of the game a position comes again soon or never,
/// and searching it again takes less time than a trip to main memory; this one stays in the processor's cache.
class RecentTable {
 public:
  /// Takes at most `bytes`, but at least one slot.
  explicit RecentTable(std::size_t bytes) : size_(bytes < sizeof(Slot) ? 1 : bytes / sizeof(Slot)), slots_(size_) {}

  [[nodiscard]] ProvedBounds find(Key key) const {
    const Slot& slot = slots_[slot_of(key, size_)];
    return slot.key == key ? ProvedBounds{slot.lower, slot.upper, slot.cell} : ProvedBounds{};
  }

  /// Replaces whatever was in the position's slot.
  void store(Key key, ProvedBounds known) {
    slots_[slot_of(key, size_)] = {key, static_cast<std::int16_t>(known.lower), static_cast<std::int16_t>(known.upper),
                                   static_cast<std::int16_t>(known.cell)};
  }

 private:
  struct Slot {
    Key key;
    std::int16_t lower;
    std::int16_t upper;
    std::int16_t cell;
  };

  std::size_t size_;
  std::vector<Slot> slots_;
};

}  // namespace reversi::game::engine
