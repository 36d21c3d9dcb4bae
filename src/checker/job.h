#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "checker/judge/outputs.h"
#include "checker/report/row.h"
#include "support/launch/sandbox.h"

namespace reversi::checker {

/// One `reversi check`. With no programs, saved output or `assess`, it checks the output of `reversi` itself.
struct Job {
  std::vector<std::string> files;  ///< INPUT and EXPECTED, INPUT, outputs, a folder, or none for the built-in suite.
  std::vector<std::string> arguments;  ///< The whole command line after `check`, for suggesting a better one.
  std::string reversi;                 ///< This is the path of the program that the user started.
  std::vector<std::string> programs;
  std::optional<std::string> actual;
  ReadingRules rules;
  JudgeOptions options;
  SandboxMode sandbox = SandboxMode::kOff;
  int jobs = 1;
  ReportWriter write_report;
  /// Gives the rows for subjects that the checker cannot run by itself. An empty list means the built-in suite.
  std::function<std::vector<Row>(std::vector<TestCase>)> assess;

  [[nodiscard]] bool runs_programs() const { return !programs.empty() || assess; }
  [[nodiscard]] bool has_subject() const { return runs_programs() || actual; }
};

struct Findings {
  std::vector<Row> rows;  ///< Empty if a malformed input left nothing to go by, or after an interrupt.
  bool malformed_input = false;
  std::size_t left_out = 0;  ///< Files and folders that look like tests, and were not compared.

  [[nodiscard]] bool all_well() const;
};

/// Prints warnings and progress to stderr. Throws Failure for wrong usage, a file that cannot be read, or nothing to
/// compare.
[[nodiscard]] Findings run_job(const Job& job);

}  // namespace reversi::checker
