#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "marking/gradebook/marked.h"
#include "support/launch/sandbox.h"

namespace reversi::marking::gradebook {

/// Where the submissions, the rubric or the gradebook are not given, those of the last run into `out` count.
struct ClassJob {
  std::vector<std::string> submissions;
  std::string out;
  std::optional<Rubric> rubric;
  std::string gradebook;  ///< The path of a platform's export.
  std::string column;
  bool replaces_class = false;  ///< Those who are not among the submissions are dropped.
  SandboxMode sandbox = SandboxMode::kOn;
  int jobs = 1;
};

struct ClassOutcome {
  Gradebook book;
  std::string index_file;
  std::size_t unchanged = 0;  ///< Submissions whose facts were kept from an earlier run.
  std::vector<std::string> warnings;
};

/// Marks everyone and writes the output folder. Throws Failure or Interrupted, and keeps what was done by then. A
/// fault in a file of the marker's is found before anything is written.
[[nodiscard]] ClassOutcome mark_class(const ClassJob& job);

}  // namespace reversi::marking::gradebook
