/* The part of the probe's library that is the same for every solution. */

#include "probe.h"

int probe_enter(int function) {
  probe_link.probe_record->probe_entered |= 1 << function;
  return probe_link.probe_stand_ins >> function & 1;
}

int probe_step(int first_edit, int last_edit) {
  if (--probe_link.probe_steps_left < 0) probe_link.probe_escape(PROBE_OUT_OF_STEPS);
  return first_edit <= probe_link.probe_edit && probe_link.probe_edit <= last_edit;
}

/* These stand in for the C library's, so that one process can see many calls end, and cheaply. Only a build with a
 * switch calls the last two. */
void __assert_fail(const char* test, const char* file, unsigned line, const char* function) {
  (void)function;
  probe_link.probe_fail(test, file, line);
}
void probe_abort(void) { probe_link.probe_escape(PROBE_ABORTED); }
void probe_exit(void) { probe_link.probe_escape(PROBE_EXITED); }

/* For what the solution lacks, so that its other functions can be judged. */

static int missing(int function, const void* board, int row, int col, int dir_row, int dir_col) {
  probe_link.probe_record->probe_missing |= 1 << function;
  return function == PROBE_READ_GAME_BOARD ? 0 : probe_stand_in(function, board, row, col, dir_row, dir_col);
}

#define WEAK __attribute__((weak))
WEAK int checkstate(const void* board) { return missing(PROBE_CHECKSTATE, board, 0, 0, 0, 0); }
WEAK int canPlayAt(const void* board, int row, int col) { return missing(PROBE_CAN_PLAY_AT, board, row, col, 0, 0); }
WEAK int numReverseDirection(const void* board, int row, int col, int dir_row, int dir_col) {
  return missing(PROBE_NUM_REVERSE_DIRECTION, board, row, col, dir_row, dir_col);
}
WEAK int numAllReverse(const void* board, int row, int col) {
  return missing(PROBE_NUM_ALL_REVERSE, board, row, col, 0, 0);
}
WEAK int readGameBoard(void* board) { return missing(PROBE_READ_GAME_BOARD, board, 0, 0, 0, 0); }
WEAK int computeBestMove(void) { return 0; }
WEAK void printBoard(void) {}
WEAK void printBoardColumnName(void) {}
WEAK void printBoardRowSeparator(void) {}
WEAK int probe_solution_main(int argc, char** argv) { return argv[argc] != 0; }

void probe_start_solution(void) {
  static char name[] = "reversi";
  char* arguments[] = {name, 0};
  probe_solution_main(1, arguments);
}
