#pragma once

// Judges a program board by board.

#include <span>
#include <string>
#include <vector>

#include "checker/judge/options.h"
#include "checker/judge/test_case.h"
#include "checker/judge/trial.h"

namespace reversi::checker {

/// This records how a program did, with all that explained() needs to say why.
struct Judgement {
  Result result;                  ///< It has no name, problem or details yet.
  std::vector<Trial> first_runs;  ///< One for each test.
  TimeLimits rerun_limits;
  bool fails_on_empty_input = false;
};

/// Runs all the tests. After a run that breaks off, it finds the board to blame and goes on from the next.
[[nodiscard]] Judgement judge_program(const Executable& program, std::span<const TestCase> tests,
                                      const JudgeOptions& options);

/// Throws Failure unless the path names a file that may be run.
void require_program(const std::string& path);

}  // namespace reversi::checker
