/**
 * The nine functions of the Reversi assignment, under their own names, for C89 to C23 and C++.
 *
 * A broken precondition or postcondition is named on stderr and aborts the program in the debug library. In the
 * release library the function returns the fallback given here, and only the first is named on stderr. A handler,
 * installed through <reversi/reversi.h>, or REVERSI_LOG_VIOLATIONS=0 in the environment silences that; with
 * REVERSI_LOG_VIOLATIONS=1 each is named. Bad input is never a broken contract.
 *
 * A program may define any of the nine itself; the library's other functions then call the program's. With the shared
 * library it must be visible: not static, and not hidden by -fvisibility. They call its checkstate() only for the
 * assertions that it makes, and never use the result.
 *
 * The library holds the nine twice. The bare names take the assignment's own GameBoard, whose state[26][8] makes a
 * board of more than 8 columns invalid. This header's GameBoard has room for every valid board, and to the linker its
 * functions are reversi_wide_canPlayAt and so on. A program must keep to one of the two, and one that uses both gets an
 * error on stderr. Define REVERSI_NARROW_BOARD first to get the assignment's struct and the bare names from this
 * header. A program that keeps its own typedef is compiled with <reversi/legacy.h> instead.
 */
#ifndef REVERSI_SKELETON_H
#define REVERSI_SKELETON_H

#include "detail/layout.h"

#define LINE_MAX 512
#define MAX_BOARD_COLUMNS 26
#define MAX_BOARD_ROWS 26
#define MAX_BOARD_TITLE 512
#define PLAY_BOARD_COLUMNS 8
#define PLAY_BOARD_ROWS 8

/* The structs keep their layout under a #pragma pack that the program has left open. */
#pragma pack(push, 8)

#ifdef __cplusplus
extern "C" {
#endif

/* Not enumerations: int keeps its size under -fshort-enums, and holds a stray value without undefined behaviour. */
typedef int boolean;
typedef int GameBoardCell;
enum { NONE, BLACK, WHITE };

typedef struct REVERSI_LAYOUT {
  int nColumns;
  int nRows;
  /** The side to move. */
  GameBoardCell player;
  /** Indexed by row, then column. Any value but BLACK and WHITE reads as NONE. */
  GameBoardCell state[MAX_BOARD_ROWS][REVERSI_STATE_COLUMNS];
  /** Without a NUL, its first 511 bytes are the title. */
  char title[MAX_BOARD_TITLE];
} GameBoard;

/**
 * Tells whether a board is valid. An invalid board is an answer, not a broken contract, so this can test the other
 * functions' preconditions in either build. The first board that is invalid only because its columns do not fit in
 * `state` gets a diagnostic on stderr.
 *
 * @pre `board` is not NULL.
 * @return True exactly when both sizes are 1 to 25, the columns fit in `state`, and the player is BLACK or WHITE.
 *         The fallback is false.
 */
REVERSI_API boolean checkstate(const GameBoard* board) REVERSI_SYMBOL(checkstate);

/**
 * Reads one board from stdin and prints it to stdout with the move that captures most, the first of equals in reading
 * order.
 *
 * @pre A program's own readGameBoard() returns true only with a valid board, and writes nothing beyond it.
 * @post No cell captures more than the move that is printed, and no earlier one as much.
 * @return True exactly when it read and answered one board. The fallback is false, and prints no move.
 */
REVERSI_API boolean computeBestMove(void) REVERSI_SYMBOL(computeBestMove);

/**
 * Tells whether a cell is worth trying. The move is legal only if numAllReverse() then finds a capture.
 *
 * @pre `board` satisfies checkstate(); (row, col) is on it.
 * @return True exactly for an empty cell with an opponent disc among its eight neighbours. The fallback is false.
 */
REVERSI_API boolean canPlayAt(const GameBoard* board, int row, int col) REVERSI_SYMBOL(canPlayAt);

/**
 * Counts the opponent discs enclosed by the disc at (row, col).
 *
 * @pre `board` satisfies checkstate(); (row, col) is on it and holds `board->player`.
 * @return The sum of numReverseDirection() over the eight directions. The fallback is 0.
 */
REVERSI_API int numAllReverse(const GameBoard* board, int row, int col) REVERSI_SYMBOL(numAllReverse);

/**
 * Counts the opponent discs enclosed in one direction by the disc at (row, col).
 *
 * @pre `board` satisfies checkstate(); (row, col) is on it and holds `board->player`.
 * @pre `dirRow` and `dirCol` are each -1, 0 or 1.
 * @return The length of the run, or 0 unless one of the player's discs closes it; 0 for the step (0, 0).
 *         The fallback is 0.
 */
REVERSI_API int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol)
    REVERSI_SYMBOL(numReverseDirection);

/**
 * Reads and validates one board from stdin. It stops after a good board's empty line, so it mixes with fgets().
 * Malformed input gets a diagnostic on stderr, whose line number counts the lines that this function has read.
 * Stop reading then, as the skeleton does: stdin stands at or a little beyond the fault, not at a title. To go on after
 * a fault, or to tell one from the end of the input, use reversi_reader_next() of <reversi/reversi.h>.
 * If stdin is a terminal, it reports a malformed board and reads the next one in its place, so that the shell never
 * gets the rest of a paste.
 *
 * @pre `board` is not NULL.
 * @return True with a valid board; false with a zeroed one, on malformed input or at the end of the input.
 *         The fallback is false.
 */
REVERSI_API boolean readGameBoard(GameBoard* board) REVERSI_SYMBOL(readGameBoard);

/**
 * Prints the title and the grid to stdout.
 *
 * @pre `board` satisfies checkstate(). The fallback prints nothing.
 */
REVERSI_API void printBoard(const GameBoard* board) REVERSI_SYMBOL(printBoard);

/**
 * Prints the line of column letters to stdout.
 *
 * @pre `nColumns` is 1 to 25. The fallback prints nothing.
 */
REVERSI_API void printBoardColumnName(int nColumns) REVERSI_SYMBOL(printBoardColumnName);

/**
 * Prints the line between two rows to stdout.
 *
 * @pre `nColumns` is 1 to 25. The fallback prints nothing.
 */
REVERSI_API void printBoardRowSeparator(int nColumns) REVERSI_SYMBOL(printBoardRowSeparator);

#ifdef __cplusplus
}
#endif

#pragma pack(pop)

#endif
