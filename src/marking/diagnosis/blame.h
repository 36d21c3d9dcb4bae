#pragma once

// Turns the checks that failed into mistakes: each with its line, and charged to one function.

#include <functional>
#include <optional>

#include "marking/diagnosis/search.h"

namespace reversi::marking {

/// Builds another source under the sanitizers, and makes every check on it. Nothing if it does not build.
using Observer = std::function<std::optional<Verdicts>(const Sources&)>;

/// Believes the steps only as far as `observe` bears them out. Returns a bit for each function whose answers they mend.
unsigned assign_blame(const std::vector<Step>& steps, const Observer& observe, Facts& facts);

}  // namespace reversi::marking
