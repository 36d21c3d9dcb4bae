#pragma once

#include <string>

#include "launch/sandbox.h"
#include "marking/report/row.h"

namespace reversi::gradebook {

/// Gradescope's results.json for a marked submission. It needs a number, so one that was not measured gets 0 and why.
[[nodiscard]] std::string gradescope_results(const check::Row& row, int points);

/// The same for the one submission in `folder`, whatever that holds. Throws Failure if the fault is
/// the machine's.
[[nodiscard]] std::string gradescope_results(const std::string& folder, const check::Rubric& rubric,
                                             SandboxMode sandbox);

}  // namespace reversi::gradebook
