/* Standing at the end of the solution, this reaches its static functions and its own GameBoard. PROBE_CALLS has a bit
 * for each function to be called. */

/* NOLINTBEGIN(bugprone-signed-char-misuse): the bytes of a job are small numbers, which may be negative. */

#define PROBE_STATE (((GameBoard*)0)->state)
#define PROBE_ROWS ((int)(sizeof PROBE_STATE / sizeof PROBE_STATE[0]))
#define PROBE_COLUMNS ((int)(sizeof PROBE_STATE[0] / sizeof PROBE_STATE[0][0]))
#define PROBE_MARGIN 256
#define PROBE_UNCHECKED __attribute__((no_sanitize("address", "undefined")))

/* The assignment's prose has checkstate return void, and its skeleton a boolean. */
#define PROBE_IS_VOID(probe_result) __builtin_types_compatible_p(__typeof__(probe_result), void)
#define PROBE_VALUE(probe_result) \
  __builtin_choose_expr(PROBE_IS_VOID(probe_result), ((probe_result), 1), (probe_result))

/* A read just outside the board finds discs, so that a missing bounds check shows in the answer. */
static struct {
  __typeof__(PROBE_STATE[0][0]) probe_before[PROBE_MARGIN];
  GameBoard probe_board;
  __typeof__(PROBE_STATE[0][0]) probe_after[PROBE_MARGIN];
} probe_arena;

PROBE_UNCHECKED static int probe_own_value(int probe_cell) {
  if (probe_cell == PROBE_BLACK) return BLACK;
  if (probe_cell == PROBE_WHITE) return WHITE;
  return probe_cell == PROBE_NONE ? NONE : (BLACK > WHITE ? BLACK : WHITE) + 1;
}

void probe_describe(struct ProbeRecord* probe_record) {
  probe_record->probe_array_rows = PROBE_ROWS;
  probe_record->probe_array_columns = PROBE_COLUMNS;
#if PROBE_CALLS & 1
  probe_record->probe_void_checkstate = PROBE_IS_VOID(checkstate(&probe_arena.probe_board));
#endif
}

PROBE_UNCHECKED void probe_put(int probe_row, int probe_col, int probe_cell) {
  probe_arena.probe_board.state[probe_row][probe_col] = probe_own_value(probe_cell);
}

PROBE_UNCHECKED void probe_surround(int probe_cell) {
  const int probe_value = probe_own_value(probe_cell);
  int probe_index;
  for (probe_index = 0; probe_index < PROBE_MARGIN; probe_index++) {
    probe_arena.probe_before[probe_index] = probe_arena.probe_after[probe_index] = probe_value;
  }
}

PROBE_UNCHECKED void probe_reset(const struct ProbeBoard* probe_board) {
  const int probe_value = probe_own_value(probe_board->probe_inside);
  int probe_row, probe_col;
  for (probe_row = 0; probe_row < PROBE_ROWS; probe_row++) {
    for (probe_col = 0; probe_col < PROBE_COLUMNS; probe_col++) {
      probe_arena.probe_board.state[probe_row][probe_col] = probe_value;
    }
  }
  probe_arena.probe_board.nColumns = probe_board->probe_claimed_columns;
  probe_arena.probe_board.nRows = probe_board->probe_claimed_rows;
  probe_arena.probe_board.player = probe_own_value(probe_board->probe_player);
#ifdef PROBE_GIVES_TITLE
  /* A title that has been made a pointer has no room. */
  if (sizeof probe_arena.probe_board.title > sizeof(char*)) __builtin_memcpy(probe_arena.probe_board.title, "T", 2);
#endif
}

PROBE_UNCHECKED int probe_invoke(int probe_function, int probe_is_null, const struct ProbeCall* probe_call) {
  GameBoard* const probe_board = probe_is_null ? 0 : &probe_arena.probe_board;
  const int probe_row = probe_call->probe_row;
  const int probe_col = probe_call->probe_col;
  switch (probe_function) {
#if PROBE_CALLS & 1
    case PROBE_CHECKSTATE: return PROBE_VALUE(checkstate(probe_board));
#endif
#if PROBE_CALLS & 2
    case PROBE_CAN_PLAY_AT: return canPlayAt(probe_board, probe_row, probe_col);
#endif
#if PROBE_CALLS & 4
    case PROBE_NUM_REVERSE_DIRECTION:
      return numReverseDirection(probe_board, probe_row, probe_col, probe_call->probe_dir_row,
                                 probe_call->probe_dir_col);
#endif
#if PROBE_CALLS & 8
    case PROBE_NUM_ALL_REVERSE: return numAllReverse(probe_board, probe_row, probe_col);
#endif
#if PROBE_CALLS & 16
    case PROBE_READ_GAME_BOARD: return readGameBoard(probe_board) != 0;
#endif
    default: return 0;
  }
}

/* Right functions, to stand in for the solution's wrong ones. They work on whatever board they are given. */

PROBE_UNCHECKED int probe_is_valid(const void* probe_pointer) {
  const GameBoard* const probe_board = probe_pointer;
  return probe_board && probe_board->nColumns > 0 && probe_board->nColumns < 26 && probe_board->nRows > 0 &&
         probe_board->nRows < 26 && (probe_board->player == BLACK || probe_board->player == WHITE);
}

int probe_is_within(int probe_index, int probe_limit) { return probe_index >= 0 && probe_index < probe_limit; }

PROBE_UNCHECKED int probe_is_on_board(const void* probe_pointer, int probe_row, int probe_col) {
  const GameBoard* const probe_board = probe_pointer;
  return probe_is_within(probe_row, probe_board->nRows) && probe_is_within(probe_col, probe_board->nColumns);
}

PROBE_UNCHECKED int probe_cell_at(const void* probe_pointer, int probe_row, int probe_col) {
  const GameBoard* const probe_board = probe_pointer;
  return probe_is_on_board(probe_board, probe_row, probe_col) ? probe_board->state[probe_row][probe_col] : NONE;
}

int probe_opponent(int probe_player) { return probe_player == BLACK ? WHITE : BLACK; }

int probe_asserted(int probe_condition) {
#ifndef NDEBUG
  if (!probe_condition) probe_abort();
#endif
  return probe_condition;
}

PROBE_UNCHECKED static int probe_run(const GameBoard* probe_board, int probe_row, int probe_col, int probe_down,
                                     int probe_right, int probe_must_close) {
  const int probe_other = probe_opponent(probe_board->player);
  int probe_count = 0;
  if (probe_down == 0 && probe_right == 0) return 0;
  while (probe_cell_at(probe_board, probe_row += probe_down, probe_col += probe_right) == probe_other) probe_count++;
  return !probe_must_close || probe_cell_at(probe_board, probe_row, probe_col) == probe_board->player ? probe_count : 0;
}

PROBE_UNCHECKED int probe_stand_in(int probe_function, const void* probe_pointer, int probe_row, int probe_col,
                                   int probe_dir_row, int probe_dir_col) {
  const GameBoard* const probe_board = probe_pointer;
  const int probe_counts = probe_function != PROBE_CAN_PLAY_AT;
  int probe_total = 0;
  int probe_index;
  if (!probe_asserted(probe_is_valid(probe_board) && probe_is_on_board(probe_board, probe_row, probe_col))) return 0;
  if (probe_function == PROBE_CHECKSTATE) return 1;
  if (probe_function == PROBE_NUM_REVERSE_DIRECTION) {
    return probe_run(probe_board, probe_row, probe_col, probe_dir_row, probe_dir_col, 1);
  }
  for (probe_index = 0; probe_index < 9; probe_index++) {
    probe_total += probe_run(probe_board, probe_row, probe_col, probe_index / 3 - 1, probe_index % 3 - 1, probe_counts);
  }
  return probe_counts ? probe_total : probe_total > 0 && probe_cell_at(probe_board, probe_row, probe_col) == NONE;
}

/* NOLINTEND(bugprone-signed-char-misuse) */
