#pragma once

// What a search says about the moves of a game, and the conclusions that follow from it. All of this is pure.

#include <optional>
#include <vector>

#include "core/rules/position.h"
#include "game/search/analyze.h"

namespace reversi::game::review {

/// Turns a player's margin into Black's, and Black's into the player's.
[[nodiscard]] constexpr int margin_for(Cell player, int margin) { return player == Cell::kBlack ? margin : -margin; }

/// The discs lost that make a move a mistake, and a blunder.
inline constexpr int kMistake = 4;
inline constexpr int kBlunder = 10;

struct ReviewedMove {
  int number = 0;  ///< From 1. Passes are not counted.
  Cell player = Cell::kBlack;
  Square move = {};
  Square best = {};    ///< The move itself, if none is better.
  int score = 0;       ///< The final margin for the player after the move.
  int best_score = 0;  ///< The same after the best move. Both are exact or from one search, so they compare.
  bool exact = false;
  int depth = 0;
  std::vector<Move> best_line = {};  ///< The play that the search expects from the position before the move.

  [[nodiscard]] int loss() const { return best_score - score; }
  /// Black's margin after the move.
  [[nodiscard]] int margin() const { return margin_for(player, score); }
};

/// Every move of a game, in order.
using Review = std::vector<ReviewedMove>;

/// @pre `move` is among the moves that `assessment` scores; the fallback is a move without loss.
[[nodiscard]] ReviewedMove judge(int number, Cell player, Square move, const Assessment& assessment);

struct SideSummary {
  int moves = 0;
  int best_moves = 0;
  int discs_lost = 0;
  bool exact = true;
  std::vector<ReviewedMove> worst = {};  ///< Up to three that lost discs, the costliest first.
};

[[nodiscard]] SideSummary summarise(const Review& review, Cell player);

/// The move after which the result never changed again: the loser's last chance, or in a draw the last missed win.
/// Estimates can drift without any move being blamed. Then it is the loser's costliest since that chance, or failing
/// that, before it. An estimate blames a move only for a mistake. Nothing if no move is to blame.
[[nodiscard]] std::optional<ReviewedMove> deciding_move(const Review& review);

}  // namespace reversi::game::review
