#pragma once

// The way between the assignment's struct and the library's types.

#include <reversi/skeleton.h>

#include <string_view>

#include "rules/position.h"

namespace reversi {

static_assert(sizeof(GameBoard) == 3228, "the layout is part of the C interface");
static_assert(static_cast<int>(Cell::kBlack) == BLACK && static_cast<int>(Cell::kWhite) == WHITE);

[[nodiscard]] constexpr Cell to_cell(GameBoardCell cell) {
  return cell == BLACK || cell == WHITE ? static_cast<Cell>(cell) : Cell::kEmpty;
}

/// Lets the capture rule read a caller's valid struct in place; converting it first would cost more than the answer.
class GameBoardGrid {
 public:
  explicit GameBoardGrid(const GameBoard& board) : board_(board) {}

  [[nodiscard]] Size size() const { return {board_.nColumns, board_.nRows}; }
  [[nodiscard]] Cell mover() const { return board_.player == WHITE ? Cell::kWhite : Cell::kBlack; }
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
