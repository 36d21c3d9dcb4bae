#pragma once

// The public endgame problems, for tests and benchmarks.

#include <map>
#include <string>
#include <vector>

#include "core/rules/position.h"

namespace reversi::test {

struct PublishedProblem {
  Position position;
  std::map<std::string, int> scores;  ///< By move, such as "g8".
  int best_score = -64;
};

/// The lines of an OBF file whose comments read "G8:+18; H1:+12;".
[[nodiscard]] std::vector<PublishedProblem> read_problems(const std::string& path);

/// A position on 8x8 as a strict line of OBF, up to its semicolon.
[[nodiscard]] std::string obf_text(const Position& position);

}  // namespace reversi::test
