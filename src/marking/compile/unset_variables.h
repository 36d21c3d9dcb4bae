#pragma once

#include "marking/compile/sources.h"

namespace reversi::marking {

/// Returns false if each local variable is plainly set before it is read. gcc then has nothing to find in the slow run
/// that follows values, so true costs only time.
[[nodiscard]] bool may_read_unset_variable(const Sources& sources);

}  // namespace reversi::marking
