#pragma once

// This puts many edits into one source behind a switch, so that one build can try them all. Mutation testing calls that
// a mutant schema.

#include <span>
#include <vector>

#include "marking/compile/edits.h"

namespace reversi::marking {

/// In the source that these make, edit N, counted from 1, is in force when the probe says so, and each condition and
/// statement counts as a step. The edits must be in the order of their expressions.
[[nodiscard]] std::vector<Splice> switch_for(std::span<const Expression> expressions, std::span<const Edit> edits);

}  // namespace reversi::marking
