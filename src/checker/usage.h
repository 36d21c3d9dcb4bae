#pragma once

// This finds the role of each file on the command line. People give them in any order, so their contents decide.

#include <optional>
#include <vector>

#include "checker/job.h"
#include "checker/judge/document.h"

namespace reversi::checker {

/// The files of a job, each in its role. With neither an input nor an expected output, the built-in suite is meant.
struct GivenFiles {
  std::optional<Document> input{};
  std::optional<Document> expected{};
  std::optional<Document> actual{};  ///< The first of two outputs. The file of --actual is not opened here.
};

/// The files must not be a folder. Throws Failure if one cannot be read, or if they are given in a way that cannot
/// be meant; the message then ends with the command that was probably wanted.
[[nodiscard]] GivenFiles assign_files(const Job& job);

}  // namespace reversi::checker
