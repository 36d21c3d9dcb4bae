#pragma once

#include <string>
#include <vector>

#include "batch/batch_job.h"

namespace reversi {

/// The main job, on these files or else on standard input. Returns the exit code, or throws Failure.
[[nodiscard]] int answer_files(const std::vector<std::string>& paths, BatchOptions options);

}  // namespace reversi
