/* The plain solution of the assignment: fgets, a scan of every cell, printf for each cell.
 * It is the baseline of the benchmarks and the right answer from which the checker's mutants are made. */

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINE_MAX 512
#define MAX_BOARD_COLUMNS 26
#define MAX_BOARD_ROWS 26
#define MAX_BOARD_TITLE LINE_MAX

typedef enum { false, true } boolean;
typedef enum { NONE, BLACK, WHITE } GameBoardCell;

typedef struct {
  int nColumns;
  int nRows;
  GameBoardCell player;
  GameBoardCell state[MAX_BOARD_ROWS][MAX_BOARD_COLUMNS];
  char title[MAX_BOARD_TITLE];
} GameBoard;

static boolean onBoard(const GameBoard* board, int row, int col) {
  return row >= 0 && row < board->nRows && col >= 0 && col < board->nColumns;
}

static GameBoardCell opponentOf(const GameBoard* board) { return board->player == BLACK ? WHITE : BLACK; }

boolean checkstate(const GameBoard* board) {
  assert(board != NULL);
  if (board == NULL) return false;
  return board->nColumns > 0 && board->nColumns < MAX_BOARD_COLUMNS && board->nRows > 0 &&
         board->nRows < MAX_BOARD_ROWS && (board->player == BLACK || board->player == WHITE);
}

boolean canPlayAt(const GameBoard* board, int row, int col) {
  const boolean valid = checkstate(board) && onBoard(board, row, col);
  assert(valid);
  if (!valid || board->state[row][col] != NONE) return false;
  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = col - 1; c <= col + 1; c++) {
      if (onBoard(board, r, c) && board->state[r][c] == opponentOf(board)) return true;
    }
  }
  return false;
}

int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol) {
  const boolean valid = checkstate(board) && onBoard(board, row, col) && board->state[row][col] == board->player &&
                        dirRow >= -1 && dirRow <= 1 && dirCol >= -1 && dirCol <= 1;
  assert(valid);
  if (!valid) return 0;
  int count = 0;
  int r = row + dirRow;
  int c = col + dirCol;
  while (onBoard(board, r, c) && board->state[r][c] == opponentOf(board)) {
    count++;
    r += dirRow;
    c += dirCol;
  }
  return onBoard(board, r, c) && board->state[r][c] == board->player ? count : 0;
}

int numAllReverse(const GameBoard* board, int row, int col) {
  const boolean valid = checkstate(board) && onBoard(board, row, col) && board->state[row][col] == board->player;
  assert(valid);
  if (!valid) return 0;
  int total = 0;
  for (int down = -1; down <= 1; down++) {
    for (int right = -1; right <= 1; right++) {
      if (down != 0 || right != 0) total += numReverseDirection(board, row, col, down, right);
    }
  }
  return total;
}

boolean readGameBoard(GameBoard* board) {
  char line[LINE_MAX];
  char player = 0;
  assert(board != NULL);
  if (board == NULL) return false;
  memset(board, 0, sizeof *board);
  if (fgets(board->title, MAX_BOARD_TITLE, stdin) == NULL || fgets(line, LINE_MAX, stdin) == NULL) return false;
  board->title[strcspn(board->title, "\n")] = '\0';
  if (sscanf(line, "%d %d %c", &board->nColumns, &board->nRows, &player) != 3) return false;
  board->player = player == 'W' ? WHITE : BLACK;
  if (!checkstate(board)) return false;
  for (int row = 0; row < board->nRows; row++) {
    if (fgets(line, LINE_MAX, stdin) == NULL) return false;
    for (int col = 0; col < board->nColumns && line[col] != '\0'; col++) {
      if (line[col] == 'B') board->state[row][col] = BLACK;
      if (line[col] == 'W') board->state[row][col] = WHITE;
    }
  }
  return fgets(line, LINE_MAX, stdin) != NULL || feof(stdin);
}

void printBoardColumnName(int nColumns) {
  printf("   ");
  for (int col = 0; col < nColumns; col++) printf("%c ", 'a' + col);
  printf("  \n");
}

void printBoardRowSeparator(int nColumns) {
  printf("  +");
  for (int col = 0; col < nColumns; col++) printf("-+");
  printf("\n");
}

void printBoard(const GameBoard* board) {
  if (!checkstate(board)) return;
  printf("%s\n\n", board->title);
  printBoardColumnName(board->nColumns);
  printBoardRowSeparator(board->nColumns);
  for (int row = 0; row < board->nRows; row++) {
    printf("%2d|", row + 1);
    for (int col = 0; col < board->nColumns; col++) {
      switch (board->state[row][col]) {
        case BLACK: printf("B|"); break;
        case WHITE: printf("W|"); break;
        default: printf(" |"); break;
      }
    }
    printf("%-2d\n", row + 1);
    printBoardRowSeparator(board->nColumns);
  }
  printBoardColumnName(board->nColumns);
}

boolean computeBestMove(void) {
  GameBoard board;
  int best_row = -1;
  int best_col = -1;
  int most = 0;
  if (!readGameBoard(&board)) return false;
  printBoard(&board);
  for (int row = 0; row < board.nRows; row++) {
    for (int col = 0; col < board.nColumns; col++) {
      if (!canPlayAt(&board, row, col)) continue;
      board.state[row][col] = board.player;
      const int reversed = numAllReverse(&board, row, col);
      board.state[row][col] = NONE;
      if (reversed > most) {
        best_row = row;
        best_col = col;
        most = reversed;
      }
    }
  }
  printf("\nThe best move for %s is (%c, %d), which will reverse %d opponent piece(s)\n\n",
         board.player == WHITE ? "WHITE" : "BLACK", 'a' + best_col, best_row + 1, most);
  return true;
}

int main(void) {
  while (computeBestMove()) {
    printf("================================================================================\n\n");
  }
  printf("\n*** END OF PROCESSING ***\n\n");
  return EXIT_SUCCESS;
}
