#pragma once

// This turns failed checks into mistakes. Each gets its line, and is charged to one function.

#include <functional>
#include <optional>

#include "marking/diagnosis/search.h"

namespace reversi::marking {

/// Builds another source under the sanitizers, and makes every check on it. It returns nothing if that does not build.
using Observer = std::function<std::optional<Verdicts>(const Sources&)>;

/// Believes the steps only as far as `observe` confirms them. It returns a bit for each function whose answers they
/// fix.
unsigned assign_blame(const std::vector<Step>& steps, const Observer& observe, Facts& facts);

}  // namespace reversi::marking
