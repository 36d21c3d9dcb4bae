/* A program as the assignment leaves it: its own types, and no header of ours. The library supplies all nine functions.
 *
 *     cc -std=gnu11 -include include/reversi/legacy.h assignment.c build/release/libreversi.a
 */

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

boolean computeBestMove(void);

int main(void) {
  while (computeBestMove()) {
    printf("================================================================================\n\n");
  }
  printf("\n*** END OF PROCESSING ***\n\n");
  return 0;
}
