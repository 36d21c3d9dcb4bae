#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "gradebook/marked.h"
#include "launch/sandbox.h"
#include "marking/score/rubric.h"

namespace reversi::gradebook {

struct ClassJob {
  std::vector<std::string> submissions;
  std::string out;
  check::Rubric rubric;
  SandboxMode sandbox = SandboxMode::kOn;
  int jobs = 1;
};

struct ClassOutcome {
  Gradebook book;
  std::string index_file;
  std::size_t unchanged = 0;  ///< Submissions whose facts were kept from an earlier run.
};

/// Marks everyone and writes the output folder. Throws Failure or Interrupted, and keeps what was done by then.
[[nodiscard]] ClassOutcome mark_class(const ClassJob& job);

}  // namespace reversi::gradebook
