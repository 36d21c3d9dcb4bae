#pragma once

// The way between the assignment's struct and the library's types.

#include <reversi/skeleton.h>

#include <string_view>

#include "rules/position.h"

namespace reversi {

static_assert(sizeof(GameBoard) == 3228, "the layout is part of the C interface");
static_assert(static_cast<int>(Cell::kBlack) == BLACK && static_cast<int>(Cell::kWhite) == WHITE);

[[nodiscard]] constexpr Cell to_cell(GameBoardCell cell) {
  // One test that is nearly always true, where a test for each colour would be mispredicted.
  return GSL_LIKELY(static_cast<unsigned>(cell) <= WHITE) ? static_cast<Cell>(cell) : Cell::kEmpty;
}

/// What checkstate() answers, in the terms of the rules. Memory safety rests on this, since a program's own
/// checkstate() may accept anything. The innermost functions test only this: a call would cost more than their work.
[[nodiscard]] constexpr bool is_valid(const GameBoard& board) {
  return is_valid(Size{board.nColumns, board.nRows}) && (board.player == BLACK || board.player == WHITE);
}

/// Lets the capture rule read a caller's valid struct in place; converting it first would cost more than the answer.
class GameBoardGrid {
 public:
  explicit GameBoardGrid(const GameBoard& board) : board_(board) {}

  [[nodiscard]] Size size() const { return {board_.nColumns, board_.nRows}; }
  [[nodiscard]] Cell mover() const { return to_cell(board_.player); }
  [[nodiscard]] bool contains(Square square) const { return size().contains(square); }
  [[nodiscard]] Cell at(Square square) const {
    return contains(square) ? to_cell(board_.state[square.row][square.column]) : Cell::kEmpty;
  }

 private:
  const GameBoard& board_;
};

/// Sets the sizes, the player and the cells within the edge. The rest of `board` is left as it is.
void store_position(const Position& position, GameBoard& board);

[[nodiscard]] RowDiscs discs_in_row(const GameBoard& board, int row);
[[nodiscard]] std::string_view title_of(const GameBoard& board);

}  // namespace reversi
