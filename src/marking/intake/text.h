#pragma once

// These are the only functions of intake that look at the text of a source file.

#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/entry.h"
#include "marking/intake/submission.h"

namespace reversi::marking::intake {

/// Returns the paths in the file's #include "..." lines. They are relative to the same folder as the file's own name.
[[nodiscard]] std::vector<std::string> included_paths(const SourceFile& file);

/// Returns true for a C file that seems to define main, and so to be a whole program.
[[nodiscard]] bool has_main(const Entry& entry);

/// Returns true for the text of a C program that names one of the assignment's functions.
[[nodiscard]] bool reads_like_a_solution(std::string_view text);

[[nodiscard]] inline bool leads_outside(std::string_view path) {
  return path.starts_with('/') || path.starts_with("../");
}

}  // namespace reversi::marking::intake
