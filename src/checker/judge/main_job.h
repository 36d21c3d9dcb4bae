#pragma once

#include <span>
#include <string>

#include "checker/judge/outputs.h"

namespace reversi::checker {

/// Runs the `reversi` at `path` on each input, as `reversi < INPUT` would, and compares what it prints. A broken
/// contract fails the input even if the fallback hid it. Call prepare_to_run_programs() first.
/// Throws Failure if the program cannot be started.
[[nodiscard]] Result check_main_job(const std::string& path, std::span<const TestCase> tests,
                                    const JudgeOptions& options, const ReportWriter& write_report);

}  // namespace reversi::checker
