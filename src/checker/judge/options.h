#pragma once

#include "checker/boards/titled_board.h"
#include "checker/compare/comparison.h"
#include "support/io/terminal.h"

namespace reversi::checker {

struct JudgeOptions {
  static constexpr double kBudgetInTimeouts = 3;

  CompareMode mode;
  double timeout = 5;                           ///< Seconds for one run.
  double budget = kBudgetInTimeouts * timeout;  ///< Seconds that one program may spend in hangs and in running again.
  Size limit = kLargestSize;                    ///< Larger boards are left out.
  bool may_have_narrow_array = true;            ///< False once the solution's GameBoard has been measured.
  int most_explained = 10;
  Painter paint;
};

}  // namespace reversi::checker
