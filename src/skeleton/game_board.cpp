#include "skeleton/game_board.h"

#include <cstring>

namespace reversi {

void store_position(const Position& position, GameBoard& board) {
  const auto [columns, rows] = position.board.size();
  board.nColumns = columns;
  board.nRows = rows;
  board.player = static_cast<GameBoardCell>(position.mover);
  for (int row = 0; row < rows; ++row) {
    auto [black, white] = position.board.row(row);
    for (int column = 0; column < columns; ++column, black >>= 1, white >>= 1) {
      board.state[row][column] = static_cast<GameBoardCell>((black & 1) * BLACK + (white & 1) * WHITE);
    }
  }
}

RowDiscs discs_in_row(const GameBoard& board, int row) {
  RowDiscs discs;
  for (int column = board.nColumns - 1; column >= 0; --column) {
    discs.black = discs.black << 1 | RowBits{board.state[row][column] == BLACK};
    discs.white = discs.white << 1 | RowBits{board.state[row][column] == WHITE};
  }
  return discs;
}

std::string_view title_of(const GameBoard& board) { return {board.title, strnlen(board.title, MAX_BOARD_TITLE - 1)}; }

}  // namespace reversi
