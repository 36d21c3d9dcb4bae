/* The probe calls the functions of a solution and notes what happens. The solution, with adapter.c at its end and
 * support.c beside it, becomes a shared library that shows one name. driver.c loads that, so neither meets a name of
 * the other's. Every name that the solution sees starts with probe, so that none of its macros can touch it. */

#ifndef REVERSI_PROBE_H
#define REVERSI_PROBE_H

enum {
  PROBE_CHECKSTATE,
  PROBE_CAN_PLAY_AT,
  PROBE_NUM_REVERSE_DIRECTION,
  PROBE_NUM_ALL_REVERSE,
  PROBE_READ_GAME_BOARD,
  PROBE_FUNCTIONS,
  PROBE_JUDGED_FUNCTIONS = PROBE_READ_GAME_BOARD /* So many stand before the reader, which only earns the bonus. */
};

/* These are never called by themselves, but only as parts of the whole program. */
enum {
  PROBE_PRINT_COLUMN_NAME = PROBE_FUNCTIONS,
  PROBE_PRINT_ROW_SEPARATOR,
  PROBE_PRINT_BOARD,
  PROBE_COMPUTE_BEST_MOVE,
  PROBE_MAIN,
  PROBE_PROGRAM_FUNCTIONS
};

/* These stand for cells and players, whatever values the solution gives its own. */
enum { PROBE_NONE, PROBE_BLACK, PROBE_WHITE, PROBE_STRAY };

enum {
  PROBE_WATCH,  /* Make the calls, and tell of the first that goes wrong. */
  PROBE_COUNT,  /* Make the calls whatever happens, and count those that go right. */
  PROBE_ANSWER, /* Make the calls whatever happens, and tell every answer. */
  PROBE_READ    /* Give the bytes to readGameBoard, or to main if that runs. */
};

/* A job's bytes follow it. They are input to read, or else boards, each followed by its cells, row by row, and by its
 * calls. */
struct ProbeJob {
  int probe_kind;
  int probe_stand_ins; /* It has a bit for each function that a right one replaces, unless that is the one called. */
  int probe_after_main;
  int probe_shares; /* It may run in one process with the jobs next to it that may too. */
  int probe_edit;   /* This edit is in force in a build with a switch. 0 means none. */
  int probe_reads;  /* readGameBoard is called up to so many times, until it returns false. */
  int probe_unread; /* The board's cells hold this before each of those calls. */
  int probe_size;   /* It counts the job's bytes. -1 means those of the job before. */
};

enum { PROBE_GROUPS = 96 };

struct ProbeBoard {
  signed char probe_function;
  signed char probe_group;               /* Its calls are counted in this group. */
  signed char probe_columns, probe_rows; /* So many cells follow. */
  signed char probe_claimed_columns, probe_claimed_rows, probe_player;
  signed char probe_inside;  /* This fills the rest of the array. */
  signed char probe_outside; /* This fills the memory around the struct. */
  signed char probe_is_null;
  signed char probe_places_disc; /* The player's disc goes on the cell of each call, as in computeBestMove. */
};

/* A call that breaks a precondition is expected to do one of these. To refuse is to do either. */
enum { PROBE_ABORTS = -3, PROBE_FALLS_BACK, PROBE_REFUSES };

struct ProbeCall {
  signed char probe_row, probe_col, probe_dir_row, probe_dir_col;
  signed char probe_expected;
  signed char probe_is_last; /* It is the last call on its board. */
};

enum { PROBE_CALLING, PROBE_DONE, PROBE_HUNG };

/* A call and its board stand at these offsets in a job's bytes. A call never stands at 0. */
struct ProbePlace {
  int probe_board_at, probe_call_at;
};

/* The driver prints this first. Whatever ends it earlier is not the fault of the solution's functions. */
#define PROBE_BEGUN "@begun"

/* PROBE_ANSWER prints lines of a character for each call after this. An answer from -1 up is PROBE_ANSWER_ZERO plus
 * that.
 */
#define PROBE_ANSWERS "@answers "
enum { PROBE_ANSWER_ABORT = '!', PROBE_ANSWER_OTHER = '#', PROBE_ANSWER_ZERO = '0', PROBE_ANSWER_MOST = '~' };

/* PROBE_READ prints a line after each call of readGameBoard: this word, the result, and a ProbeReading. */
#define PROBE_HAS_READ "@read "

/* This line comes before each report that ASan makes once stdin has ended. */
#define PROBE_INPUT_ENDED "@ended"

/* The driver prints this for each job, as a line of numbers after PROBE_SIGN. PROBE_COUNT adds a ProbeCounts. */
#define PROBE_SIGN "@probe"
struct ProbeRecord {
  int probe_stage;
  int probe_signal;              /* This signal ended the job. 0 means none. */
  struct ProbePlace probe_place; /* The first wrong call stands here, or else the last one made. */
  int probe_is_wrong, probe_value;
  int probe_reads_outside;         /* It is right once the memory around the board is empty. */
  int probe_ran_off;               /* A function reached its closing brace. */
  int probe_least, probe_greatest; /* These bound all answers. The least is the greater if there are none. */
  int probe_hits;                  /* This counts the right answers other than 0. */
  int probe_entered;               /* It has a bit for each function that was called. */
  int probe_missing;               /* It has a bit for each that was called and that the solution lacks. */
  int probe_void_checkstate;
  int probe_array_rows, probe_array_columns;
};

struct ProbeCounts {
  int probe_right[PROBE_GROUPS];
  struct ProbePlace probe_first_wrong[PROBE_GROUPS];
};

/* readGameBoard left this in the board. The cells are digits, row by row. */
struct ProbeReading {
  int probe_columns, probe_rows, probe_player;
  char probe_cells[25 * 25 + 1];
};

/* A call can end in these ways other than by returning. */
enum { PROBE_ABORTED = 1, PROBE_EXITED, PROBE_CRASHED, PROBE_OUT_OF_STEPS };

/* The library and the driver share this. */
struct ProbeLink {
  /* The driver sets these. */
  struct ProbeRecord* probe_record;
  int probe_asserts; /* This is 0 in a run with NDEBUG. */
  int probe_stand_ins, probe_edit, probe_steps_left, probe_ran_off;
  void (*probe_escape)(int probe_how);
  void (*probe_fail)(const char* probe_test, const char* probe_file, unsigned probe_line);
  /* The adapter sets these. */
  void (*probe_describe)(void);
  void (*probe_stage)(const struct ProbeBoard* probe_board);
  void (*probe_surround)(int probe_cell);
  void (*probe_put)(int probe_row, int probe_col, int probe_cell);
  int (*probe_invoke)(int probe_function, int probe_is_null, const struct ProbeCall* probe_call);
  void (*probe_clear)(int probe_cell);
  void (*probe_look)(struct ProbeReading* probe_reading);
  void (*probe_run_main)(void);
};

extern struct ProbeLink probe_link __attribute__((visibility("default")));

/* The checker writes calls of these into the solution. */
int probe_enter(int probe_function); /* Returns true if a right function is to replace it. */
int probe_stand_in(int probe_function, const void* probe_pointer, int probe_row, int probe_col, int probe_dir_row,
                   int probe_dir_col);
int probe_step(int probe_first_edit, int probe_last_edit); /* Returns true if the edit in force is one of those. */

int probe_stand_in_for_given(int probe_function, const void* probe_pointer, int probe_columns);

void probe_start_solution(void);

/* The code that follows a solution uses these. The checker defines PROBE_BOARD and PROBE_STATE for it. */
#define PROBE_CELLS (((PROBE_BOARD*)0)->PROBE_STATE)
#define PROBE_ARRAY_ROWS ((int)(sizeof PROBE_CELLS / sizeof PROBE_CELLS[0]))
#define PROBE_ARRAY_COLUMNS ((int)(sizeof PROBE_CELLS[0] / sizeof PROBE_CELLS[0][0]))
#define PROBE_UNCHECKED __attribute__((no_sanitize("address", "undefined")))

/* The assignment's prose has checkstate return void, and its skeleton a boolean. */
#define PROBE_IS_VOID(probe_result) __builtin_types_compatible_p(__typeof__(probe_result), void)
#define PROBE_VALUE(probe_result) \
  __builtin_choose_expr(PROBE_IS_VOID(probe_result), ((probe_result), 1), (probe_result))

#endif
