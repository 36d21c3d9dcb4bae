#pragma once

#include <string>
#include <vector>

namespace reversi::checker {

struct FilePair {
  std::string input;
  std::string expected;
};

struct FolderOfPairs {
  std::vector<FilePair> pairs;        ///< Sorted by input.
  std::vector<std::string> warnings;  ///< A sentence, safe to print, for all that looks like a test and is left out.
};

/// Each input at any depth under `folder`, with the output whose name differs only in "out", "output", "ans" or
/// "expected" for "in" or "input": test_in2 and test_out2, 1.in and 1.ans. Case does not matter, nor does the .txt that
/// Notepad adds. What is hidden is no test. Throws Failure if a folder cannot be read.
[[nodiscard]] FolderOfPairs find_pairs(const std::string& folder);

[[nodiscard]] bool is_folder(const std::string& path);

}  // namespace reversi::checker
