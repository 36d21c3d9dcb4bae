/* Without an argument it reads jobs from stdin, does each in a process of its own and reports on stderr. With one it
 * runs the solution's main. What the solution prints on stdout is dropped. */

/* NOLINTBEGIN(bugprone-signed-char-misuse): the bytes of a job are small numbers, which may be negative. */

#define _DEFAULT_SOURCE 1
#define _DARWIN_C_SOURCE 1

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "probe.h"

/* A call has hung after 0.3 s of CPU time. One that ASan has reported on gets longer, for finding the line. */
enum { TICK_MICROSECONDS = 50000, TICKS_FOR_A_CALL = 6, TICKS_FOR_A_REPORT = 60 };

static struct {
  int function, stand_ins, after_main, size;
  const char* bytes;
} job;

static struct ProbeRecord unshared;
static struct ProbeRecord* record = &unshared;
static volatile sig_atomic_t ticks_left;
static int ran_off;
int probe_mending;

int probe_enter(int function) {
  record->probe_entered |= 1 << function;
  return job.stand_ins >> function & 1;
}

void probe_run_off(int function) { ran_off |= 1 << function; }

void probe_abort(void) { abort(); }

void __asan_on_error(void) { ticks_left = TICKS_FOR_A_REPORT; }

/* For what the solution lacks, so that it links and its other functions can be judged. */

static int missing(int function, const void* board, int row, int col, int dir_row, int dir_col) {
  record->probe_missing |= 1 << function;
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
WEAK int probe_solution_main(int argc, char** argv) { return argv[argc] != NULL; }

static void run_main(void) {
  static char name[] = "reversi";
  char* arguments[] = {name, NULL};
  probe_solution_main(1, arguments);
}

/* The text must fit into a pipe. */
static void feed_stdin(const char* text, size_t size) {
  int ends[2];
  if (pipe(ends) != 0 || write(ends[1], text, size) < 0 || dup2(ends[0], STDIN_FILENO) < 0) _exit(2);
  close(ends[1]);
}

static void on_tick(int signal) {
  (void)signal;
  if (--ticks_left > 0) return;
  record->probe_stage = PROBE_HUNG;
  _exit(0);
}

static int invoke(int is_null, const struct ProbeCall* call) {
  ticks_left = TICKS_FOR_A_CALL;
  ran_off = 0;
  return probe_invoke(job.function, is_null, call);
}

static int is_right(int value, int expected) {
  return ran_off == 0 && (job.function <= PROBE_CAN_PLAY_AT ? (value != 0) == expected : value == expected);
}

static void make_call(const struct ProbeBoard* board, const struct ProbeCall* call) {
  const int is_first_fault = !record->probe_is_wrong;
  int value;
  if (is_first_fault) {
    record->probe_board_at = (const char*)board - job.bytes;
    record->probe_call_at = (const char*)call - job.bytes;
  }
  value = invoke(board->probe_is_null, call);
  if (value < record->probe_least) record->probe_least = value;
  if (value > record->probe_greatest) record->probe_greatest = value;
  if (is_first_fault) record->probe_value = value;
  if (is_right(value, call->probe_expected)) {
    record->probe_hits += value != 0;
  } else if (is_first_fault) {
    record->probe_is_wrong = 1;
    record->probe_ran_off = ran_off;
    if (ran_off != 0) return;
    probe_surround(PROBE_NONE);
    record->probe_reads_outside = is_right(invoke(board->probe_is_null, call), call->probe_expected);
    probe_surround(board->probe_outside);
  }
}

/* Returns where the next board starts. */
static const char* work_on_board(const struct ProbeBoard* board) {
  const char* const cells = (const char*)(board + 1);
  const int area = board->probe_columns * board->probe_rows;
  const struct ProbeCall* call = (const struct ProbeCall*)(cells + area);
  int index;
  probe_reset(board);
  probe_surround(board->probe_outside);
  for (index = 0; index < area; index++) {
    if (cells[index] != board->probe_inside) {
      probe_put(index / board->probe_columns, index % board->probe_columns, cells[index]);
    }
  }
  do {
    const int row = call->probe_row, col = call->probe_col;
    if (board->probe_places_disc) probe_put(row, col, board->probe_player);
    make_call(board, call);
    if (board->probe_places_disc) probe_put(row, col, cells[row * board->probe_columns + col]);
  } while (!call++->probe_is_last);
  return (const char*)call;
}

static void finish_job(void) {
  static const struct ProbeCall kNoArguments;
  const char* at = job.bytes;
  if (job.function == PROBE_READ_GAME_BOARD) {
    if (!job.after_main) record->probe_value = invoke(0, &kNoArguments);
  } else {
    while (at < job.bytes + job.size) at = work_on_board((const struct ProbeBoard*)at);
  }
  record->probe_stage = PROBE_DONE;
  _exit(0);
}

static void do_job(void) {
  static const char kOneBoard[] = "T\n3 1 B\n WB\n\n";
  const struct itimerval ticks = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
  ticks_left = TICKS_FOR_A_CALL;
  signal(SIGPROF, on_tick);
  setitimer(ITIMER_PROF, &ticks, NULL);
  if (job.function == PROBE_READ_GAME_BOARD) {
    feed_stdin(job.bytes, job.size);
  } else if (job.after_main) {
    feed_stdin(kOneBoard, sizeof kOneBoard - 1);
  }
  if (job.after_main) {
    /* main may end with exit. */
    atexit(finish_job);
    run_main();
  }
  finish_job();
}

static void report(void) {
  char line[512] = "\n" PROBE_SIGN;
  size_t index;
  for (index = 0; index < sizeof *record / sizeof(int); index++) {
    snprintf(line + strlen(line), 16, " %d", ((const int*)record)[index]);
  }
  snprintf(line + strlen(line), 2, "\n");
  if (write(STDERR_FILENO, line, strlen(line)) < 0) _exit(2);
}

/* False if the machine has no process to spare. */
static int run_job(void) {
  int status = 0;
  pid_t child;
  memset(record, 0, sizeof *record);
  record->probe_least = INT_MAX;
  record->probe_greatest = INT_MIN;
  probe_describe(record);
  if ((child = fork()) == 0) do_job();
  if (child < 0 || waitpid(child, &status, 0) < 0) return 0;
  record->probe_signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  report();
  return 1;
}

int main(int argc, char** argv) {
  struct stat input;
  char* at;
  const char* end;
  (void)argv;
  if (freopen("/dev/null", "w", stdout) == NULL) return PROBE_NO_RESOURCES;
  /* A solution that traces each call must not be timed out for it. */
  setvbuf(stderr, NULL, _IOFBF, 1 << 16);
  if (argc > 1) {
    run_main();
    return 0;
  }
  if (fstat(STDIN_FILENO, &input) != 0) return PROBE_NO_RESOURCES;
  at = mmap(NULL, input.st_size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
  record = mmap(NULL, sizeof *record, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (at == MAP_FAILED || record == MAP_FAILED || freopen("/dev/null", "r", stdin) == NULL) return PROBE_NO_RESOURCES;
  for (end = at + input.st_size; at < end; at += 1 + job.size) {
    job.function = strtol(at, &at, 10);
    job.stand_ins = strtol(at, &at, 10);
    probe_mending = strtol(at, &at, 10);
    job.after_main = strtol(at, &at, 10);
    job.size = strtol(at, &at, 10);
    job.bytes = at + 1;
    if (!run_job()) return PROBE_NO_RESOURCES;
  }
  return 0;
}

/* NOLINTEND(bugprone-signed-char-misuse) */
