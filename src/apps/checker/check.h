#pragma once

// `reversi check` has one command line and one help, but two programs carry it out.

#include <optional>
#include <string>
#include <vector>

#include "apps/parser/command.h"
#include "checker/job.h"

namespace reversi::checker {

enum class Report { kText, kJson, kCsv, kJunit, kGradescope };

struct CheckRequest {
  Job job;
  Report report = Report::kText;
  std::optional<int> points;
  std::optional<std::string> save;
  std::vector<std::string> sources;
  std::optional<std::string> rubric;
  bool prints_rubric = false;

  /// The marking program alone holds the compiler's driver, the rubric and the sandbox.
  [[nodiscard]] bool is_for_marking() const {
    return !sources.empty() || rubric || prints_rubric || job.sandbox != SandboxMode::kOff;
  }
};

[[nodiscard]] CheckRequest parse_check(Command& command);

/// Runs the job, prints the report and returns the exit code.
[[nodiscard]] int carry_out(CheckRequest request);

}  // namespace reversi::checker
