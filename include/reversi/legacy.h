/**
 * Links a program that has its own GameBoard, as the assignment's skeleton has, without an edit. For gcc and clang:
 *
 *     cc -std=gnu11 -include reversi/legacy.h reversi.c libreversi.a
 *
 * A linker cannot see a typedef, so it would join any struct to the library's functions, which would then misread it.
 * With this header the program compiles only if its struct is one that the library knows: the assignment's, with
 * state[26][8], or under -DREVERSI_WIDE_BOARD the same with state[26][26]. Give every file the same flags.
 */
#ifndef REVERSI_LEGACY_H
#define REVERSI_LEGACY_H

/* Nothing of the C library is included: that would come before the program's own feature macros and its LINE_MAX. */

#ifdef REVERSI_WIDE_BOARD
#include "detail/wide_names.h"
#define REVERSI_OTHER_WIDTH 8
#define REVERSI_OTHER_WIDTH_ADVICE "GameBoard has state[26][8]: compile without -DREVERSI_WIDE_BOARD"
#else
#define REVERSI_OTHER_WIDTH 26
#define REVERSI_OTHER_WIDTH_ADVICE "GameBoard has state[26][26]: compile with -DREVERSI_WIDE_BOARD"
#endif

#define REVERSI_HAS_FIELD(field, ints_before, bytes) \
  (__builtin_offsetof(GameBoard, field) == (ints_before) * sizeof(int) && sizeof(((GameBoard*)0)->field) == (bytes))

#define REVERSI_HAS_WIDTH(columns)                                                                              \
  (REVERSI_HAS_FIELD(nColumns, 0, sizeof(int)) && REVERSI_HAS_FIELD(nRows, 1, sizeof(int)) &&                   \
   REVERSI_HAS_FIELD(player, 2, sizeof(int)) && REVERSI_HAS_FIELD(state[0][0], 3, sizeof(int)) &&               \
   REVERSI_HAS_FIELD(state[0], 3, sizeof(int[columns])) && REVERSI_HAS_FIELD(title, 3 + 26 * (columns), 512) && \
   sizeof(GameBoard) == sizeof(int[3 + 26 * (columns)]) + 512)

/* Under -std=c99, glibc has a macro of this name that drops the message. The empty word keeps it from expanding. */
#define REVERSI_NOTHING
#define REVERSI_REQUIRE(condition, message) __extension__ _Static_assert REVERSI_NOTHING(condition, message)

/* This header is read before the typedef, so the checks wait for main(), which comes after it. The type that stands
 * before `main` goes to a function that is never defined, and is taken back from there. The width is kept as the size
 * of an array, since that may be declared twice, and keeps the compiler's message short. */
#define main(...)                                                                                                      \
  reversi_type_of_main(void);                                                                                          \
  extern char reversi_width[REVERSI_HAS_WIDTH(8) ? 8 : REVERSI_HAS_WIDTH(26) ? 26 : 1];                                \
  REVERSI_REQUIRE(sizeof reversi_width != REVERSI_OTHER_WIDTH, REVERSI_OTHER_WIDTH_ADVICE);                            \
  REVERSI_REQUIRE(sizeof reversi_width != 1, "GameBoard must be as in the assignment, with state[26][8] or [26][26]"); \
  REVERSI_REQUIRE(NONE == 0 && BLACK == 1 && WHITE == 2, "NONE, BLACK and WHITE must be 0, 1 and 2");                  \
  __typeof__(reversi_type_of_main()) main(__VA_ARGS__)

#endif
