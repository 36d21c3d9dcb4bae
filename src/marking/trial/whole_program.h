#pragma once

// Runs a solution as a program, on the boards of the tests.

#include <span>
#include <string>

#include "checker/judge/options.h"
#include "checker/judge/test_case.h"
#include "marking/compile/build_directory.h"

namespace reversi::marking {

/// Returns the result of a program that cannot be built.
[[nodiscard]] checker::Result unbuilt(std::span<const checker::TestCase> tests, std::string problem,
                                      std::string details);

struct ProgramRun {
  checker::Result result;
  Build build = Build::kDebug;
};

/// Runs and explains one program that was built in the directory.
[[nodiscard]] checker::Result try_executable(const Executable& program, const BuildDirectory& directory,
                                             std::span<const checker::TestCase> tests,
                                             const checker::JudgeOptions& options);

/// Returns the result of the build that does worse.
[[nodiscard]] ProgramRun try_whole_program(const BuildDirectory& directory, std::span<const checker::TestCase> tests,
                                           const checker::JudgeOptions& options);

/// Returns the small boards and a sample of the large ones, which take long under the sanitizers.
[[nodiscard]] std::string memory_input_of(std::span<const checker::TitledBoard> suite);

}  // namespace reversi::marking
