#pragma once

// This puts into words how a whole program has failed. It runs nothing.

#include <string_view>

#include "marking/diagnosis/facts.h"

namespace reversi::marking {

/// Returns the set of ways in which the program fails, made of kSpoilsMoves and its like.
[[nodiscard]] unsigned symptoms_of(const checker::Result& program);

/// Describes one of those ways as the doing of `function`, or of the program if that is empty.
[[nodiscard]] ProgramMistake describe_symptom(const checker::Result& program, unsigned symptom,
                                              std::string_view function = "");

}  // namespace reversi::marking
