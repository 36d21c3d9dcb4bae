#pragma once

#include <string>

#include "helpers/paths.h"

namespace reversi::test {

/// By the kernel's word and the build's, never by the product's.
[[nodiscard]] bool can_confine();

/// Builds a program that runs its arguments as on a kernel without Landlock, and gives its path.
[[nodiscard]] std::string without_landlock(const TempDir& folder);

}  // namespace reversi::test
