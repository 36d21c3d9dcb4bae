/* These right functions stand in for a solution's wrong ones, on whatever board they are given. They follow adapter.c
 * or given.c, which says in probe_refuse what becomes of an invalid call. */

/* NOLINTBEGIN(bugprone-signed-char-misuse): a solution's cells may be small numbers, which may be negative. */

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
    probe_refuse(probe_function);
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
