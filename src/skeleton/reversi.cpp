// The nine functions of the assignment, in the skeleton's order. <reversi/skeleton.h> states their contracts.

#include <reversi/skeleton.h>

#include <algorithm>
#include <cstring>

#include "contract/contract.h"
#include "rules/capture.h"
#include "skeleton/game_board.h"
#include "skeleton/scan.h"
#include "skeleton/standard_streams.h"

// A weak definition gives way to a program's own. In the header it would make the program's weak as well.
#define REVERSI_REPLACEABLE __attribute__((weak))

using namespace reversi;

namespace {

bool has_opponent_neighbour(const GameBoardGrid& grid, Square square) {
  return std::any_of(kDirections.begin(), kDirections.end(),
                     [&](Direction direction) { return grid.at(square + direction) == opponent(grid.mover()); });
}

}  // namespace

REVERSI_REPLACEABLE boolean checkstate(const GameBoard* board) {
  if (!REVERSI_EXPECTS(board != nullptr)) return false;

  const bool valid = 0 < board->nColumns && board->nColumns < MAX_BOARD_COLUMNS &&  //
                     0 < board->nRows && board->nRows < MAX_BOARD_ROWS &&           //
                     (board->player == BLACK || board->player == WHITE);

  // What the assignment calls valid must be just what the rules can hold.
  if (!REVERSI_ENSURES(valid == (is_valid({board->nColumns, board->nRows}) && is_player(to_cell(board->player))))) {
    return false;
  }
  return valid;
}

REVERSI_REPLACEABLE boolean computeBestMove() {
  GameBoard board;
  if (!readGameBoard(&board)) return false;
  printBoard(&board);
  const Capture best = scan_for_best_move(board);
  print(render_best_move, GameBoardGrid(board).mover(), best);
  return true;
}

REVERSI_REPLACEABLE boolean canPlayAt(const GameBoard* board, int row, int col) {
  if (!REVERSI_EXPECTS(board != nullptr)) return false;
  if (!REVERSI_EXPECTS(checkstate(board))) return false;
  if (!REVERSI_EXPECTS(0 <= row && row < board->nRows)) return false;
  if (!REVERSI_EXPECTS(0 <= col && col < board->nColumns)) return false;

  // At an edge the window shrinks onto cells that it already covers, which spares a test for each neighbour.
  const int left = std::max(col - 1, 0);
  const int right = std::min(col + 1, board->nColumns - 1);
  const GameBoardCell other = board->player == BLACK ? WHITE : BLACK;
  const auto near_in = [&](int line) {
    const GameBoardCell* cells = board->state[line];
    return int{cells[left] == other} | int{cells[col] == other} | int{cells[right] == other};
  };
  const bool playable =
      to_cell(board->state[row][col]) == Cell::kEmpty &&
      (near_in(std::max(row - 1, 0)) | near_in(row) | near_in(std::min(row + 1, board->nRows - 1))) != 0;

  const GameBoardGrid grid(*board);
  if (!REVERSI_ENSURES(!playable || grid.at({row, col}) == Cell::kEmpty)) return false;
  REVERSI_AUDIT(playable == (grid.at({row, col}) == Cell::kEmpty && has_opponent_neighbour(grid, {row, col})));
  return playable;
}

REVERSI_REPLACEABLE int numAllReverse(const GameBoard* board, int row, int col) {
  if (!REVERSI_EXPECTS(board != nullptr)) return 0;
  if (!REVERSI_EXPECTS(checkstate(board))) return 0;
  if (!REVERSI_EXPECTS(0 <= row && row < board->nRows)) return 0;
  if (!REVERSI_EXPECTS(0 <= col && col < board->nColumns)) return 0;
  if (!REVERSI_EXPECTS(board->state[row][col] == board->player)) return 0;

  int count = 0;
  count += numReverseDirection(board, row, col, -1, -1);
  count += numReverseDirection(board, row, col, -1, 0);
  count += numReverseDirection(board, row, col, -1, 1);
  count += numReverseDirection(board, row, col, 0, -1);
  count += numReverseDirection(board, row, col, 0, 1);
  count += numReverseDirection(board, row, col, 1, -1);
  count += numReverseDirection(board, row, col, 1, 0);
  count += numReverseDirection(board, row, col, 1, 1);

  const GameBoardGrid grid(*board);
  if (!REVERSI_ENSURES(0 <= count && count < grid.size().area())) return 0;
  REVERSI_AUDIT(count == captured_total(grid, grid.mover(), {row, col}));
  return count;
}

REVERSI_REPLACEABLE int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol) {
  if (!REVERSI_EXPECTS(board != nullptr)) return 0;
  if (!REVERSI_EXPECTS(checkstate(board))) return 0;
  if (!REVERSI_EXPECTS(0 <= row && row < board->nRows)) return 0;
  if (!REVERSI_EXPECTS(0 <= col && col < board->nColumns)) return 0;
  if (!REVERSI_EXPECTS(board->state[row][col] == board->player)) return 0;
  if (!REVERSI_EXPECTS(-1 <= dirRow && dirRow <= 1)) return 0;
  if (!REVERSI_EXPECTS(-1 <= dirCol && dirCol <= 1)) return 0;

  const GameBoardGrid grid(*board);
  const Square from{row, col};
  const Direction direction{dirRow, dirCol};
  // The step (0, 0) meets the player's own disc at once, so it needs no case of its own.
  const int count = captured_run(grid, grid.mover(), from, direction);

  if (!REVERSI_ENSURES(count == 0 || grid.at(from + direction * count) == opponent(grid.mover()))) return 0;
  if (!REVERSI_ENSURES(count == 0 || grid.at(from + direction * (count + 1)) == grid.mover())) return 0;
  return count;
}

REVERSI_REPLACEABLE boolean readGameBoard(GameBoard* board) {
  if (!REVERSI_EXPECTS(board != nullptr)) return false;

  std::memset(board, 0, sizeof *board);
  if (!read_from_stdin(*board)) return false;

  if (REVERSI_ENSURES(checkstate(board))) return true;
  std::memset(board, 0, sizeof *board);
  return false;
}

REVERSI_REPLACEABLE void printBoard(const GameBoard* board) {
  if (!REVERSI_EXPECTS(board != nullptr)) return;
  if (!REVERSI_EXPECTS(checkstate(board))) return;

  print(title_of(*board));
  print("\n\n");
  printBoardColumnName(board->nColumns);
  printBoardRowSeparator(board->nColumns);
  for (int row = 0; row < board->nRows; ++row) {
    print(render_row, row, board->nColumns, discs_in_row(*board, row));
    printBoardRowSeparator(board->nColumns);
  }
  printBoardColumnName(board->nColumns);
}

REVERSI_REPLACEABLE void printBoardColumnName(int nColumns) {
  if (!REVERSI_EXPECTS(0 < nColumns && nColumns < MAX_BOARD_COLUMNS)) return;
  print(render_column_names, nColumns);
}

REVERSI_REPLACEABLE void printBoardRowSeparator(int nColumns) {
  if (!REVERSI_EXPECTS(0 < nColumns && nColumns < MAX_BOARD_COLUMNS)) return;
  print(render_row_separator, nColumns);
}
