#pragma once

// The files of tests/fixtures/input, with what the tables in its README say of them.

#include <string>
#include <vector>

#include "core/reading/board_syntax.h"
#include "helpers/paths.h"

namespace reversi::test {

struct ReadableCase {
  std::string name;
  Strictness strictest;  ///< The strictest mode that reads it.

  [[nodiscard]] std::string input() const { return fixture("input/readable/" + name + ".in"); }
  [[nodiscard]] std::string output() const;
};

struct MalformedCase {
  std::string name;
  int first_line;  ///< The diagnostic names a line from this one to the last.
  int last_line;

  [[nodiscard]] std::string input() const { return fixture("input/malformed/" + name + ".in"); }
};

/// Both throw if a file is missing from its table.
[[nodiscard]] std::vector<ReadableCase> readable_cases();
[[nodiscard]] std::vector<MalformedCase> malformed_cases();

}  // namespace reversi::test
