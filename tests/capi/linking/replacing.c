/* A program with its own canPlayAt, numReverseDirection and printBoardRowSeparator, which the library must call.
 * It then breaks a precondition, with its answer still in stdout's buffer. */

#include <reversi/reversi.h>
#include <reversi/skeleton.h>
#include <stdio.h>

static int directions_asked = 0;

boolean canPlayAt(const GameBoard* board, int row, int col) { return board->state[row][col] == NONE && col > 0; }

int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol) {
  ++directions_asked;
  return dirRow == 0 && dirCol == -1 && board->state[row][col - 1] == WHITE;
}

void printBoardRowSeparator(int nColumns) { printf("(%d)\n", nColumns); }

int main(void) {
  reversi_set_violation_handler(NULL, NULL); /* This must link without the C++ runtime too. */
  computeBestMove();
  printf("%d directions\n", directions_asked);
  return numAllReverse(NULL, 0, 0);
}
