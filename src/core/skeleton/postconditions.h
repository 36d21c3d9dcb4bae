#pragma once

// These say what each result must be, in other words than the function that works it out, and share no code with it.
// Each is true for one result alone, so a count that is too low fails just as one that is too high.

#include <reversi/skeleton.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "core/rules/capture.h"
#include "core/rules/most_captures.h"
#include "core/skeleton/game_board.h"

namespace reversi {
inline namespace REVERSI_LAYOUT {

/// The cells that are seen from one cell in one direction, numbered from 1.
struct Ray {
  const GameBoard& board;
  Square from;
  Direction direction;

  /// Returns true if the cells hold `length` of the opponent's discs and then one of the player's.
  [[nodiscard]] bool encloses(int length) const {
    for (int distance = 1; distance <= length; ++distance) {
      if (!has_opponent_at(distance)) return false;
    }
    return has(board.player, length + 1);
  }

  /// Returns true if no run of any length is closed by the player's disc.
  [[nodiscard]] bool encloses_nothing() const {
    for (int length = 1; has_opponent_at(length); ++length) {
      if (has(board.player, length + 1)) return false;
    }
    return true;
  }

  [[nodiscard]] bool has_opponent_at(int distance) const {
    return has(board.player == BLACK ? WHITE : BLACK, distance);
  }

  [[nodiscard]] bool has(GameBoardCell colour, int distance) const {
    const Square cell = from + direction * distance;
    return size_of(board).contains(cell) && board.state[cell.row][cell.column] == colour;
  }
};

[[nodiscard]] inline bool is_right_run(int count, const Ray& ray) {
  return count > 0 ? ray.encloses(count) : count == 0 && ray.encloses_nothing();
}

/// A cell is playable if it is empty, and the three by three cells around it hold one of the opponent's discs.
[[nodiscard]] inline bool is_right_playability(bool playable, const GameBoard& board, int row, int col) {
  if (board.state[row][col] == BLACK || board.state[row][col] == WHITE) return !playable;
  // At an edge the window shrinks onto cells that it already covers.
  const int left = std::max(col - 1, 0);
  const int right = std::min(col + 1, board.nColumns - 1);
  const auto opponents_in = [&](const GameBoardCell* cells) {
    const GameBoardCell theirs = BLACK + WHITE - board.player;
    return int{cells[left] == theirs} + int{cells[col] == theirs} + int{cells[right] == theirs};
  };
  const int above = opponents_in(board.state[std::max(row - 1, 0)]);
  const int below = opponents_in(board.state[std::min(row + 1, board.nRows - 1)]);
  return playable == (above + opponents_in(board.state[row]) + below > 0);
}

/// A board is valid if both the rules and the struct can hold a position of its size with its mover.
[[nodiscard]] inline bool is_right_validity(bool valid, const GameBoard& board) {
  const bool fits = board.nColumns <= std::ssize(board.state[0]);
  return valid == (is_valid(size_of(board)) && fits && is_player(to_cell(board.player)));
}

/// A move on the cell turns over `count` discs under the rules of the game.
[[nodiscard]] inline bool is_right_total(int count, const GameBoard& board, int row, int col) {
  return count == captured_total(GameBoardGrid{board}, to_cell(board.player), {row, col});
}

/// What a move on each cell was found to capture, by row and column. It is 0 where none was tried.
using Counts = std::array<std::array<int, REVERSI_STATE_COLUMNS>, MAX_BOARD_ROWS>;

/// Every cell before the move must capture less, and no later one more. "No move" counts as before every cell.
[[nodiscard]] inline bool is_right_choice(Capture best, const Counts& counts, const GameBoard& board) {
  for (int row = 0; row < board.nRows; ++row) {
    for (int col = 0; col < board.nColumns; ++col) {
      const bool is_earlier = row < best.move.row || (row == best.move.row && col < best.move.column);
      if (is_earlier ? counts[row][col] >= best.flips : counts[row][col] > best.flips) return false;
    }
  }
  if (!best.exists()) return best == Capture{};
  return size_of(board).contains(best.move) && counts[best.move.row][best.move.column] == best.flips;
}

/// The rules of the game choose the same move on this board.
[[nodiscard]] inline bool is_right_move(Capture best, const GameBoard& board) {
  Board discs(size_of(board));
  for (const Square square : discs.empty_squares()) discs.put(square, GameBoardGrid{board}.at(square));
  return best == most_captures(discs, to_cell(board.player));
}

}  // namespace REVERSI_LAYOUT
}  // namespace reversi
