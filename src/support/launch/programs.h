#pragma once

#include <optional>
#include <string>

namespace reversi {

/// $PATH, or the usual one.
[[nodiscard]] std::string search_path();

/// Where a program is: looked up on PATH unless its name holds a slash. Empty if it is not there.
[[nodiscard]] std::string find_program(const std::string& name);

/// What an editor has done to the #! line of the program `name`, if that keeps it from starting. The system would say
/// only that some file is missing, or that it is no program.
[[nodiscard]] std::optional<std::string> flaw_of_script(const std::string& name);

}  // namespace reversi
