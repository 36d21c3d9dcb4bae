#pragma once

#include <vector>

namespace reversi {

/// Returns the seccomp program of a Confinement, as the kernel takes it. Throws Failure.
[[nodiscard]] const std::vector<char>& system_call_filter(bool asks_before_fork);

}  // namespace reversi
