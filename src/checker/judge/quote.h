#pragma once

#include <string>
#include <string_view>

#include "checker/boards/shrink.h"

namespace reversi::checker {

/// A program's or a compiler's message, line by line and made safe for a terminal.
[[nodiscard]] std::string quoted_lines(std::string_view message);

/// The boards as input. Rows end in spaces that a terminal may not copy, so a short input is also given as a command.
[[nodiscard]] std::string pasteable(const Example& example);

}  // namespace reversi::checker
