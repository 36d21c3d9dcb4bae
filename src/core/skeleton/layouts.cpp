#include "core/skeleton/layouts.h"

#include <cstdint>
#include <cstdio>
#include <initializer_list>

#ifdef __ELF__
// These references are weak, so they pull nothing from the static library, and are null if nothing defines them.
using AnyFunction = void();
extern "C" {
// Our headers define these in the program's files; see <reversi/detail/layout_mark.h>.
[[gnu::weak, gnu::visibility("default")]] extern char reversi_has_narrow_board, reversi_has_wide_board;
[[gnu::weak, gnu::visibility("default")]] AnyFunction checkstate, canPlayAt, numAllReverse, numReverseDirection,
    readGameBoard, printBoard;
// The linker defines these around the section in which REVERSI_REPLACEABLE puts the library's own functions.
[[gnu::weak]] AnyFunction __start_reversi_replaceable, __stop_reversi_replaceable;
}
#endif

namespace reversi {
namespace {

#ifdef __ELF__

bool is_the_programs(AnyFunction* function) {
  const auto address = [](AnyFunction* any) { return reinterpret_cast<std::uintptr_t>(any); };
  return function != nullptr && (address(function) < address(__start_reversi_replaceable) ||
                                 address(function) >= address(__stop_reversi_replaceable));
}

unsigned layouts_of_the_programs_files() {
  bool has_narrow = &reversi_has_narrow_board != nullptr;
  // A file that was compiled without our headers has no mark, but it may define a function under its bare name.
  for (AnyFunction* function : {checkstate, canPlayAt, numAllReverse, numReverseDirection, readGameBoard, printBoard}) {
    has_narrow = has_narrow || is_the_programs(function);
  }
  return (has_narrow ? kNarrowLayout : 0U) | (&reversi_has_wide_board != nullptr ? kWideLayout : 0U);
}

#else

/// Without ELF, only the calls to the library show a layout.
unsigned layouts_of_the_programs_files() { return 0; }

#endif

}  // namespace

std::atomic<unsigned> layouts_in_use = 0;

void start_using(Layout layout) {
  constexpr unsigned kBoth = kNarrowLayout | kWideLayout;
  const unsigned added = layout | layouts_of_the_programs_files();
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
