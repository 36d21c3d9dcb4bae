/* What <reversi/skeleton.h> needs to give GameBoard two layouts, and to suit every version of C. Include that one. */
#ifndef REVERSI_DETAIL_LAYOUT_H
#define REVERSI_DETAIL_LAYOUT_H

/* POSIX has a LINE_MAX of its own. Including it first stops a later <limits.h> from redefining ours. */
#include <limits.h>
#undef LINE_MAX

#include "layout_mark.h"

/* The struct is then ours, and leaves <reversi/legacy.h> nothing to check. */
#ifdef REVERSI_LEGACY_H
#undef main
#endif

#if defined(REVERSI_NARROW_BOARD) && defined(REVERSI_WIDE_BOARD)
#error "Define only one of REVERSI_NARROW_BOARD and REVERSI_WIDE_BOARD"
#endif

#ifdef REVERSI_NARROW_BOARD
#define REVERSI_LAYOUT reversi_narrow_board
#define REVERSI_STATE_COLUMNS PLAY_BOARD_COLUMNS
REVERSI_MARK_LAYOUT(reversi_has_narrow_board)
#else
#define REVERSI_LAYOUT reversi_wide_board
#define REVERSI_STATE_COLUMNS MAX_BOARD_COLUMNS
REVERSI_MARK_LAYOUT(reversi_has_wide_board)
#endif

/* An assembler name changes the symbol alone, where a macro would also change __func__ and the compiler's messages. */
#if defined(REVERSI_NARROW_BOARD)
#define REVERSI_SYMBOL(name)
#elif defined(__GNUC__)
#define REVERSI_QUOTE(text) #text
#define REVERSI_QUOTE_VALUE(macro) REVERSI_QUOTE(macro)
#define REVERSI_SYMBOL(name) __asm__(REVERSI_QUOTE_VALUE(__USER_LABEL_PREFIX__) "reversi_wide_" #name)
#else
#define REVERSI_SYMBOL(name)
#include "wide_names.h"
#endif

#if defined(__STDC_VERSION__) && __STDC_VERSION__ > 201710L
#include <stdbool.h>
#elif !defined(__cplusplus) && !defined(true)
enum { false, true };
#endif

#ifndef REVERSI_API
#ifdef __GNUC__
#define REVERSI_API __attribute__((visibility("default")))
#else
#define REVERSI_API
#endif
#endif

#endif
