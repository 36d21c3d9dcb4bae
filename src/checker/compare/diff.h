#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/io/terminal.h"

namespace reversi::checker {

struct DiffSide {
  std::string_view name;
  std::string_view text;
  std::uint64_t first_line = 1;
};

/// A unified diff for people. Changed lines that differ never look alike: a space at the end is ·, an empty line is ¶,
/// and backslashes and all that is not printable ASCII are escaped. A very long diff is cut short.
[[nodiscard]] std::string unified_diff(const DiffSide& before, const DiffSide& after, const Painter& paint = {});

/// The same for a source file, whose changes may lie far apart.
[[nodiscard]] std::string source_diff(const DiffSide& before, const DiffSide& after);

}  // namespace reversi::checker
