#pragma once

#include <span>

#include "checker/judge/program.h"

namespace reversi::checker {

/// Returns the result, with its worst failure shrunk to the smallest input that fails in the same way, and
/// explained. For a submission a wrong move goes before its layout. This runs the program many more times.
[[nodiscard]] Result explained(const Judgement& judgement, const Executable& program, std::span<const TestCase> tests,
                               const JudgeOptions& options);

}  // namespace reversi::checker
