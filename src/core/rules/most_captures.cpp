#include "core/rules/most_captures.h"

#include "core/rules/capture.h"

namespace reversi {

Capture most_captures(const Board& board, Cell mover) {
  Capture best;
  if (!REVERSI_EXPECTS(is_player(mover))) return best;
  for (const Square square : board.empty_squares()) {
    const int flips = captured_total(board, mover, square);
    if (flips > best.flips) best = {square, flips};
  }
  return best;
}

}  // namespace reversi
