#include "game/search/midgame/memory.h"

#include <utility>

namespace reversi::game::engine {

void Memory::store(const Finding& finding) {
  if (used_ > slots_.size() / 4 && 2 * slots_.size() <= most_slots_) {
    used_ = 0;
    for (const Finding& old : std::exchange(slots_, std::vector<Finding>(2 * slots_.size()))) {
      if (old.depth > 0) store(old);
    }
  }
  Finding& slot = slots_[place_of(finding.key)];
  if (slot.depth == 0) ++used_;
  if (slot.key == finding.key && slot.depth > finding.depth) return;
  slot = finding;
}

}  // namespace reversi::game::engine
