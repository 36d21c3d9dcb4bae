/* The probe calls the functions of a solution and notes what happens. adapter.c is compiled as the end of the solution
 * and driver.c apart from it, so that the solution's names and macros never meet a system header that it did not ask
 * for. Every name that the solution sees starts with probe, so that none of its macros can touch it. */

#ifndef REVERSI_PROBE_H
#define REVERSI_PROBE_H

enum {
  PROBE_CHECKSTATE,
  PROBE_CAN_PLAY_AT,
  PROBE_NUM_REVERSE_DIRECTION,
  PROBE_NUM_ALL_REVERSE,
  PROBE_READ_GAME_BOARD,
  PROBE_FUNCTIONS
};

/* Cells and players, whatever values the solution gives its own. */
enum { PROBE_NONE, PROBE_BLACK, PROBE_WHITE, PROBE_STRAY };

/* A job is a line of four numbers (the function, a bit for each function to be stood in for, probe_mending, and
 * whether main runs first) and the size of what follows. For readGameBoard that is its input, which is left to main if
 * that runs. For the others it is boards, each followed by its cells, row by row, and by its calls. */
struct ProbeBoard {
  signed char probe_columns, probe_rows; /* Of the cells that follow. */
  signed char probe_claimed_columns, probe_claimed_rows, probe_player;
  signed char probe_inside;  /* What fills the rest of the array. */
  signed char probe_outside; /* What fills the memory around the struct. */
  signed char probe_is_null;
  signed char probe_places_disc; /* The player's, on the cell of each call, as computeBestMove does. */
};

struct ProbeCall {
  signed char probe_row, probe_col, probe_dir_row, probe_dir_col;
  signed char probe_expected;
  signed char probe_is_last; /* On its board. */
};

enum { PROBE_CALLING, PROBE_DONE, PROBE_HUNG };

/* The exit status of a driver that the system has refused a process, a file or memory. */
enum { PROBE_NO_RESOURCES = 71 };

/* The driver prints this for each job, as a line of numbers after PROBE_SIGN. */
#define PROBE_SIGN "@probe"
struct ProbeRecord {
  int probe_stage;
  int probe_signal; /* The one that ended the job, or 0. */
  /* Where in the job the first wrong call stands, or else the last one made, and its board; and what became of it. */
  int probe_board_at, probe_call_at;
  int probe_is_wrong, probe_value;
  int probe_reads_outside;         /* It is right once the memory around the board is empty. */
  int probe_ran_off;               /* A bit for each function that reached its closing brace. */
  int probe_least, probe_greatest; /* Of all answers. The least is the greater if there are none. */
  int probe_hits;                  /* Right answers other than 0. */
  int probe_entered;               /* A bit for each function that was called. */
  int probe_missing;               /* A bit for each that was called and that the solution lacks. */
  int probe_void_checkstate;
  int probe_array_rows, probe_array_columns;
};

/* The adapter's. */
void probe_describe(struct ProbeRecord* probe_record);
void probe_reset(const struct ProbeBoard* probe_board);
void probe_surround(int probe_cell);
void probe_put(int probe_row, int probe_col, int probe_cell);
int probe_invoke(int probe_function, int probe_is_null, const struct ProbeCall* probe_call);
int probe_stand_in(int probe_function, const void* probe_pointer, int probe_row, int probe_col, int probe_dir_row,
                   int probe_dir_col);

/* The adapter's too. Mendings of the solution's helpers are made of these. */
int probe_is_valid(const void* probe_pointer);
int probe_is_within(int probe_index, int probe_limit);
int probe_is_on_board(const void* probe_pointer, int probe_row, int probe_col);
int probe_cell_at(const void* probe_pointer, int probe_row, int probe_col);
int probe_opponent(int probe_player);
int probe_asserted(int probe_condition); /* Returns it, unless it aborts as assert would. */

/* The driver's. The checker writes a call of the first two into the start and the end of each function. */
int probe_enter(int probe_function); /* True if it is to be stood in for. */
void probe_run_off(int probe_function);
void probe_abort(void);
extern int probe_mending; /* The number of the one in force, or 0. */

#endif
