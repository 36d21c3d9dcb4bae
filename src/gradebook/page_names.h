#pragma once

#include <string>
#include <vector>

#include "intake/roster.h"

namespace reversi::gradebook {

/// For each student a file name without an extension, such as "intake::Student-A-101". It keeps any script, is valid on
/// Windows too, and differs from the others even where letter case does not count.
[[nodiscard]] std::vector<std::string> page_names(const std::vector<intake::Student>& students);

}  // namespace reversi::gradebook
