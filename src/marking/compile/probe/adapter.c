/* Standing at the end of the solution, this reaches its static functions and its own types. The checker defines the
 * solution's names before it: PROBE_BOARD and its fields, PROBE_OWN_NONE and the colours, and a PROBE_CALL_ for each
 * function that can be called. */

/* NOLINTBEGIN(bugprone-signed-char-misuse): the bytes of a job are small numbers, which may be negative. */

#define PROBE_CELLS (((PROBE_BOARD*)0)->PROBE_STATE)
#define PROBE_ARRAY_ROWS ((int)(sizeof PROBE_CELLS / sizeof PROBE_CELLS[0]))
#define PROBE_ARRAY_COLUMNS ((int)(sizeof PROBE_CELLS[0] / sizeof PROBE_CELLS[0][0]))
#define PROBE_MARGIN 256
#define PROBE_UNCHECKED __attribute__((no_sanitize("address", "undefined")))

/* The assignment's prose has checkstate return void, and its skeleton a boolean. */
#define PROBE_IS_VOID(probe_result) __builtin_types_compatible_p(__typeof__(probe_result), void)
#define PROBE_VALUE(probe_result) \
  __builtin_choose_expr(PROBE_IS_VOID(probe_result), ((probe_result), 1), (probe_result))

/* A read just outside the board finds discs, so that a missing bounds check shows in the answer. */
static struct {
  __typeof__(PROBE_CELLS[0][0]) probe_before[PROBE_MARGIN];
  PROBE_BOARD probe_board;
  __typeof__(PROBE_CELLS[0][0]) probe_after[PROBE_MARGIN];
} probe_arena;

static int probe_own_value(int probe_cell) {
  const int probe_black = PROBE_OWN_BLACK, probe_white = PROBE_OWN_WHITE;
  if (probe_cell == PROBE_STRAY) return (probe_black > probe_white ? probe_black : probe_white) + 1;
  return probe_cell == PROBE_BLACK ? probe_black : probe_cell == PROBE_WHITE ? probe_white : (int)PROBE_OWN_NONE;
}

/* By doubling, since a loop over every cell would take most of the probe's time. */
PROBE_UNCHECKED static void probe_fill(void* probe_start, __SIZE_TYPE__ probe_size, int probe_cell) {
  __SIZE_TYPE__ probe_done = sizeof PROBE_CELLS[0][0];
  *(__typeof__(&PROBE_CELLS[0][0]))probe_start = probe_own_value(probe_cell);
  for (; probe_done < probe_size; probe_done *= 2) {
    const __SIZE_TYPE__ probe_left = probe_size - probe_done;
    __builtin_memcpy((char*)probe_start + probe_done, probe_start, probe_left < probe_done ? probe_left : probe_done);
  }
}

static void probe_describe(void) {
  probe_link.probe_record->probe_array_rows = PROBE_ARRAY_ROWS;
  probe_link.probe_record->probe_array_columns = PROBE_ARRAY_COLUMNS;
#ifdef PROBE_CALL_0
  {
    PROBE_BOARD* const probe_board = 0;
    probe_link.probe_record->probe_void_checkstate = PROBE_IS_VOID(PROBE_CALL_0);
  }
#endif
}

PROBE_UNCHECKED static void probe_put(int probe_row, int probe_col, int probe_cell) {
  probe_arena.probe_board.PROBE_STATE[probe_row][probe_col] = probe_own_value(probe_cell);
}

static void probe_surround(int probe_cell) {
  probe_fill(probe_arena.probe_before, sizeof probe_arena.probe_before, probe_cell);
  probe_fill(probe_arena.probe_after, sizeof probe_arena.probe_after, probe_cell);
}

PROBE_UNCHECKED static void probe_stage(const struct ProbeBoard* probe_board) {
  probe_fill(probe_arena.probe_board.PROBE_STATE, sizeof PROBE_CELLS, probe_board->probe_inside);
  probe_surround(probe_board->probe_outside);
  probe_arena.probe_board.PROBE_COLUMNS = probe_board->probe_claimed_columns;
  probe_arena.probe_board.PROBE_ROWS = probe_board->probe_claimed_rows;
  probe_arena.probe_board.PROBE_PLAYER = probe_own_value(probe_board->probe_player);
#ifdef PROBE_TITLE
  __builtin_memcpy(probe_arena.probe_board.PROBE_TITLE, "T", 2);
#endif
}

PROBE_UNCHECKED static int probe_invoke(int probe_function, int probe_is_null, const struct ProbeCall* probe_call) {
  PROBE_BOARD* const probe_board = probe_is_null ? 0 : &probe_arena.probe_board;
  switch (probe_function) {
#ifdef PROBE_CALL_0
    case PROBE_CHECKSTATE: return PROBE_VALUE(PROBE_CALL_0);
#endif
#ifdef PROBE_CALL_1
    case PROBE_CAN_PLAY_AT: return PROBE_CALL_1;
#endif
#ifdef PROBE_CALL_2
    case PROBE_NUM_REVERSE_DIRECTION: return PROBE_CALL_2;
#endif
#ifdef PROBE_CALL_3
    case PROBE_NUM_ALL_REVERSE: return PROBE_VALUE(PROBE_CALL_3);
#endif
#ifdef PROBE_CALL_4
    case PROBE_READ_GAME_BOARD: return PROBE_VALUE(PROBE_CALL_4) != 0;
#endif
    default: return 0;
  }
}

struct ProbeLink probe_link = {.probe_describe = probe_describe,
                               .probe_stage = probe_stage,
                               .probe_surround = probe_surround,
                               .probe_put = probe_put,
                               .probe_invoke = probe_invoke,
                               .probe_run_main = probe_start_solution};

/* Right functions, to stand in for the solution's wrong ones. They work on whatever board they are given. */

PROBE_UNCHECKED static int probe_holds(const PROBE_BOARD* probe_board, int probe_row, int probe_col) {
  return probe_row >= 0 && probe_row < (int)probe_board->PROBE_ROWS && probe_col >= 0 &&
         probe_col < (int)probe_board->PROBE_COLUMNS;
}

PROBE_UNCHECKED static int probe_cell_at(const PROBE_BOARD* probe_board, int probe_row, int probe_col) {
  return probe_holds(probe_board, probe_row, probe_col) ? probe_board->PROBE_STATE[probe_row][probe_col]
                                                        : PROBE_OWN_NONE;
}

PROBE_UNCHECKED static int probe_run(const PROBE_BOARD* probe_board, int probe_row, int probe_col, int probe_down,
                                     int probe_right, int probe_must_close) {
  const int probe_mover = probe_board->PROBE_PLAYER;
  const int probe_other = probe_mover == PROBE_OWN_BLACK ? PROBE_OWN_WHITE : PROBE_OWN_BLACK;
  int probe_count = 0;
  if (probe_down == 0 && probe_right == 0) return 0;
  while (probe_cell_at(probe_board, probe_row += probe_down, probe_col += probe_right) == probe_other) probe_count++;
  return !probe_must_close || probe_cell_at(probe_board, probe_row, probe_col) == probe_mover ? probe_count : 0;
}

PROBE_UNCHECKED int probe_stand_in(int probe_function, const void* probe_pointer, int probe_row, int probe_col,
                                   int probe_dir_row, int probe_dir_col) {
  const PROBE_BOARD* const probe_board = probe_pointer;
  const int probe_counts = probe_function != PROBE_CAN_PLAY_AT;
  int probe_total = 0;
  int probe_index;
  if (!probe_board || !probe_holds(probe_board, probe_row, probe_col) || probe_holds(probe_board, 25, 0) ||
      probe_holds(probe_board, 0, 25) ||
      (probe_board->PROBE_PLAYER != PROBE_OWN_BLACK && probe_board->PROBE_PLAYER != PROBE_OWN_WHITE)) {
    if (probe_link.probe_asserts) probe_link.probe_escape(PROBE_ABORTED);
    return 0;
  }
  if (probe_function == PROBE_CHECKSTATE) return 1;
  if (probe_function == PROBE_NUM_REVERSE_DIRECTION) {
    return probe_run(probe_board, probe_row, probe_col, probe_dir_row, probe_dir_col, 1);
  }
  for (probe_index = 0; probe_index < 9; probe_index++) {
    probe_total += probe_run(probe_board, probe_row, probe_col, probe_index / 3 - 1, probe_index % 3 - 1, probe_counts);
  }
  if (probe_counts) return probe_total;
  return probe_total > 0 && probe_cell_at(probe_board, probe_row, probe_col) == PROBE_OWN_NONE;
}

/* NOLINTEND(bugprone-signed-char-misuse) */
