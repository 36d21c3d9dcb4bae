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

/// A class uses this much of a Gatherer. Tests give one that needs no compiler.
struct GatherBackend {
  std::string fingerprint;
  std::function<void(std::size_t, int, const Gatherer::Load&, const Gatherer::Take&)> gather_each;
};

/// The folder `out` remembers the class, the rubric, the export and the timeout. Each counts unless a job gives
/// another.
struct ClassJob {
  std::vector<std::string> submissions;
  std::string out;
  std::string rubric;     ///< This is the path of a rubric.
  std::string gradebook;  ///< This is the path of a platform's export.
  std::string column;
  bool replaces_class = false;       ///< Those who are not among the submissions are dropped.
  std::vector<std::string> accepts;  ///< The looks that the last run showed end for these keys, or for "all".
  std::vector<std::string> drops;    ///< The students with these keys are dropped.
  bool undoes = false;               ///< The last download or drop is taken back.
  std::optional<double> timeout;     ///< One run of a solution may take this many seconds.
  SandboxMode sandbox = SandboxMode::kOn;
  int jobs = 1;
  std::optional<GatherBackend> backend;  ///< If it is set, no C compiler is used.
  std::function<void()> before_write;    ///< See OutputFolder.
};

struct ClassOutcome {
  Gradebook book;
  std::string index_file;
  std::size_t unchanged = 0;  ///< This many submissions kept their facts from an earlier run.
  std::vector<std::string> warnings;
};

/// Reads all that the marker has given, commits the record, and then brings the rest of the folder into line with it.
/// Throws Failure or Interrupted. Before the commit the class has not changed, and after it the next run finishes the
/// job.
[[nodiscard]] ClassOutcome mark_class(const ClassJob& job);

}  // namespace reversi::marking::gradebook
