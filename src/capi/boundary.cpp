#include "capi/boundary.h"

namespace reversi::capi {

static_assert(REVERSI_MAX_SIDE == kMaxSide && REVERSI_MAX_LOOKAHEAD == game::kMaxLookahead);
static_assert(static_cast<int>(Cell::kBlack) == REVERSI_BLACK && static_cast<int>(Cell::kWhite) == REVERSI_WHITE);

Position from_c(const reversi_position& position) {
  Board board({position.columns, position.rows});
  for (int row = 0; row < position.rows; ++row) {
    RowDiscs discs;
    for (int column = 0; column < position.columns; ++column) {
      discs.black |= RowBits{position.cells[row][column] == REVERSI_BLACK} << column;
      discs.white |= RowBits{position.cells[row][column] == REVERSI_WHITE} << column;
    }
    board.set_row(row, discs);
  }
  return {board, static_cast<Cell>(position.mover), position.opening_moves};
}

reversi_position to_c(const Position& position) {
  const auto [columns, rows] = position.board.size();
  reversi_position result{columns, rows, static_cast<reversi_cell>(position.mover), position.opening_moves, {}};
  for (const Square square : position.board.discs(Cell::kBlack))
    result.cells[square.row][square.column] = REVERSI_BLACK;
  for (const Square square : position.board.discs(Cell::kWhite))
    result.cells[square.row][square.column] = REVERSI_WHITE;
  return result;
}

reversi_status judge(const Position& position, Move move) {
  if (game::is_allowed(position, move)) return REVERSI_OK;
  return is_over(position) ? REVERSI_GAME_OVER : REVERSI_ILLEGAL_MOVE;
}

}  // namespace reversi::capi
