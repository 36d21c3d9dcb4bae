/* These right versions of the functions that the skeleton gives stand at the end of a solution that is built as a whole
 * program. The environment variable PROBE_REPLACED has a bit for each function that is replaced. A right function calls
 * the solution's own functions, as the skeleton's does, so that replacing it hides no mistake in those. */

/* No header can be included here, since the solution may have taken any of its names. */
#define PROBE_TEXT(probe_words) #probe_words
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the two string literals are joined. */
#define PROBE_SYMBOL(probe_prefix, probe_name) __asm__(PROBE_TEXT(probe_prefix) probe_name)
char* probe_getenv(const char*) PROBE_SYMBOL(__USER_LABEL_PREFIX__, "getenv");
long probe_strtol(const char*, char**, int) PROBE_SYMBOL(__USER_LABEL_PREFIX__, "strtol");
int probe_getchar(void) PROBE_SYMBOL(__USER_LABEL_PREFIX__, "getchar");
void probe_end_program(int) PROBE_SYMBOL(__USER_LABEL_PREFIX__, "exit");
int probe_printf(const char*, ...) PROBE_SYMBOL(__USER_LABEL_PREFIX__, "printf");

/* The checker defines these as the solution's own printing functions, if it has them. */
#ifndef PROBE_OWN_COLUMN_NAME
#define PROBE_OWN_COLUMN_NAME probe_print_column_name
#endif
#ifndef PROBE_OWN_ROW_SEPARATOR
#define PROBE_OWN_ROW_SEPARATOR probe_print_row_separator
#endif

#ifdef PROBE_ANY_TITLE
#define PROBE_TITLE_OF(probe_board) ((probe_board)->PROBE_ANY_TITLE)
#else
static char probe_title[512];
#define PROBE_TITLE_OF(probe_board) probe_title
#endif

int probe_enter(int probe_function) {
  static long probe_replaced = -1;
  if (probe_replaced < 0) {
    const char* const probe_setting = probe_getenv("PROBE_REPLACED");
    probe_replaced = probe_setting ? probe_strtol(probe_setting, 0, 10) : 0;
  }
  return (int)(probe_replaced >> probe_function & 1);
}

/* A caller that passes a bad cell must not be cured by replacing the function that asserts on it. A reader, though, may
 * ask checkstate about whatever it has read. */
static void probe_refuse(int probe_function) {
  if (probe_function != PROBE_CHECKSTATE && !probe_getenv("PROBE_NDEBUG")) __builtin_abort();
}

/* Reads a whole line, and keeps as much of it as fits. Returns 0 at the end of the input. */
static int probe_read_line(char* probe_line, int probe_size) {
  int probe_length = 0;
  int probe_byte = probe_getchar();
  if (probe_byte < 0) return 0;
  for (; probe_byte >= 0 && probe_byte != '\n'; probe_byte = probe_getchar()) {
    if (probe_length + 1 < probe_size) probe_line[probe_length++] = (char)probe_byte;
  }
  probe_line[probe_length] = 0;
  return 1;
}

static int probe_read_board(PROBE_BOARD* probe_board) {
  char probe_line[64];
  char* probe_rest;
  int probe_columns, probe_rows, probe_row, probe_col;
  __builtin_memset(probe_board, 0, sizeof *probe_board);
  if (!probe_read_line(PROBE_TITLE_OF(probe_board), sizeof PROBE_TITLE_OF(probe_board))) return 0;
  if (!probe_read_line(probe_line, sizeof probe_line)) return 0;
  probe_board->PROBE_COLUMNS = probe_columns = (int)probe_strtol(probe_line, &probe_rest, 10);
  probe_board->PROBE_ROWS = probe_rows = (int)probe_strtol(probe_rest, &probe_rest, 10);
  probe_board->PROBE_PLAYER = __builtin_strchr(probe_rest, 'W') ? PROBE_OWN_WHITE : PROBE_OWN_BLACK;
  if (probe_columns < 1 || probe_rows < 1) return 0;
  for (probe_row = 0; probe_row < PROBE_ARRAY_ROWS; probe_row++) {
    __builtin_memset(probe_line, 0, sizeof probe_line);
    if (probe_row < probe_rows && !probe_read_line(probe_line, sizeof probe_line)) return 0;
    for (probe_col = 0; probe_col < PROBE_ARRAY_COLUMNS; probe_col++) {
      const int probe_letter =
          probe_col < probe_columns && probe_col < (int)sizeof probe_line ? probe_line[probe_col] : 0;
      probe_board->PROBE_STATE[probe_row][probe_col] = probe_letter == 'B'   ? PROBE_OWN_BLACK
                                                       : probe_letter == 'W' ? PROBE_OWN_WHITE
                                                                             : PROBE_OWN_NONE;
    }
  }
  probe_read_line(probe_line, sizeof probe_line);
  return 1;
}

static void probe_print_column_name(int probe_columns) {
  int probe_col;
  probe_printf("   ");
  for (probe_col = 0; probe_col < probe_columns; probe_col++) probe_printf("%c ", 'a' + probe_col);
  probe_printf("  \n");
}

static void probe_print_row_separator(int probe_columns) {
  probe_printf("  +");
  while (probe_columns-- > 0) probe_printf("-+");
  probe_printf("\n");
}

static void probe_print_board(const PROBE_BOARD* probe_board) {
  const int probe_columns = probe_board->PROBE_COLUMNS;
  int probe_row, probe_col;
  /* A reader may have left the line end in the title, for a printBoard of its own that expects it. */
  probe_printf("%.*s\n\n", (int)__builtin_strcspn(PROBE_TITLE_OF(probe_board), "\n"), PROBE_TITLE_OF(probe_board));
  PROBE_OWN_COLUMN_NAME(probe_columns);
  PROBE_OWN_ROW_SEPARATOR(probe_columns);
  for (probe_row = 0; probe_row < (int)probe_board->PROBE_ROWS; probe_row++) {
    probe_printf("%2d|", probe_row + 1);
    for (probe_col = 0; probe_col < probe_columns; probe_col++) {
      const int probe_cell = probe_board->PROBE_STATE[probe_row][probe_col];
      probe_printf("%c|", probe_cell == PROBE_OWN_BLACK ? 'B' : probe_cell == PROBE_OWN_WHITE ? 'W' : ' ');
    }
    probe_printf("%-2d\n", probe_row + 1);
    PROBE_OWN_ROW_SEPARATOR(probe_columns);
  }
  PROBE_OWN_COLUMN_NAME(probe_columns);
}

#ifdef PROBE_CAN_COMPUTE
static int probe_count_at(PROBE_BOARD* probe_board, const struct ProbeCall* probe_call) {
  __typeof__(&PROBE_CELLS[0][0]) const probe_cell =
      &probe_board->PROBE_STATE[(int)probe_call->probe_row][(int)probe_call->probe_col];
  int probe_count;
  /* The assignment lets canPlayAt leave occupied cells to its caller. */
  if (*probe_cell != PROBE_OWN_NONE || !PROBE_CALL_1) return 0;
  *probe_cell = probe_board->PROBE_PLAYER;
  probe_count = PROBE_VALUE(PROBE_CALL_3);
  *probe_cell = PROBE_OWN_NONE;
  return probe_count;
}

static int probe_compute_best_move(void) {
  PROBE_BOARD probe_own;
  PROBE_BOARD* const probe_board = &probe_own;
  struct ProbeCall probe_best = {.probe_row = -1, .probe_col = -1};
  int probe_most = 0, probe_row, probe_col;
  __builtin_memset(probe_board, 0, sizeof *probe_board);
  if (!PROBE_VALUE(PROBE_CALL_4)) return 0;
  printBoard(probe_board);
  for (probe_row = 0; probe_row < (int)probe_own.PROBE_ROWS; probe_row++) {
    for (probe_col = 0; probe_col < (int)probe_own.PROBE_COLUMNS; probe_col++) {
      const struct ProbeCall probe_at = {.probe_row = (signed char)probe_row, .probe_col = (signed char)probe_col};
      const int probe_count = probe_count_at(probe_board, &probe_at);
      if (probe_count <= probe_most) continue;
      probe_best = probe_at;
      probe_most = probe_count;
    }
  }
  probe_printf("\nThe best move for %s is (%c, %d), which will reverse %d opponent piece(s)\n\n",
               probe_own.PROBE_PLAYER == PROBE_OWN_WHITE ? "WHITE" : "BLACK", 'a' + probe_best.probe_col,
               probe_best.probe_row + 1, probe_most);
  return 1;
}

static void probe_main(void) {
  while (computeBestMove())
    probe_printf("================================================================================\n\n");
  probe_printf("\n*** END OF PROCESSING ***\n\n");
  probe_end_program(0);
}
#endif

int probe_stand_in_for_given(int probe_function, const void* probe_pointer, int probe_columns) {
  switch (probe_function) {
    case PROBE_READ_GAME_BOARD: return probe_read_board((PROBE_BOARD*)probe_pointer);
    case PROBE_PRINT_COLUMN_NAME: probe_print_column_name(probe_columns); break;
    case PROBE_PRINT_ROW_SEPARATOR: probe_print_row_separator(probe_columns); break;
    case PROBE_PRINT_BOARD: probe_print_board(probe_pointer); break;
#ifdef PROBE_CAN_COMPUTE
    case PROBE_COMPUTE_BEST_MOVE: return probe_compute_best_move();
    case PROBE_MAIN: probe_main(); break;
#endif
    default: break;
  }
  return 1;
}
