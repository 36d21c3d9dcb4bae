/* Macros and a table of directions. Like the other styles, it takes the place of plain.c's rules. */

#define INSIDE(b, r, c) \
  ((r) >= 0 && (c) >= 0 && (r) < (b)->nRows && (c) < (b)->nColumns)
#define ENEMY(p) ((p) == WHITE ? BLACK : WHITE)
#define DIRECTIONS 8

static const int STEPS[8][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                {0, 1},   {1, -1}, {1, 0},  {1, 1}};

boolean checkstate(const GameBoard* board) {
  boolean valid = false;
  assert(NULL != board);
  if (NULL != board) {
    valid = 0 < board->nColumns && board->nColumns < MAX_BOARD_COLUMNS;
    valid = valid && 0 < board->nRows && board->nRows < MAX_BOARD_ROWS;
    valid = valid && (BLACK == board->player || WHITE == board->player);
  }
  assert(valid);
  return valid;
}

boolean canPlayAt(const GameBoard* board, int row, int col) {
  boolean playable = false;
  int i;
  if (checkstate(board)) {
    assert(INSIDE(board, row, col));
    if (INSIDE(board, row, col) && NONE == board->state[row][col]) {
      for (i = 0; i < DIRECTIONS && !playable; i++) {
        int y = row + STEPS[i][0];
        int x = col + STEPS[i][1];
        playable = INSIDE(board, y, x) && board->state[y][x] == ENEMY(board->player);
      }
    }
  }
  return playable;
}

int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol) {
  int count = 0;
  if (checkstate(board)) {
    assert(INSIDE(board, row, col));
    assert(abs(dirRow) <= 1 && abs(dirCol) <= 1);
    if (INSIDE(board, row, col) && abs(dirRow) <= 1 && abs(dirCol) <= 1) {
      int y = row + dirRow;
      int x = col + dirCol;
      for (; INSIDE(board, y, x) && board->state[y][x] == ENEMY(board->player); y += dirRow, x += dirCol) {
        count++;
      }
      if (!INSIDE(board, y, x) || board->state[y][x] != board->player) {
        count = 0;
      }
    }
  }
  return count;
}
