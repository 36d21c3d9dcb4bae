#pragma once

// Finds the smallest input on which a program fails as it did on a test.

#include <optional>

#include "checker/boards/shrink.h"
#include "checker/judge/program.h"

namespace reversi::checker {

/// What is known of a program that has failed a test.
struct FailedTest {
  const Executable& program;
  const TestCase& test;
  const InputResult& outcome;
  const Trial& first_run;
  TimeLimits limits;  ///< These apply to each board of a further run.
  bool fails_on_empty_input;

  /// If this is true, the example must show a wrong move, and not just a wrong layout.
  [[nodiscard]] bool wants_wrong_move() const {
    return program.is_submission && outcome.found + outcome.declined < outcome.boards;
  }
};

struct Reproduction {
  std::size_t index = 0;              ///< The search began at this board of the test.
  std::optional<TitledBoard> blamed;  ///< This is that board, unless the fault may lie before it.
  Example example;                    ///< Empty if no small input fails.
  Trial trial;                        ///< The run on the example.
  bool ran_out_of_time = false;
};

/// Runs the program many times.
[[nodiscard]] Reproduction reproduce(const FailedTest& failure, const JudgeOptions& options);

}  // namespace reversi::checker
