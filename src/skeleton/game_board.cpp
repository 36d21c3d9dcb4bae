#include "skeleton/game_board.h"

#include <cstring>

namespace reversi {

namespace {

/// Four cells at a time. A row of the struct is not a whole number of these, so the last few go one by one.
using Quad = GameBoardCell __attribute__((vector_size(16)));
constexpr Quad kColumnBits{1, 2, 4, 8};

}  // namespace

void store_position(const Position& position, GameBoard& board) {
  const auto [columns, rows] = position.board.size();
  board.nColumns = columns;
  board.nRows = rows;
  board.player = static_cast<GameBoardCell>(position.mover);
  for (int row = 0; row < rows; ++row) {
    const auto black = static_cast<int>(position.board.row(row).black);
    const auto white = static_cast<int>(position.board.row(row).white);
    int column = 0;
    for (Quad bits = kColumnBits; column + 4 <= columns; column += 4, bits <<= 4) {
      const Quad cells = (((bits & black) != 0) & int{BLACK}) | (((bits & white) != 0) & int{WHITE});
      std::memcpy(&board.state[row][column], &cells, sizeof cells);
    }
    for (; column < columns; ++column)
      board.state[row][column] = ((black >> column) & 1) * BLACK + ((white >> column) & 1) * WHITE;
  }
}

RowDiscs discs_in_row(const GameBoard& board, int row) {
  Quad black{};
  Quad white{};
  int column = 0;
  for (Quad bits = kColumnBits; column + 4 <= board.nColumns; column += 4, bits <<= 4) {
    Quad cells;
    std::memcpy(&cells, &board.state[row][column], sizeof cells);
    black |= (cells == int{BLACK}) & bits;
    white |= (cells == int{WHITE}) & bits;
  }
  const auto gather = [](Quad bits) { return static_cast<RowBits>(bits[0] | bits[1] | bits[2] | bits[3]); };
  RowDiscs discs{gather(black), gather(white)};
  for (; column < board.nColumns; ++column) {
    discs.black |= RowBits{board.state[row][column] == BLACK} << column;
    discs.white |= RowBits{board.state[row][column] == WHITE} << column;
  }
  return discs;
}

std::string_view title_of(const GameBoard& board) { return {board.title, strnlen(board.title, MAX_BOARD_TITLE - 1)}; }

}  // namespace reversi
