#pragma once

#include <string>

#include "support/launch/sandbox.h"
#include "marking/score/rubric.h"

namespace reversi::gradebook {

/// Gradescope's results.json for the one submission in `folder`, whatever that holds. Throws Failure if the fault is
/// the machine's.
[[nodiscard]] std::string gradescope_results(const std::string& folder, const check::Rubric& rubric,
                                             SandboxMode sandbox);

}  // namespace reversi::gradebook
