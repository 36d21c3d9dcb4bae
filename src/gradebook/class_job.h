#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "check/run/sandbox.h"
#include "gradebook/marked.h"
#include "marking/score/rubric.h"

namespace reversi::gradebook {

struct ClassJob {
  std::vector<std::string> submissions;
  std::string out;
  check::Rubric rubric;
  check::SandboxMode sandbox = check::SandboxMode::kAuto;
  int jobs = 1;
};

struct ClassOutcome {
  Gradebook book;
  std::string index_file;
  std::size_t unchanged = 0;  ///< Submissions whose facts were kept from an earlier run.
};

/// Marks everyone and writes the output folder. Throws Failure or check::Interrupted, and keeps what was done by then.
[[nodiscard]] ClassOutcome mark_class(const ClassJob& job);

}  // namespace reversi::gradebook
