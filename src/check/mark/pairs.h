#pragma once

#include <string>
#include <vector>

namespace reversi::check {

struct FilePair {
  std::string input;
  std::string expected;  ///< Empty if the input has no partner.
};

/// Each NAME_in and NAME.in at any depth under `folder`, sorted, with its NAME_out, NAME.out or NAME.ans.
/// Throws Failure if a folder cannot be read.
[[nodiscard]] std::vector<FilePair> find_pairs(const std::string& folder);

[[nodiscard]] bool is_folder(const std::string& path);

}  // namespace reversi::check
