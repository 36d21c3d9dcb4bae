#pragma once

// No contract says what a student's own helper should do. But most do one of a few things, such as telling whether a
// cell is on the board, so each of those that fits a helper's parameters can be tried in its place.

#include <string>
#include <vector>

#include "marking/facts/sources.h"

namespace reversi::check {

/// One guess at what a helper was meant to be.
struct Mending {
  const Definition* helper = nullptr;
  std::string statement;  ///< C for the start of its body, which returns the right answer.
};

/// For the helpers that canPlayAt and numReverseDirection both call.
[[nodiscard]] std::vector<Mending> mendings_of(const Sources& sources);

}  // namespace reversi::check
