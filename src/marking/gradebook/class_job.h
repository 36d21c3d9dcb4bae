#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "marking/gather.h"
#include "marking/gradebook/marked.h"
#include "support/launch/sandbox.h"

namespace reversi::marking::gradebook {

/// What a class needs of a Gatherer.
struct GatherBackend {
  std::string fingerprint;
  std::function<void(std::size_t, int, const Gatherer::Load&, const Gatherer::Take&)> gather_each;
};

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
  std::optional<GatherBackend> backend;  ///< In place of the C compiler.
  std::function<void()> before_write;    ///< See OutputFolder.
};

struct ClassOutcome {
  Gradebook book;
  std::string index_file;
  std::size_t unchanged = 0;  ///< Submissions whose facts were kept from an earlier run.
  std::vector<std::string> warnings;
};

/// Reads all that the marker has given, commits the record, and then brings the rest of the folder into line with it.
/// Throws Failure or Interrupted: before the commit nothing has changed, and after it the next run finishes the job.
[[nodiscard]] ClassOutcome mark_class(const ClassJob& job);

}  // namespace reversi::marking::gradebook
