#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reversi::marking::gradebook {

/// Writes an autograder that marks with a copy of the program at `program`, by the rubric whose TOML is `rubric`. It
/// replaces an earlier kit and no other file. Throws Failure, also if the program would not start on Gradescope.
void write_gradescope_kit(const std::string& path, const std::string& program, const std::string& rubric);

/// Says why a program with these bytes would not start on Gradescope's Ubuntu 22.04, such as "it needs GLIBC_2.38,
/// ...".
[[nodiscard]] std::optional<std::string> why_unfit_for_gradescope(std::string_view program);

}  // namespace reversi::marking::gradebook
