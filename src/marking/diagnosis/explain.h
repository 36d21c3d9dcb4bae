#pragma once

// Explains all that a function answered, by the tables of misreadings and conditions. It runs nothing and reads no C.

#include <vector>

#include "marking/diagnosis/facts.h"
#include "marking/trial/answers.h"

namespace reversi::marking {

struct Explanation {
  Cause cause;
  Answer witness;  ///< This is the simplest wrong answer that the cause accounts for by itself.
};

/// Returns one cause, or two that together account for every wrong answer, or none.
[[nodiscard]] std::vector<Explanation> explain(int function, std::vector<Answer> answers);

}  // namespace reversi::marking
