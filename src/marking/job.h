#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/judge/outputs.h"
#include "support/launch/sandbox.h"
#include "marking/report/row.h"

namespace reversi::check {

/// One `reversi check`. It names programs, sources or saved output; with none, it checks this program's own output.
struct Job {
  std::vector<std::string> files;  ///< INPUT and EXPECTED, INPUT, a folder, or nothing for the built-in suite.
  std::vector<std::string> programs;
  std::vector<std::string> sources;
  std::optional<std::string> actual;
  ReadingRules rules;
  MarkOptions options;
  Rubric rubric;
  SandboxMode sandbox = SandboxMode::kOn;
  int jobs = 1;
  Narrator narrate;
};

struct Findings {
  std::vector<Row> rows;  ///< Empty if a malformed input left nothing to go by, or after an interrupt.
  bool malformed_input = false;

  [[nodiscard]] bool all_well() const;
};

/// Prints warnings and progress to stderr. Throws Failure for wrong usage, a file that cannot be read, or nothing to
/// compare.
[[nodiscard]] Findings run_job(Job job);

}  // namespace reversi::check
