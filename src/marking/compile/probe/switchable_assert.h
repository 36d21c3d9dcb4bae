/* This takes the place of <assert.h> on Linux, so that one build of a solution serves both with and without NDEBUG.
 * The environment variable PROBE_NDEBUG then switches the assertions off, and their conditions are not evaluated. */

#include_next <assert.h>

#ifndef REVERSI_PROBE_ASSERT_H
#define REVERSI_PROBE_ASSERT_H

__attribute__((weak)) int probe_ndebug;

/* Including <stdlib.h> would take names from the solution. */
char* probe_getenv(const char*) __asm__("getenv");

__attribute__((constructor)) static void probe_read_ndebug(void) { probe_ndebug = probe_getenv("PROBE_NDEBUG") != 0; }

#endif

#undef assert
#define assert(test) (probe_ndebug || (test) ? (void)0 : __assert_fail(#test, __FILE__, __LINE__, __func__))
