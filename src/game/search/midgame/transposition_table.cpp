#include "game/search/midgame/transposition_table.h"

#include <utility>

namespace reversi::game::engine {

void TranspositionTable::store(const TableEntry& entry) {
  if (used_ > slots_.size() / 4 && 2 * slots_.size() <= most_slots_) {
    used_ = 0;
    for (const TableEntry& old : std::exchange(slots_, std::vector<TableEntry>(2 * slots_.size()))) {
      if (old.depth > 0) store(old);
    }
  }
  TableEntry& slot = slots_[place_of(entry.key)];
  if (slot.depth == 0) ++used_;
  if (slot.key == entry.key && slot.depth > entry.depth) return;
  slot = entry;
}

}  // namespace reversi::game::engine
