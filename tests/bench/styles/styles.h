#pragma once

// What the benchmarks of feedback share: one right solution in each of three styles, and a clock.

#include <sys/resource.h>

#include <string>
#include <string_view>

#include "helpers/paths.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::test {

struct StyledSolution {
  /// "plain", "tables" or "longhand".
  explicit StyledSolution(std::string_view style) : whole(read_file(source_path("tests/bench/plain.c"))) {
    const std::size_t start = whole.find("static boolean onBoard");
    const std::size_t length = whole.find("int numAllReverse") - start;
    rules = whole.substr(start, length);
    if (style == "plain") return;
    rules = read_file(source_path(formatted("tests/bench/styles/{}.inc", style)));
    whole.replace(start, length,
                  rules + "#define onBoard(b, r, c) (r >= 0 && r < b->nRows && c >= 0 && c < b->nColumns)\n");
  }

  std::string whole;
  std::string rules;  ///< The part that a student writes.
};

/// Of this process and of the children that have ended.
inline double processor_seconds() {
  double seconds = 0;
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime})
      seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  }
  return seconds;
}

}  // namespace reversi::test
