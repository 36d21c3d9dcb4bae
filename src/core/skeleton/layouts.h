#pragma once

// The library holds the nine functions once for each layout of GameBoard. If one file of a program has the assignment's
// typedef and another includes <reversi/skeleton.h>, the linker joins them, and each misreads the other's boards.

#include <atomic>

namespace reversi {

/// The values are bits, so that a number can hold a set of layouts.
enum Layout : unsigned { kNarrowLayout = 1, kWideLayout = 2 };

extern std::atomic<unsigned> layouts_in_use;

[[gnu::cold]] void start_using(Layout layout);

/// Says on stderr, once, if the program also has a file with the other layout.
inline void note_use_of(Layout layout) {
  if ((layouts_in_use.load(std::memory_order_relaxed) & layout) == 0) start_using(layout);
}

}  // namespace reversi
