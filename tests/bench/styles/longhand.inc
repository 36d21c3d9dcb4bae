/* No helpers: every test is written out, with flags and early returns. */

boolean checkstate(const GameBoard* board) {
  assert(board != NULL);
  if (board == NULL) return false;
  if (board->nColumns <= 0 || board->nColumns >= MAX_BOARD_COLUMNS) return false;
  if (board->nRows <= 0 || board->nRows >= MAX_BOARD_ROWS) return false;
  if (board->player != BLACK && board->player != WHITE) return false;
  return true;
}

boolean canPlayAt(const GameBoard* board, int row, int col) {
  int opponent = BLACK;
  assert(checkstate(board));
  if (!checkstate(board)) return false;
  assert(row >= 0 && row < board->nRows);
  assert(col >= 0 && col < board->nColumns);
  if (row < 0 || row >= board->nRows) return false;
  if (col < 0 || col >= board->nColumns) return false;
  if (board->state[row][col] != NONE) return false;
  if (board->player == BLACK) opponent = WHITE;
  const boolean up = row > 0;
  const boolean down = row < board->nRows - 1;
  const boolean left = col > 0;
  const boolean right = col < board->nColumns - 1;
  if (up && left && board->state[row - 1][col - 1] == opponent) return true;
  if (up && board->state[row - 1][col] == opponent) return true;
  if (up && right && board->state[row - 1][col + 1] == opponent) return true;
  if (left && board->state[row][col - 1] == opponent) return true;
  if (right && board->state[row][col + 1] == opponent) return true;
  if (down && left && board->state[row + 1][col - 1] == opponent) return true;
  if (down && board->state[row + 1][col] == opponent) return true;
  if (down && right && board->state[row + 1][col + 1] == opponent) return true;
  return false;
}

int numReverseDirection(const GameBoard* board, int row, int col, int dirRow, int dirCol) {
  int count = 0;
  assert(checkstate(board));
  if (!checkstate(board)) return 0;
  assert(row >= 0 && row < board->nRows && col >= 0 && col < board->nColumns);
  assert(dirRow > -2 && dirRow < 2 && dirCol > -2 && dirCol < 2);
  if (row < 0 || row >= board->nRows || col < 0 || col >= board->nColumns) return 0;
  if (dirRow < -1 || dirRow > 1 || dirCol < -1 || dirCol > 1) return 0;
  while (true) {
    row = row + dirRow;
    col = col + dirCol;
    if (row < 0 || row >= board->nRows) return 0;
    if (col < 0 || col >= board->nColumns) return 0;
    if (board->state[row][col] == NONE) return 0;
    if (board->state[row][col] == board->player) return count;
    count += 1;
  }
}
