#pragma once

#include <reversi/skeleton.h>

#include "rules/most_captures.h"
#include "skeleton/game_board.h"

namespace reversi {

/// The skeleton's search for the best move, shared by computeBestMove() and the program.
/// It tries each disc on `board` itself, and takes it off again.
[[nodiscard]] inline Capture scan_for_best_move(GameBoard& board) {
  Capture best;
  if (!checkstate(&board) || !is_valid(board)) return best;
  for (int row = 0; row < board.nRows; ++row) {
    for (int col = 0; col < board.nColumns; ++col) {
      if (!canPlayAt(&board, row, col)) continue;
      board.state[row][col] = board.player;
      const int flips = numAllReverse(&board, row, col);
      board.state[row][col] = NONE;
      if (flips > best.flips) best = {{row, col}, flips};
    }
  }
  return best;
}

}  // namespace reversi
