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

#include "detail/layout_mark.h"

#ifdef REVERSI_WIDE_BOARD
#include "detail/wide_names.h"
#define REVERSI_OWN_LAYOUT reversi_has_wide_board
#define REVERSI_OTHER_WIDTH 8
#define REVERSI_OTHER_WIDTH_ADVICE "GameBoard has state[26][8]: compile without -DREVERSI_WIDE_BOARD"
#else
#define REVERSI_OWN_LAYOUT reversi_has_narrow_board
#define REVERSI_OTHER_WIDTH 26
#define REVERSI_OTHER_WIDTH_ADVICE "GameBoard has state[26][26]: compile with -DREVERSI_WIDE_BOARD"
#endif

/* If one of these is missing, the compiler quotes its line. */
#define REVERSI_BOARD GameBoard /* Declare the assignment's typedef above main(), in the same file or a header. */
#define REVERSI_BOOLEAN boolean /* Keep the assignment's typedef, and the functions that return it. */

#define REVERSI_HAS_FIELD(field, ints_before, bytes)                          \
  (__builtin_offsetof(REVERSI_BOARD, field) == (ints_before) * sizeof(int) && \
   sizeof(((REVERSI_BOARD*)0)->field) == (bytes))

#define REVERSI_HAS_INT(field, ints_before)              \
  (REVERSI_HAS_FIELD(field, ints_before, sizeof(int)) && \
   __builtin_classify_type(((REVERSI_BOARD*)0)->field) != __builtin_classify_type(0.0))

#define REVERSI_HAS_WIDTH(columns)                                                            \
  (REVERSI_HAS_INT(nColumns, 0) && REVERSI_HAS_INT(nRows, 1) && REVERSI_HAS_INT(player, 2) && \
   REVERSI_HAS_INT(state[0][0], 3) && REVERSI_HAS_FIELD(state[0], 3, sizeof(int[columns])) && \
   REVERSI_HAS_FIELD(title, 3 + 26 * (columns), 512) &&                                       \
   sizeof(REVERSI_BOARD) == sizeof(int[3 + 26 * (columns)]) + 512)

/* Under -std=c99, glibc has a macro of this name that drops the message. The empty word keeps it from expanding. */
#define REVERSI_NOTHING
#define REVERSI_REQUIRE(condition, message) __extension__ _Static_assert REVERSI_NOTHING(condition, message)

/* This header is read before the typedef, so the checks wait for main(), which comes after it. The type that stands
 * before `main` goes to a function that is never defined, and is taken back from there. The width is kept as the size
 * of an array, since that may be declared twice, and keeps the compiler's message short.
 * A function that returns a bool sets only one byte of the int that the library reads. */
#define main                                                                                                           \
  reversi_type_of_main(void);                                                                                          \
  extern char reversi_width[REVERSI_HAS_WIDTH(8) ? 8 : REVERSI_HAS_WIDTH(26) ? 26 : 1];                                \
  REVERSI_REQUIRE(sizeof reversi_width != REVERSI_OTHER_WIDTH, REVERSI_OTHER_WIDTH_ADVICE);                            \
  REVERSI_REQUIRE(sizeof reversi_width != 1, "GameBoard must be as in the assignment, with state[26][8] or [26][26]"); \
  REVERSI_REQUIRE(NONE == 0 && BLACK == 1 && WHITE == 2, "NONE, BLACK and WHITE must be 0, 1 and 2");                  \
  REVERSI_REQUIRE(sizeof(REVERSI_BOOLEAN) == sizeof(int), "boolean must be an enum or int, not bool or char");         \
  REVERSI_MARK_LAYOUT(REVERSI_OWN_LAYOUT)                                                                              \
  __typeof__(reversi_type_of_main()) main

#endif
