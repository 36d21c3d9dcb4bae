#include "core/skeleton/layouts.h"

#include <cstdint>
#include <cstdio>
#include <initializer_list>

#ifdef __ELF__
// These references are weak, so they pull nothing from the static library, and are null if nothing defines them.
#define REVERSI_TAKING_A_BOARD(prefix)                                                                              \
  prefix##checkstate, prefix##canPlayAt, prefix##numAllReverse, prefix##numReverseDirection, prefix##readGameBoard, \
      prefix##printBoard
using AnyFunction = void();
extern "C" {
[[gnu::weak, gnu::visibility("default")]] AnyFunction REVERSI_TAKING_A_BOARD(), REVERSI_TAKING_A_BOARD(reversi_wide_);
// The linker defines these around the section in which REVERSI_REPLACEABLE puts the library's own functions.
[[gnu::weak]] AnyFunction __start_reversi_replaceable, __stop_reversi_replaceable;
}
#endif

namespace reversi {
namespace {

/// Only ELF can tell which layouts the program defines functions for. Elsewhere only calls to the library are seen.
unsigned layouts_that_the_program_defines() {
#ifdef __ELF__
  const auto defines_any = [](std::initializer_list<AnyFunction*> functions) {
    const auto address = [](AnyFunction* function) { return reinterpret_cast<std::uintptr_t>(function); };
    bool any = false;
    for (AnyFunction* function : functions) {
      const bool is_ours = address(__start_reversi_replaceable) <= address(function) &&
                           address(function) < address(__stop_reversi_replaceable);
      any = any || (function != nullptr && !is_ours);
    }
    return any;
  };
  return (defines_any({REVERSI_TAKING_A_BOARD()}) ? kNarrowLayout : 0U) |
         (defines_any({REVERSI_TAKING_A_BOARD(reversi_wide_)}) ? kWideLayout : 0U);
#else
  return 0;
#endif
}

}  // namespace

std::atomic<unsigned> layouts_in_use = 0;

void start_using(Layout layout) {
  constexpr unsigned kBoth = kNarrowLayout | kWideLayout;
  const unsigned added = layout | layouts_that_the_program_defines();
  const unsigned before = layouts_in_use.fetch_or(added);
  if (before == kBoth || (before | added) != kBoth) return;
  std::fflush(stdout);
  std::fputs(
      "reversi: error: this program mixes two kinds of GameBoard, so its answers may be wrong: the assignment's, with "
      "state[26][8], and that of <reversi/skeleton.h>, with state[26][26]. Compile every file with "
      "-DREVERSI_NARROW_BOARD, or use the header in all of them\n",
      stderr);
}

}  // namespace reversi
