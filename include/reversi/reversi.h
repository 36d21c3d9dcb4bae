/**
 * Reversi for C99 and later, and C++: reading boards, the rules, searches, games and printing.
 *
 * Threads. Nothing here touches stdin or stdout, and calls share nothing but the violation handler. Any function may
 * run on any thread, as long as no other call is changing an object that it was given. 256 KB of stack is enough.
 *
 * Results. A function that can fail returns a status, and gives its results through pointers. Unless its entry says
 * otherwise, a status other than REVERSI_OK leaves those results and every object as they were. No exception escapes.
 *
 * Contracts. Every function expects its pointers not to be NULL, except where its entry allows it, and every
 * reversi_position to satisfy reversi_position_is_valid(). Other preconditions are marked. When one is broken, the
 * debug library names it on stderr and aborts; the release library calls the handler, if there is one, and falls back
 * to REVERSI_BROKEN_CONTRACT. Without a handler it names the first broken contract on stderr; REVERSI_LOG_VIOLATIONS in
 * the environment makes that none (0) or all (1).
 * Malformed text and illegal moves are input, not broken contracts: they have statuses.
 */
#ifndef REVERSI_REVERSI_H
#define REVERSI_REVERSI_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define REVERSI_VERSION_MAJOR 2
#define REVERSI_VERSION_MINOR 2
#define REVERSI_VERSION_PATCH 0

#define REVERSI_MAX_SIDE 25
#define REVERSI_MAX_TITLE 511
#define REVERSI_MAX_LOOKAHEAD 12

/** A depth that reaches the end of any game. */
#define REVERSI_MAX_DEPTH 625

/** Room for the turns of any game on 8x8, passes included. */
#define REVERSI_MAX_LINE 128

/** Room for any report, input text or move name, with its NUL. */
#define REVERSI_MAX_TEXT 4096

#ifndef REVERSI_API
#ifdef __GNUC__
#define REVERSI_API __attribute__((visibility("default")))
#else
#define REVERSI_API
#endif
#endif

/* The structs keep their layout under a #pragma pack that the program has left open. */
#pragma pack(push, 8)

#ifdef __cplusplus
extern "C" {
#endif

/* Each kind of constant is an int, whose size no compiler flag changes. Later releases may add values. */

/* ---- Statuses and the version ---- */

typedef int reversi_status;
enum {
  REVERSI_OK = 0,
  REVERSI_END_OF_INPUT = 1,
  REVERSI_MALFORMED = 2,
  REVERSI_READ_FAILED = 3,
  REVERSI_OUT_OF_MEMORY = 4,
  REVERSI_BUFFER_TOO_SMALL = 5,
  REVERSI_ILLEGAL_MOVE = 6,
  REVERSI_GAME_OVER = 7,
  REVERSI_STOPPED = 8,      /**< By a time limit or a cancellation. */
  REVERSI_SYSTEM_ERROR = 9, /**< A thread could not be started. */
  REVERSI_BROKEN_CONTRACT = 10
};

/** A few words of English for any number, never NULL. */
REVERSI_API const char* reversi_status_text(reversi_status status);

/** The version of the library that is running, such as "2.0.0". */
REVERSI_API const char* reversi_version(void);

/* ---- Broken contracts, here and in <reversi/skeleton.h> ---- */

typedef int reversi_contract_kind;
enum { REVERSI_PRECONDITION = 0, REVERSI_POSTCONDITION = 1 };

/** The strings last as long as the library is loaded. */
typedef struct reversi_violation {
  reversi_contract_kind kind;
  const char* function;
  const char* condition;
  const char* file;
  int line;
} reversi_violation;

/**
 * Runs on the thread that broke the contract. It returns or ends the process; it must not throw or longjmp. It may call
 * the library, and is not called again for a contract that it breaks itself.
 */
typedef void (*reversi_violation_handler)(const reversi_violation* violation, void* context);

/** 1 in the debug library, which aborts once the handler has returned; 0 in the release library. */
REVERSI_API int reversi_contracts_abort(void);

/**
 * Installs `handler` for the whole process; NULL removes it. `context` may be NULL. Another thread may still be inside
 * the previous handler when this returns.
 */
REVERSI_API void reversi_set_violation_handler(reversi_violation_handler handler, void* context);

/**
 * For a handler, with the pointer that it was given: the values involved, such as "row = 8, board->nRows = 8". The text
 * lasts until the handler returns. It is empty if there are none, for any other violation, and as the fallback.
 */
REVERSI_API const char* reversi_violation_values(const reversi_violation* violation);

/** A ready handler. It writes one line to `stream`, a FILE* or NULL for stderr. The fallback writes nothing. */
REVERSI_API void reversi_log_violation(const reversi_violation* violation, void* stream);

/* ---- Positions and the rules ---- */

typedef int reversi_cell;
enum { REVERSI_EMPTY = 0, REVERSI_BLACK = 1, REVERSI_WHITE = 2 };

typedef int reversi_start;
enum {
  REVERSI_START_1883 = 0,   /**< An empty board; the first four moves fill the centre and capture nothing. */
  REVERSI_START_OTHELLO = 1 /**< Four discs, with White on d4 and e5. */
};

/** A plain value: copy it, keep it, or zero one and fill it in yourself. */
typedef struct reversi_position {
  int columns;
  int rows;
  reversi_cell mover;
  /** The moves still to be placed in the centre under the 1883 rules; otherwise 0. */
  int opening_moves;
  /** A reversi_cell by row, then column. Cells beyond the edge are never read. */
  unsigned char cells[REVERSI_MAX_SIDE][REVERSI_MAX_SIDE];
} reversi_position;

/** Counted from 0 at the top left, so "d3" is row 2, column 3. A pass has REVERSI_PASS in both fields. */
typedef struct reversi_move {
  int row;
  int column;
} reversi_move;
enum { REVERSI_PASS = -1 };

/**
 * 1 if both sizes are 1 to 25, the mover is a colour, every cell on the board is a reversi_cell, and `opening_moves` is
 * 0 or, on a board that could hold a game, the number of its empty central cells. Otherwise 0, for NULL too.
 */
REVERSI_API int reversi_position_is_valid(const reversi_position* position);

/**
 * Gives the position in which Black begins a game.
 * @pre `start` is a reversi_start; `columns` and `rows` are even, from 4 to 24.
 */
REVERSI_API reversi_status reversi_start_position(reversi_start start, int columns, int rows,
                                                  reversi_position* position);

/**
 * Lists the cells that the mover may take, in reading order. `moves` may be NULL if `capacity` is 0.
 * @return REVERSI_BUFFER_TOO_SMALL, with `*count` set all the same, if they do not fit.
 */
REVERSI_API reversi_status reversi_legal_moves(const reversi_position* position, reversi_move* moves, size_t capacity,
                                               size_t* count);

/**
 * Plays `move` on `position`. A pass is legal only when the mover has no other move.
 * @return REVERSI_ILLEGAL_MOVE, for a cell off the board too; REVERSI_GAME_OVER if neither side can move.
 */
REVERSI_API reversi_status reversi_play(reversi_position* position, reversi_move move);

/** Sets `*over` to 1 if neither side can move, else to 0. */
REVERSI_API reversi_status reversi_is_over(const reversi_position* position, int* over);

/** Counts each side's discs. */
REVERSI_API reversi_status reversi_count_discs(const reversi_position* position, int* black, int* white);

/**
 * Finds the legal move that captures most, the first of equals in reading order, and the number of discs that it takes.
 * With no legal move that is a pass and 0.
 */
REVERSI_API reversi_status reversi_most_captures(const reversi_position* position, reversi_move* move, int* flips);

/* ---- Reading boards ---- */

typedef int reversi_strictness;
enum {
  REVERSI_READ_DEFAULT = 0, /**< The assignment's format, and what an editor changes invisibly. */
  REVERSI_READ_STRICT = 1,  /**< Exactly the assignment's format. */
  REVERSI_READ_LENIENT = 2  /**< Also lower case, . - _ for empty, "8x8 B", and no empty line between boards. */
};

typedef int reversi_problem;
enum {
  REVERSI_PROBLEM_ENCODING = 1,       /**< A byte-order mark, where this strictness reads none. */
  REVERSI_PROBLEM_LINE_END = 2,       /**< A bare CR; when strict, also CRLF or no final newline. */
  REVERSI_PROBLEM_NUL = 3,            /**< A NUL byte. */
  REVERSI_PROBLEM_LINE_TOO_LONG = 4,  /**< Over 4096 bytes. */
  REVERSI_PROBLEM_MISSING_TITLE = 5,  /**< A size line where the title belongs. */
  REVERSI_PROBLEM_TITLE_TOO_LONG = 6, /**< Over REVERSI_MAX_TITLE bytes. */
  REVERSI_PROBLEM_BAD_SIZE = 7,       /**< The size line is missing, or wrong in anything but its player. */
  REVERSI_PROBLEM_BAD_PLAYER = 8,     /**< The player is missing, or neither B nor W. */
  REVERSI_PROBLEM_BAD_CELL = 9,       /**< A character that is no cell. */
  REVERSI_PROBLEM_ROW_LENGTH = 10,    /**< Something beyond the last column, or a row of the wrong width. */
  REVERSI_PROBLEM_TOO_FEW_ROWS = 11,  /**< Also an empty line that may stand for a missing row. */
  REVERSI_PROBLEM_TOO_MANY_ROWS = 12, /**< A row, even of spaces, where the board's empty line belongs. */
  REVERSI_PROBLEM_EMPTY_LINE = 13     /**< The board's empty line is missing; when strict, also padded or repeated. */
};

/** Its strings are safe for a terminal. Only the library makes one, so later releases may add fields at the end. */
typedef struct reversi_diagnostic {
  uint64_t line;   /**< From 1. */
  uint64_t column; /**< From 1, in bytes. */
  reversi_problem code;
  int is_warning;      /**< Only a lenient reader warns, of a board that may be damaged. */
  const char* message; /**< What was found and what was expected. */
  const char* text;    /**< All of it as the program prints it: the place, the message, the line and a caret. */
} reversi_diagnostic;

typedef struct reversi_reader reversi_reader;

/**
 * Makes a reader of `file`, which stays the caller's to close, after the reader. `name` is copied, for diagnostics.
 * After a good board the stream stands just past its empty line, unless it is UTF-16 or read leniently.
 * @pre `strictness` is a reversi_strictness.
 * @return REVERSI_OUT_OF_MEMORY.
 */
REVERSI_API reversi_status reversi_reader_from_file(FILE* file, const char* name, reversi_strictness strictness,
                                                    reversi_reader** reader);

/** The same for `size` bytes, which are not copied and must outlive the reader. `bytes` may be NULL if `size` is 0. */
REVERSI_API reversi_status reversi_reader_from_buffer(const void* bytes, size_t size, const char* name,
                                                      reversi_strictness strictness, reversi_reader** reader);

/** `reader` may be NULL. */
REVERSI_API void reversi_reader_destroy(reversi_reader* reader);

/**
 * Reads the next board. It never runs out of memory, and a read that a signal interrupts is resumed.
 * @return REVERSI_END_OF_INPUT; REVERSI_READ_FAILED, with errno set the first time, and from then on; or
 *         REVERSI_MALFORMED with a diagnostic, after which another call goes on from the next title.
 */
REVERSI_API reversi_status reversi_reader_next(reversi_reader* reader, reversi_position* position);

/** The title of the board just read, or "" if none was. It lasts until the next read. The fallback is "". */
REVERSI_API const char* reversi_reader_title(const reversi_reader* reader);

/**
 * The error of the last read, or its warning if it gave a board, or NULL. It lasts until the next read.
 * The fallback is NULL.
 */
REVERSI_API const reversi_diagnostic* reversi_reader_diagnostic(const reversi_reader* reader);

/* ---- Searching ---- */

/**
 * Settings for searches, and the means to cancel them. Many searches may use one at the same time.
 * A function that takes a `const reversi_search*` also takes NULL, for the defaults.
 */
typedef struct reversi_search reversi_search;

/**
 * Makes the defaults: one thread, a table of at most 64 MB, no time limit.
 * @return REVERSI_OUT_OF_MEMORY.
 */
REVERSI_API reversi_status reversi_search_create(reversi_search** search);

/** `search` may be NULL. */
REVERSI_API void reversi_search_destroy(reversi_search* search);

/**
 * Sets the threads of each solve, and of the solve with which an analysis may end.
 * @pre `threads` is 1 to 256.
 */
REVERSI_API reversi_status reversi_search_set_threads(reversi_search* search, int threads);

/**
 * Caps the memory of the table of each solve or analysis. A position with many empty cells asks for all of it.
 * @pre `bytes` is at least 2^20.
 */
REVERSI_API reversi_status reversi_search_set_table_bytes(reversi_search* search, size_t bytes);

/**
 * Limits the time of each solve or analysis; 0 removes the limit.
 * @pre `seconds` is 0 to 1e9.
 */
REVERSI_API reversi_status reversi_search_set_time_limit(reversi_search* search, double seconds);

/**
 * While `cancelled` is not 0, searches with these settings stop within moments. Unlike the other setters, this one may
 * be called while they run, from any thread or a signal handler.
 */
REVERSI_API reversi_status reversi_search_set_cancelled(reversi_search* search, int cancelled);

/**
 * Finds the move of the assignment's player, or a pass if that is forced. Lookahead 1 leaves the mover most discs, and
 * lookahead N most discs after the opponent's own lookahead N-1 answer.
 * @pre `lookahead` is 1 to REVERSI_MAX_LOOKAHEAD.
 * @return REVERSI_GAME_OVER, REVERSI_STOPPED or REVERSI_OUT_OF_MEMORY.
 */
REVERSI_API reversi_status reversi_lookahead_move(const reversi_position* position, int lookahead,
                                                  const reversi_search* search, reversi_move* move);

typedef struct reversi_solution {
  /** Bounds on the mover's final margin under best play, empty cells going to the winner. Equal once it is solved. */
  int lower;
  int upper;
  /** 0 if the game is over, or the solve was stopped before it had a move. */
  int has_move;
  /** It achieves at least `lower`, and may be a pass. */
  reversi_move move;
  uint64_t nodes;
} reversi_solution;

/**
 * Solves a position of any size exactly. Each empty cell multiplies the time by two to three. With more than 64 of them
 * it works on a thread of its own, for the sake of the stack.
 * @return REVERSI_STOPPED, with `*solution` set to what was proved; REVERSI_OUT_OF_MEMORY; REVERSI_SYSTEM_ERROR.
 */
REVERSI_API reversi_status reversi_solve(const reversi_position* position, const reversi_search* search,
                                         reversi_solution* solution);

typedef struct reversi_analysis {
  /** The best move found, which may be a pass. */
  reversi_move move;
  /** The mover's final margin in discs, empty cells going to the winner. */
  int score;
  /** 1 if the score and the line are proved; 0 if they are estimates, which a later release may improve. */
  int exact;
  /**
   * The moves looked ahead, passes not counted; a stopped search may have seen one more on its best line. Beyond 6,
   * a search of 8x8 leaves out unlikely lines. For an exact result, the number of empty cells.
   */
  int depth;
  /** The play expected, starting with `move`: from 1 to REVERSI_MAX_LINE turns. */
  int line_length;
  reversi_move line[REVERSI_MAX_LINE];
  uint64_t nodes;
} reversi_analysis;

/**
 * Finds a strong move in a position of any size. It looks further and further ahead until it reaches `depth`, the time
 * limit of `search` or an exact result, so give REVERSI_MAX_DEPTH to go by time alone. Running out of time is no
 * failure. With one thread and no time limit, it gives the same on every platform. If it may look more than 32 moves
 * ahead it works on a thread of its own, for the sake of the stack.
 * @pre `depth` is 1 to REVERSI_MAX_DEPTH.
 * @post The line is legal. Without a time limit, the result is exact if `depth` is at least the number of empty cells.
 * @return REVERSI_GAME_OVER; REVERSI_STOPPED if it was cancelled, with `*analysis` set to the best that it had found;
 *         REVERSI_OUT_OF_MEMORY; REVERSI_SYSTEM_ERROR.
 */
REVERSI_API reversi_status reversi_analyze(const reversi_position* position, int depth, const reversi_search* search,
                                           reversi_analysis* analysis);

/* ---- Games ---- */

/** A history of turns, passes included. Turn 0 is the start. */
typedef struct reversi_game reversi_game;

/**
 * Starts a game. One seed gives one game on every platform, the same as `reversi play --seed`.
 * @pre As for reversi_start_position().
 * @return REVERSI_OUT_OF_MEMORY.
 */
REVERSI_API reversi_status reversi_game_create(reversi_start start, int columns, int rows, uint64_t seed,
                                               reversi_game** game);

/** `game` may be NULL. */
REVERSI_API void reversi_game_destroy(reversi_game* game);

/**
 * Plays the caller's move.
 * @return As reversi_play(), or REVERSI_OUT_OF_MEMORY.
 */
REVERSI_API reversi_status reversi_game_play(reversi_game* game, reversi_move move);

/**
 * Lets the computer take one turn: at random with lookahead 0, else as reversi_lookahead_move().
 * @pre `lookahead` is 0 to REVERSI_MAX_LOOKAHEAD.
 * @return REVERSI_GAME_OVER, REVERSI_STOPPED or REVERSI_OUT_OF_MEMORY.
 */
REVERSI_API reversi_status reversi_game_play_turn(reversi_game* game, int lookahead, const reversi_search* search);

/** Counts the turns taken. */
REVERSI_API reversi_status reversi_game_turns(const reversi_game* game, int* turns);

/**
 * Gives the position just after `turn`.
 * @pre `turn` is 0 to the turns taken.
 */
REVERSI_API reversi_status reversi_game_position(const reversi_game* game, int turn, reversi_position* position);

/**
 * Gives the move made at `turn`.
 * @pre `turn` is 1 to the turns taken.
 */
REVERSI_API reversi_status reversi_game_move(const reversi_game* game, int turn, reversi_move* move);

/**
 * Takes the game back to just after `turn`, its random state too. It never runs out of memory.
 * @pre `turn` is 0 to the turns taken.
 */
REVERSI_API reversi_status reversi_game_rewind(reversi_game* game, int turn);

/* ---- Printing ----
 *
 * Each function writes text and a NUL into `buffer`, which may be NULL if `capacity` is 0. It sets `*length`, unless
 * `length` is NULL, to the length without the NUL. Each may return REVERSI_OUT_OF_MEMORY, or REVERSI_BUFFER_TOO_SMALL
 * with `*length` set all the same. A title that no board file could hold, being over REVERSI_MAX_TITLE bytes, starting
 * with a byte-order mark or holding CR or LF, gives REVERSI_MALFORMED.
 */

/** Prints what the program prints for a board: the title, the grid, reversi_most_captures() and the divider. */
REVERSI_API reversi_status reversi_print_report(const reversi_position* position, const char* title, char* buffer,
                                                size_t capacity, size_t* length);

/** Prints the board as input that REVERSI_READ_STRICT reads. That format has no place for `opening_moves`. */
REVERSI_API reversi_status reversi_print_input(const reversi_position* position, const char* title, char* buffer,
                                               size_t capacity, size_t* length);

/**
 * Prints a move as "d3" or "pass".
 * @pre `move` is a pass or a cell of the largest board.
 */
REVERSI_API reversi_status reversi_print_move(reversi_move move, char* buffer, size_t capacity, size_t* length);

#ifdef __cplusplus
}
#endif

#pragma pack(pop)

#endif
