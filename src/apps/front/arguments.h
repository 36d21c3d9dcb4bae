#pragma once

// The main job's command line. It does without the other commands' parser, which takes longer to compile than the core.

#include <string>
#include <vector>

#include "batch/batch_job.h"

namespace reversi {

struct MainArguments {
  bool wants_help = false;
  bool wants_version = false;
  BatchOptions options;
  std::vector<std::string> paths;
};

/// Throws Failure on wrong usage.
[[nodiscard]] MainArguments parse_main_arguments(int argc, char** argv);

[[nodiscard]] std::string main_help();

}  // namespace reversi
