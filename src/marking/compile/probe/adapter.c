/* Standing at the end of the solution, this reaches its static functions and its own types. The checker defines the
 * solution's names before it: PROBE_BOARD and its fields, PROBE_OWN_NONE and the colours, and a PROBE_CALL_ for each
 * function that can be called. */

/* NOLINTBEGIN(bugprone-signed-char-misuse): the bytes of a job are small numbers, which may be negative. */

#define PROBE_MARGIN 256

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

static void probe_clear(int probe_cell) {
  __builtin_memset(&probe_arena.probe_board, 0, sizeof probe_arena.probe_board);
  probe_fill(probe_arena.probe_board.PROBE_STATE, sizeof PROBE_CELLS, probe_cell);
}

PROBE_UNCHECKED static int probe_common_value(int probe_own) {
  int probe_cell = PROBE_NONE;
  while (probe_cell < PROBE_STRAY && probe_own != probe_own_value(probe_cell)) probe_cell++;
  return probe_cell;
}

PROBE_UNCHECKED static void probe_look(struct ProbeReading* probe_reading) {
  const int probe_columns = probe_reading->probe_columns = probe_arena.probe_board.PROBE_COLUMNS;
  const int probe_rows = probe_reading->probe_rows = probe_arena.probe_board.PROBE_ROWS;
  const int probe_fits = probe_columns > 0 && probe_columns <= 25 && probe_columns <= PROBE_ARRAY_COLUMNS &&
                         probe_rows > 0 && probe_rows <= 25 && probe_rows <= PROBE_ARRAY_ROWS;
  int probe_at;
  probe_reading->probe_player = probe_common_value(probe_arena.probe_board.PROBE_PLAYER);
  for (probe_at = 0; probe_fits && probe_at < probe_columns * probe_rows; probe_at++) {
    const int probe_own = probe_arena.probe_board.PROBE_STATE[probe_at / probe_columns][probe_at % probe_columns];
    probe_reading->probe_cells[probe_at] = (char)('0' + probe_common_value(probe_own));
  }
  probe_reading->probe_cells[probe_at] = 0;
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
                               .probe_clear = probe_clear,
                               .probe_look = probe_look,
                               .probe_run_main = probe_start_solution};

static void probe_refuse(int probe_function) {
  (void)probe_function;
  if (probe_link.probe_asserts) probe_link.probe_escape(PROBE_ABORTED);
}

/* NOLINTEND(bugprone-signed-char-misuse) */
