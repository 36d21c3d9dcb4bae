#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "core/rules/position.h"

namespace reversi::game {

/// One way for a game to go on.
struct Branch {
  Move move;
  Position next;
};

/// The legal moves in reading order, or else a pass, or else nothing because the game is over.
[[nodiscard]] inline std::vector<Branch> branches_of(const Position& position) {
  std::vector<Branch> branches;
  for (const Square move : legal_moves(position)) branches.push_back({move, play(position, move)});
  if (branches.empty() && !is_over(position)) branches.push_back({kPass, pass(position)});
  return branches;
}

/// Sorts a few moves, and keeps the order of equals. std::stable_sort is far more code to compile.
template <class Item, class Worth>
void sort_best_first(std::vector<Item>& items, Worth worth) {
  for (std::size_t next = 1; next < items.size(); ++next) {
    for (std::size_t at = next; at > 0 && worth(items[at - 1]) < worth(items[at]); --at)
      std::swap(items[at - 1], items[at]);
  }
}

}  // namespace reversi::game
