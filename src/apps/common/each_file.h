#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/io/failure.h"

namespace reversi {

/// Runs `read` on each path, or on "-" if there are none, and returns the worst exit code. Unless `keep_going`, the
/// first malformed file is the last, and the Failure of one that cannot be read is passed on.
[[nodiscard]] ExitCode for_each_file(std::vector<std::string> paths, bool keep_going,
                                     const std::function<ExitCode(const std::string&)>& read);

}  // namespace reversi
