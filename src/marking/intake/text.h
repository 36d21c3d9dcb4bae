#pragma once

// All that intake knows of what is in a file.

#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/entry.h"
#include "marking/intake/submission.h"

namespace reversi::marking::intake {

/// Where the file's lines of #include "..." lead, from the folder to which its own name is relative.
[[nodiscard]] std::vector<std::string> included_paths(const SourceFile& file);

/// Whether this is a C file that seems to be a whole program, and not a part of one.
[[nodiscard]] bool has_main(const Entry& entry);

[[nodiscard]] inline bool leads_outside(std::string_view path) {
  return path.starts_with('/') || path.starts_with("../");
}

}  // namespace reversi::marking::intake
