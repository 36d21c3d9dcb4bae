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

// numReverseDirection is defined under a second name, which is not weak and so can be inlined.
namespace own {
int numReverseDirection(const GameBoard* board, int row, int col, int dirRow,
                        int dirCol) __asm__("reversi_own_numReverseDirection");
}
REVERSI_REPLACEABLE int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol)
    __attribute__((alias("reversi_own_numReverseDirection")));

namespace {

template <auto kNumReverseDirection>
[[gnu::flatten]] int sum_of_directions(const GameBoard* board, int row, int col) {
  int count = 0;
  count += kNumReverseDirection(board, row, col, -1, -1);
  count += kNumReverseDirection(board, row, col, -1, 0);
  count += kNumReverseDirection(board, row, col, -1, 1);
  count += kNumReverseDirection(board, row, col, 0, -1);
  count += kNumReverseDirection(board, row, col, 0, 1);
  count += kNumReverseDirection(board, row, col, 1, -1);
  count += kNumReverseDirection(board, row, col, 1, 0);
  count += kNumReverseDirection(board, row, col, 1, 1);
  return count;
}

/// At an edge the window shrinks onto cells that it already covers, which spares a branch for each neighbour.
bool touches(const GameBoard& board, int row, int col, GameBoardCell colour) {
  const int left = col - int{col > 0};
  const int right = col + int{col + 1 < board.nColumns};
  const auto found_in = [&](const GameBoardCell* cells) {
    return int{cells[left] == colour} | int{cells[col] == colour} | int{cells[right] == colour};
  };
  return (found_in(board.state[row - int{row > 0}]) | found_in(board.state[row]) |
          found_in(board.state[row + int{row + 1 < board.nRows}])) != 0;
}

/// The same question, put to the rules.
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
  if (!REVERSI_ENSURES(valid == is_valid(*board))) return false;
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
  if (!REVERSI_EXPECTS(is_valid(*board))) return false;
  if (!REVERSI_EXPECTS(is_index(row, board->nRows))) return false;
  if (!REVERSI_EXPECTS(is_index(col, board->nColumns))) return false;

  const GameBoardGrid grid(*board);
  const bool playable = grid.at({row, col}) == Cell::kEmpty && touches(*board, row, col, BLACK + WHITE - board->player);

  if (!REVERSI_ENSURES(!playable || (board->state[row][col] != BLACK && board->state[row][col] != WHITE))) return false;
  REVERSI_AUDIT(playable == (grid.at({row, col}) == Cell::kEmpty && has_opponent_neighbour(grid, {row, col})));
  return playable;
}

REVERSI_REPLACEABLE int numAllReverse(const GameBoard* board, int row, int col) {
  if (!REVERSI_EXPECTS(board != nullptr)) return 0;
  if (!REVERSI_EXPECTS(checkstate(board) && is_valid(*board))) return 0;
  if (!REVERSI_EXPECTS(is_index(row, board->nRows))) return 0;
  if (!REVERSI_EXPECTS(is_index(col, board->nColumns))) return 0;
  if (!REVERSI_EXPECTS(board->state[row][col] == board->player)) return 0;

  // The same eight calls either way. Inlined, they share their checks, which halves the time of a scan.
  const int count = numReverseDirection == own::numReverseDirection
                        ? sum_of_directions<own::numReverseDirection>(board, row, col)
                        : sum_of_directions<numReverseDirection>(board, row, col);

  const GameBoardGrid grid(*board);
  if (!REVERSI_ENSURES(0 <= count && count < grid.size().area())) return 0;
  REVERSI_AUDIT(count == captured_total(grid, grid.mover(), {row, col}));
  return count;
}

int own::numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol) {
  if (!REVERSI_EXPECTS(board != nullptr)) return 0;
  if (!REVERSI_EXPECTS(is_valid(*board))) return 0;
  if (!REVERSI_EXPECTS(is_index(row, board->nRows))) return 0;
  if (!REVERSI_EXPECTS(is_index(col, board->nColumns))) return 0;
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
  if (!REVERSI_EXPECTS(checkstate(board) && is_valid(*board))) return;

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
