#pragma once

#include <optional>
#include <string>

namespace reversi {

/// Returns $PATH, or the usual folders if it is not set.
[[nodiscard]] std::string search_path();

/// Returns a program's path, or an empty one if it is missing. A name without a slash is looked up on PATH.
[[nodiscard]] std::string find_program(const std::string& name);

/// Says what an editor has done to the #! line of the program `name`, if that keeps it from starting. The system would
/// say only that some file is missing, or that it is no program.
[[nodiscard]] std::optional<std::string> flaw_of_script(const std::string& name);

}  // namespace reversi
