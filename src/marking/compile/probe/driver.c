/* driver LIBRARY reads jobs from stdin, does each in a child process and reports on stderr. With a further
 * argument it runs the solution's main. What the solution prints on stdout is dropped. Without any argument it only
 * shows that it can start. */

/* NOLINTBEGIN(bugprone-signed-char-misuse): the bytes of a job are small numbers, which may be negative. */

#define _DEFAULT_SOURCE 1
#define _DARWIN_C_SOURCE 1

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <setjmp.h>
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

/* In a build with a switch, work is counted and not timed. An edit that hangs again and again is given up. */
enum { STEPS_FOR_A_CALL = 60000, MOST_HANGS = 3 };

static struct ProbeLink* solution;
static struct ProbeJob job;
static const char* bytes;
static struct {
  struct ProbeRecord record;
  struct ProbeCounts counts;
} * shared;
/* A child that takes further jobs moves this on for its parent too. */
static struct {
  const char *next, *end;
  const char* bytes;
  int size;
} * input;
static int hangs;
static volatile sig_atomic_t ticks_left;
static sigjmp_buf after_call;

void __asan_on_error(void) {
  static const char kEnded[] = "\n" PROBE_INPUT_ENDED "\n";
  ticks_left = TICKS_FOR_A_REPORT;
  if (feof(stdin) && write(STDERR_FILENO, kEnded, sizeof kEnded - 1) < 0) _exit(2);
}

static void on_tick(int signal) {
  (void)signal;
  if (--ticks_left > 0) return;
  shared->record.probe_stage = PROBE_HUNG;
  _exit(0);
}

static int goes_on_after_faults(void) { return job.probe_kind == PROBE_COUNT || job.probe_kind == PROBE_ANSWER; }

static void escape(int how) {
  if (!goes_on_after_faults() && !job.probe_shares) abort();
  siglongjmp(after_call, how);
}

static void fail(const char* test, const char* file, unsigned line) {
  if (!goes_on_after_faults()) dprintf(STDERR_FILENO, "\n%s:%u: Assertion `%s' failed.\n", file, line, test);
  escape(PROBE_ABORTED);
}

static void on_fault(int signal) { escape(signal == SIGABRT ? PROBE_ABORTED : PROBE_CRASHED); }

static int invoke(int function, int is_null, const struct ProbeCall* call) {
  ticks_left = TICKS_FOR_A_CALL;
  solution->probe_steps_left = STEPS_FOR_A_CALL;
  solution->probe_ran_off = 0;
  solution->probe_stand_ins = job.probe_stand_ins & ~(1 << function);
  return solution->probe_invoke(function, is_null, call);
}

static int is_right(const struct ProbeBoard* board, int value, int expected) {
  if (solution->probe_ran_off) return 0;
  if (expected < 0) return expected != PROBE_ABORTS && (value == 0 || value == -1);
  return board->probe_function <= PROBE_CAN_PLAY_AT ? (value != 0) == expected : value == expected;
}

static struct ProbePlace place_of(const struct ProbeBoard* board, const struct ProbeCall* call) {
  const struct ProbePlace place = {(const char*)board - bytes, (const char*)call - bytes};
  return place;
}

/* A function with a static variable may also be right at the second try, but then it does not go back to being wrong.
 */
static int depends_on_surroundings(const struct ProbeBoard* board, const struct ProbeCall* call, int wrong_value) {
  int is_cured;
  solution->probe_surround(PROBE_NONE);
  is_cured = is_right(board, invoke(board->probe_function, board->probe_is_null, call), call->probe_expected);
  solution->probe_surround(board->probe_outside);
  return is_cured && invoke(board->probe_function, board->probe_is_null, call) == wrong_value;
}

static void watch_call(const struct ProbeBoard* board, const struct ProbeCall* call) {
  struct ProbeRecord* const record = &shared->record;
  const int is_first_fault = !record->probe_is_wrong;
  int value;
  if (is_first_fault) record->probe_place = place_of(board, call);
  value = invoke(board->probe_function, board->probe_is_null, call);
  if (value < record->probe_least) record->probe_least = value;
  if (value > record->probe_greatest) record->probe_greatest = value;
  if (is_first_fault) record->probe_value = value;
  if (is_right(board, value, call->probe_expected)) {
    record->probe_hits += value != 0;
  } else if (is_first_fault) {
    record->probe_is_wrong = 1;
    record->probe_ran_off = solution->probe_ran_off;
    if (record->probe_ran_off) return;
    record->probe_reads_outside = depends_on_surroundings(board, call, value);
  }
}

static int goes_right(const struct ProbeBoard* board, const struct ProbeCall* call) {
  const int expected = call->probe_expected;
  switch (sigsetjmp(after_call, 0)) {
    case 0: return is_right(board, invoke(board->probe_function, board->probe_is_null, call), expected);
    case PROBE_ABORTED: return expected == PROBE_ABORTS || expected == PROBE_REFUSES;
    case PROBE_EXITED: return expected < 0;
    case PROBE_OUT_OF_STEPS:
      if (++hangs > MOST_HANGS) _exit(0);
      return 0;
    default: return 0;
  }
}

static void count_call(const struct ProbeBoard* board, const struct ProbeCall* call) {
  struct ProbePlace* const first_wrong = &shared->counts.probe_first_wrong[board->probe_group];
  if (goes_right(board, call)) {
    ++shared->counts.probe_right[board->probe_group];
  } else if (first_wrong->probe_call_at == 0) {
    *first_wrong = place_of(board, call);
  }
}

static char answer_to(const struct ProbeBoard* board, const struct ProbeCall* call) {
  int value;
  switch (sigsetjmp(after_call, 0)) {
    case 0: break;
    case PROBE_ABORTED: return PROBE_ANSWER_ABORT;
    default: return PROBE_ANSWER_OTHER;
  }
  value = invoke(board->probe_function, 0, call);
  if (board->probe_function <= PROBE_CAN_PLAY_AT) value = value != 0;
  if (solution->probe_ran_off || value < -1 || value > PROBE_ANSWER_MOST - PROBE_ANSWER_ZERO) return PROBE_ANSWER_OTHER;
  return (char)(PROBE_ANSWER_ZERO + value);
}

static void answer_call(const struct ProbeBoard* board, const struct ProbeCall* call) {
  static char letters[2000];
  static int count;
  const char answer = answer_to(board, call);
  letters[count++] = answer;
  if (count < (int)sizeof letters && (const char*)(call + 1) < bytes + job.probe_size) return;
  dprintf(STDERR_FILENO, "\n" PROBE_ANSWERS "%.*s\n", count, letters);
  count = 0;
}

/* Returns where the next board starts. */
static const char* work_on_board(const struct ProbeBoard* board) {
  const char* const cells = (const char*)(board + 1);
  const int area = board->probe_columns * board->probe_rows;
  const struct ProbeCall* call = (const struct ProbeCall*)(cells + area);
  int index;
  solution->probe_stage(board);
  for (index = 0; index < area; index++) {
    if (cells[index] != board->probe_inside) {
      solution->probe_put(index / board->probe_columns, index % board->probe_columns, cells[index]);
    }
  }
  do {
    const int row = call->probe_row, col = call->probe_col;
    if (board->probe_places_disc) solution->probe_put(row, col, board->probe_player);
    (job.probe_kind == PROBE_COUNT    ? count_call
     : job.probe_kind == PROBE_ANSWER ? answer_call
                                      : watch_call)(board, call);
    if (board->probe_places_disc) solution->probe_put(row, col, cells[row * board->probe_columns + col]);
  } while (!call++->probe_is_last);
  return (const char*)call;
}

static void read_boards(void) {
  static const struct ProbeCall kNoArguments;
  struct ProbeReading reading;
  int count = 0;
  do {
    solution->probe_clear(job.probe_unread);
    shared->record.probe_value = invoke(PROBE_READ_GAME_BOARD, 0, &kNoArguments);
    solution->probe_look(&reading);
    dprintf(STDERR_FILENO, "\n" PROBE_HAS_READ "%d %d %d %d %s\n", shared->record.probe_value, reading.probe_columns,
            reading.probe_rows, reading.probe_player, reading.probe_cells);
  } while (shared->record.probe_value && ++count < job.probe_reads);
}

static void work_on_boards(void) {
  const char* at = bytes;
  while (at < bytes + job.probe_size) at = work_on_board((const struct ProbeBoard*)at);
}

static void finish_job(void) {
  if (job.probe_kind != PROBE_READ) {
    work_on_boards();
  } else if (!job.probe_after_main) {
    read_boards();
  }
  shared->record.probe_stage = PROBE_DONE;
  _exit(0);
}

static void feed_stdin(const char* text, size_t size) {
  const int file = open("input", O_RDWR | O_CREAT | O_TRUNC, 0600);
  if (file < 0 || pwrite(file, text, size, 0) != (ssize_t)size || dup2(file, STDIN_FILENO) < 0) _exit(2);
  close(file);
}

static void catch_faults(void) {
  static const int kFaults[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
  struct sigaction action;
  size_t index;
  memset(&action, 0, sizeof action);
  action.sa_handler = on_fault;
  action.sa_flags = SA_NODEFER;
  for (index = 0; index < sizeof kFaults / sizeof kFaults[0]; index++) sigaction(kFaults[index], &action, NULL);
}

static void report(void) {
  static char line[sizeof *shared * 3 + 16] = "\n" PROBE_SIGN;
  const size_t count = (job.probe_kind == PROBE_COUNT ? sizeof *shared : sizeof shared->record) / sizeof(int);
  size_t length = sizeof PROBE_SIGN;
  size_t index;
  for (index = 0; index < count; index++) length += snprintf(line + length, 13, " %d", ((const int*)shared)[index]);
  line[length++] = '\n';
  if (write(STDERR_FILENO, line, length) < 0) _exit(2);
}

static void take_job(void) {
  memcpy(&job, input->next, sizeof job);
  input->next += sizeof job;
  if (job.probe_size >= 0) {
    input->bytes = input->next;
    input->size = job.probe_size;
    input->next += job.probe_size;
  }
  bytes = input->bytes;
  job.probe_size = input->size;
  hangs = 0;
  memset(shared, 0, sizeof *shared);
  shared->record.probe_least = INT_MAX;
  shared->record.probe_greatest = INT_MIN;
  solution->probe_edit = job.probe_edit;
  solution->probe_describe();
}

static int next_job_shares(void) {
  struct ProbeJob next;
  if (input->next >= input->end) return 0;
  memcpy(&next, input->next, sizeof next);
  return next.probe_shares && next.probe_kind == job.probe_kind;
}

/* A new process costs far more than most jobs do. The parent reports the last job, however that ends. */
static void do_shared_jobs(void) {
  for (;; report(), take_job()) {
    if (sigsetjmp(after_call, 0) == 0) {
      work_on_boards();
      shared->record.probe_stage = PROBE_DONE;
    } else {
      shared->record.probe_signal = SIGABRT;
    }
    if (!next_job_shares()) _exit(0);
  }
}

static void do_job(void) {
  static const char kOneBoard[] = "T\n3 1 B\n WB\n\n";
  const struct itimerval ticks = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
  ticks_left = TICKS_FOR_A_CALL;
  signal(SIGPROF, on_tick);
  setitimer(ITIMER_PROF, &ticks, NULL);
  if (goes_on_after_faults()) catch_faults();
  solution->probe_stand_ins = job.probe_stand_ins;
  solution->probe_steps_left = STEPS_FOR_A_CALL;
  if (job.probe_shares) do_shared_jobs();
  if (job.probe_kind == PROBE_READ) {
    feed_stdin(bytes, job.probe_size);
  } else if (job.probe_after_main) {
    feed_stdin(kOneBoard, sizeof kOneBoard - 1);
  }
  if (job.probe_after_main) {
    /* main may end with exit, or escape. */
    atexit(finish_job);
    if (sigsetjmp(after_call, 0) == 0) solution->probe_run_main();
  }
  finish_job();
}

static int run_jobs(void) {
  struct stat file;
  if (fstat(STDIN_FILENO, &file) != 0) return EXIT_FAILURE;
  input = mmap(NULL, sizeof *input, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (input == MAP_FAILED) return EXIT_FAILURE;
  input->next = mmap(NULL, file.st_size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
  if (input->next == MAP_FAILED || freopen("/dev/null", "r", stdin) == NULL) return EXIT_FAILURE;
  for (input->end = input->next + file.st_size; input->next < input->end; report()) {
    int status = 0;
    pid_t child;
    take_job();
    if ((child = fork()) == 0) do_job();
    if (child < 0 || waitpid(child, &status, 0) < 0) return EXIT_FAILURE;
    if (WIFSIGNALED(status)) shared->record.probe_signal = WTERMSIG(status);
  }
  return EXIT_SUCCESS;
}

int main(int argc, char** argv) {
  void* library;
  if (argc < 2) return EXIT_SUCCESS;
  if (freopen("/dev/null", "w", stdout) == NULL) return EXIT_FAILURE;
  /* A solution that traces each call must not be timed out for it. */
  setvbuf(stderr, NULL, _IOFBF, 1 << 16);
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  library = dlopen(argv[1], RTLD_LAZY | RTLD_LOCAL);
  if (shared == MAP_FAILED || library == NULL || (solution = dlsym(library, "probe_link")) == NULL) return EXIT_FAILURE;
  solution->probe_record = &shared->record;
  solution->probe_asserts = getenv("PROBE_NDEBUG") == NULL;
  solution->probe_escape = escape;
  solution->probe_fail = fail;
  dprintf(STDERR_FILENO, "\n" PROBE_BEGUN "\n");
  if (argc == 2) return run_jobs();
  solution->probe_run_main();
  return EXIT_SUCCESS;
}

/* NOLINTEND(bugprone-signed-char-misuse) */
