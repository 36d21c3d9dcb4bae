// The nine functions of the assignment, in the skeleton's order. <reversi/skeleton.h> states their contracts.
//
// REVERSI_EXPECTS checks a precondition and REVERSI_ENSURES a postcondition. When one is broken, a debug build aborts
// through Microsoft GSL, and a release build takes the `return` beside it. The numbers after a condition go into its
// report. REVERSI_REPLACEABLE lets a program define that function itself. narrow.cpp compiles this file once more,
// for the assignment's own struct.

#include <reversi/skeleton.h>

#include <cstring>

#include "core/contract/contract.h"
#include "core/platform/c_library.h"
#include "core/skeleton/game_board.h"
#include "core/skeleton/layouts.h"
#include "core/skeleton/output_line.h"
#include "core/skeleton/postconditions.h"
#include "core/skeleton/streams.h"

using namespace reversi;

namespace {

/// The assignment allows 25 columns, but its own struct holds 8. A program that meets a wider board would just stop.
inline bool fits_struct(const GameBoard* board) {
  note_use_of(REVERSI_STATE_COLUMNS == PLAY_BOARD_COLUMNS ? kNarrowLayout : kWideLayout);
  if (board->nColumns <= REVERSI_STATE_COLUMNS) return true;
  report_too_wide(board->nColumns, REVERSI_STATE_COLUMNS);
  return false;
}

/// This is the assignment's rule. Contracts use it, since a program's own checkstate() may return anything, or nothing.
inline bool is_valid(const GameBoard* board) {
  return 0 < board->nColumns && board->nColumns < MAX_BOARD_COLUMNS &&  //
         0 < board->nRows && board->nRows < MAX_BOARD_ROWS &&           //
         (board->player == BLACK || board->player == WHITE) &&          //
         fits_struct(board);
}

/// Stands where the skeleton calls checkstate(), since a program's own may assert more than the rule.
void run_programs_own_assertions(const GameBoard* board) { checkstate(board); }

/// Returns false beyond the edge, so an edge ends a run just as an empty cell does.
bool holds(const GameBoard* board, int row, int col, GameBoardCell colour) {
  return is_index(row, board->nRows) && is_index(col, board->nColumns) && board->state[row][col] == colour;
}

GameBoardCell opponent_of(GameBoardCell player) { return player == BLACK ? WHITE : BLACK; }

char letter_of(GameBoardCell cell) { return NONE <= cell && cell <= WHITE ? " BW"[cell] : ' '; }

char column_name(int col) { return static_cast<char>('a' + col); }

}  // namespace

// This is a macro, so that the report names the function in which it stands.
#define EXPECTS_VALID_BOARD() \
  REVERSI_EXPECTS_THAT("the board is valid", is_valid(board), board->nColumns, board->nRows, board->player)

REVERSI_REPLACEABLE boolean checkstate(const GameBoard* board) {
  if (!REVERSI_EXPECTS(board != nullptr)) return false;

  const bool valid = is_valid(board);

  if (!REVERSI_ENSURES_THAT("true exactly for a valid board", is_right_validity(valid, *board),  //
                            valid, board->nColumns, board->nRows, board->player)) {
    return false;
  }
  return valid;
}

REVERSI_REPLACEABLE boolean computeBestMove() {
  BoardWithMargin storage;
  GameBoard* board = &storage.board;
  if (!readGameBoard(board)) return false;
  // The program may have a readGameBoard() of its own.
  if (!REVERSI_EXPECTS_THAT("GameBoard has state[26][8], or the program was compiled with <reversi/legacy.h>",
                            storage.is_margin_untouched())) {
    return false;
  }
  if (!EXPECTS_VALID_BOARD()) return false;
  printBoard(board);

  Counts counts{};
  Capture best;  // No move, which is (-1, -1) and 0.
  for (int row = 0; row < board->nRows; ++row) {
    for (int col = 0; col < board->nColumns; ++col) {
      if (!canPlayAt(board, row, col)) continue;
      board->state[row][col] = board->player;  // Try the disc,
      counts[row][col] = numAllReverse(board, row, col);
      board->state[row][col] = NONE;  // and take it off again.
      if (counts[row][col] > best.flips) best = {{row, col}, counts[row][col]};
    }
  }

  if (!REVERSI_ENSURES_THAT("no cell captures more than the move, and no earlier one as much",
                            is_right_choice(best, counts, *board), best.move.row, best.move.column, best.flips)) {
    return false;
  }
  REVERSI_AUDIT_THAT("the move is the best under the rules", is_right_move(best, *board), best.move.row,
                     best.move.column, best.flips);

  OutputLine line;
  line << "\nThe best move for " << (board->player == WHITE ? "WHITE" : "BLACK") << " is ("
       << column_name(best.move.column) << ", " << best.move.row + 1 << "), which will reverse " << best.flips
       << " opponent piece(s)\n\n";
  line.print();
  report_best_move(best);  // For `reversi --format json`.
  return true;
}

REVERSI_REPLACEABLE boolean canPlayAt(const GameBoard* board, int row, int col) {
  if (!REVERSI_EXPECTS(board != nullptr)) return false;
  if (!EXPECTS_VALID_BOARD()) return false;
  if (!REVERSI_EXPECTS(0 <= row && row < board->nRows, row, board->nRows)) return false;
  if (!REVERSI_EXPECTS(0 <= col && col < board->nColumns, col, board->nColumns)) return false;

  bool playable = false;
  if (board->state[row][col] != BLACK && board->state[row][col] != WHITE) {
    for (const Direction step : kDirections) {
      playable = playable || holds(board, row + step.rows, col + step.columns, opponent_of(board->player));
    }
  }

  if (!REVERSI_ENSURES_THAT("true exactly for an empty cell beside an opponent disc",
                            is_right_playability(playable, *board, row, col), playable, row, col)) {
    return false;
  }
  return playable;
}

REVERSI_REPLACEABLE int numAllReverse(const GameBoard* board, int row, int col) {
  if (!REVERSI_EXPECTS(board != nullptr)) return 0;
  if (!EXPECTS_VALID_BOARD()) return 0;
  run_programs_own_assertions(board);
  if (!REVERSI_EXPECTS(0 <= row && row < board->nRows, row, board->nRows)) return 0;
  if (!REVERSI_EXPECTS(0 <= col && col < board->nColumns, col, board->nColumns)) return 0;
  if (!REVERSI_EXPECTS(board->state[row][col] == board->player, board->state[row][col], board->player)) return 0;

  int count = 0;
  count += numReverseDirection(board, row, col, -1, -1);
  count += numReverseDirection(board, row, col, -1, 0);
  count += numReverseDirection(board, row, col, -1, 1);
  count += numReverseDirection(board, row, col, 0, -1);
  count += numReverseDirection(board, row, col, 0, 1);
  count += numReverseDirection(board, row, col, 1, -1);
  count += numReverseDirection(board, row, col, 1, 0);
  count += numReverseDirection(board, row, col, 1, 1);

  if (!REVERSI_ENSURES(0 <= count && count < board->nRows * board->nColumns, count)) return 0;
  // Only a debug build counts again, so a release build leaves a program's own numReverseDirection() its own rule.
  REVERSI_AUDIT_THAT("the count is of the discs that the move turns over", is_right_total(count, *board, row, col),
                     count, row, col);
  return count;
}

REVERSI_REPLACEABLE int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol) {
  if (!REVERSI_EXPECTS(board != nullptr)) return 0;
  if (!EXPECTS_VALID_BOARD()) return 0;
  if (!REVERSI_EXPECTS(0 <= row && row < board->nRows, row, board->nRows)) return 0;
  if (!REVERSI_EXPECTS(0 <= col && col < board->nColumns, col, board->nColumns)) return 0;
  if (!REVERSI_EXPECTS(board->state[row][col] == board->player, board->state[row][col], board->player)) return 0;
  if (!REVERSI_EXPECTS(-1 <= dirRow && dirRow <= 1, dirRow)) return 0;
  if (!REVERSI_EXPECTS(-1 <= dirCol && dirCol <= 1, dirCol)) return 0;

  // Walk over the opponent's discs. The step (0, 0) meets the player's own at once, so it needs no case of its own.
  int passed = 0;
  int next_row = row + dirRow;
  int next_col = col + dirCol;
  while (holds(board, next_row, next_col, opponent_of(board->player))) {
    passed += 1;
    next_row += dirRow;
    next_col += dirCol;
  }
  const bool closed = passed > 0 && holds(board, next_row, next_col, board->player);
  const int count = closed ? passed : 0;

  if (!REVERSI_ENSURES_THAT("the count is the length of the run that the player's disc closes",
                            is_right_run(count, {*board, {row, col}, {dirRow, dirCol}}), count, row, col, dirRow,
                            dirCol)) {
    return 0;
  }
  return count;
}

REVERSI_REPLACEABLE boolean readGameBoard(GameBoard* board) {
  if (!REVERSI_EXPECTS(board != nullptr)) return false;
  std::memset(board, 0, sizeof *board);

  // The bonus: BoardReader::read(), in reading/board_reader.cpp, validates the title, the size line, each row and the
  // closing line. Bad input is no broken contract: it gets a diagnostic, and false.
  BoardRecord record;
  FixedText<kMaxTitleBytes> title;
  const ReadStatus status = read_board(record, title, REVERSI_STATE_COLUMNS);
  if (!has_board(status)) return false;
  store(record, *board);
  run_programs_own_assertions(board);

  if (!REVERSI_ENSURES_THAT("the board is valid", is_valid(board), board->nColumns, board->nRows, board->player)) {
    std::memset(board, 0, sizeof *board);
    return false;
  }
  return true;
}

REVERSI_REPLACEABLE void printBoard(const GameBoard* board) {
  if (!REVERSI_EXPECTS(board != nullptr)) return;
  if (!EXPECTS_VALID_BOARD()) return;
  run_programs_own_assertions(board);

  print({board->title, strnlen(board->title, MAX_BOARD_TITLE - 1)});
  print("\n\n");
  printBoardColumnName(board->nColumns);
  printBoardRowSeparator(board->nColumns);
  for (int row = 0; row < board->nRows; ++row) {
    const int number = row + 1;
    const char* padding = number < 10 ? " " : "";
    OutputLine line;
    line << padding << number << '|';
    for (int col = 0; col < board->nColumns; ++col) line << letter_of(board->state[row][col]) << '|';
    line << number << padding << '\n';
    line.print();
    printBoardRowSeparator(board->nColumns);
  }
  printBoardColumnName(board->nColumns);
}

REVERSI_REPLACEABLE void printBoardColumnName(int nColumns) {
  if (!REVERSI_EXPECTS(0 < nColumns && nColumns < MAX_BOARD_COLUMNS, nColumns)) return;

  const std::string_view names = "a b c d e f g h i j k l m n o p q r s t u v w x y ";
  OutputLine line;
  line << "   " << slice(names, 0, 2 * nColumns) << "  \n";
  line.print();
}

REVERSI_REPLACEABLE void printBoardRowSeparator(int nColumns) {
  if (!REVERSI_EXPECTS(0 < nColumns && nColumns < MAX_BOARD_COLUMNS, nColumns)) return;

  const std::string_view dashes = "-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+";
  OutputLine line;
  line << "  +" << slice(dashes, 0, 2 * nColumns) << '\n';
  line.print();
}
