#pragma once

// Reads one student's files into memory, from zips inside zips too.

#include <string>
#include <vector>

#include "intake/entry.h"
#include "intake/submission.h"

namespace reversi::intake {

/// For all of one student's own zips together.
inline constexpr std::uint64_t kMostZippedBytes = 64 * kMegabyte;
inline constexpr Limits kStudentLimits{10'000, 1024 * kMegabyte};
inline constexpr int kDeepestZip = 3;

/// Sentences have users' text already made visible().
struct Work {
  std::vector<SourceFile> files;
  std::string refusal;  ///< Why there is nothing to mark, if that is so.
  std::vector<std::string> notes;
  std::vector<std::string> doubts;
};

[[nodiscard]] Work read_work(const Entries& entries);

[[nodiscard]] Submission submission_of(const Entries& entries);

}  // namespace reversi::intake
