#pragma once

#include <vector>

#include "rules/position.h"

namespace reversi {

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

}  // namespace reversi
