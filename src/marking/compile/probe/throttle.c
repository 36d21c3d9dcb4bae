/* Linked with the probe, and with a solution that pauses or whose functions print or recur, in place of the C library's
 * functions. It lets the start of each trace through, which spoils the layout just as the whole would, and drops the
 * rest. */

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_TRACE = 40, DEEPEST_RECURSION = 10000 };

static int depth;
static int level;
static int traced; /* Calls from inside those functions since the program last printed on stdout from outside them. */

/* The checker writes calls of these into the functions. */
int probe_arrive(void) { return ++depth; }
void probe_leave(const int* own_depth) { depth = *own_depth - 1; }
int probe_descend(void) {
  static volatile int* volatile nowhere;
  /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it is meant to crash, as a full stack would. */
  return ++level > DEEPEST_RECURSION ? *nowhere : level;
}
void probe_ascend(const int* own_level) { level = *own_level - 1; }

/* A pause changes no answer, and one in each of a million calls would hold a class up. */
__attribute__((weak)) unsigned sleep(void) { return 0; }
__attribute__((weak)) int usleep(void) { return 0; }
__attribute__((weak)) int nanosleep(void) { return 0; }

static int print(FILE* stream, const char* format, va_list arguments) {
  if (depth == 0 && stream == stdout) traced = 0;
  if (depth > 0 && (stream == stdout || stream == stderr)) {
    if (traced == LONGEST_TRACE) return 1;
    ++traced;
  }
  return vfprintf(stream, format, arguments);
}

__attribute__((weak)) int printf(const char* format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = print(stdout, format, arguments);
  va_end(arguments);
  return count;
}

__attribute__((weak)) int fprintf(FILE* stream, const char* format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = print(stream, format, arguments);
  va_end(arguments);
  return count;
}
