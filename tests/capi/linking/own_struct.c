/* A program with the assignment's own types and no header, as legacy code has them. The guard behind its struct shows
 * whether the library stays within it. */

#include <stdio.h>

typedef enum { false, true } boolean;
typedef enum { NONE, BLACK, WHITE } GameBoardCell;
typedef struct {
  int nColumns;
  int nRows;
  GameBoardCell player;
  GameBoardCell state[26][8];
  char title[512];
} GameBoard;

boolean checkstate(const GameBoard* board);
boolean canPlayAt(const GameBoard* board, int row, int col);
int numAllReverse(const GameBoard* board, int row, int col);
boolean readGameBoard(GameBoard* board);

int main(void) {
  struct {
    GameBoard board;
    int guard;
  } own = {.guard = 7};
  GameBoard* board = &own.board;
  while (readGameBoard(board)) {
    const int row = board->nRows - 1;
    const int col = board->nColumns - 1;
    const boolean playable = canPlayAt(board, row, col);
    board->state[row][col] = board->player;
    printf("%s: %d %d\n", board->title, (int)playable, numAllReverse(board, row, col));
  }
  *board = (GameBoard){.nColumns = 9, .nRows = 1, .player = BLACK};
  printf("nine columns: %d, guard: %d\n", (int)checkstate(board), own.guard);
  return 0;
}
