#pragma once

#include <string>

namespace reversi::marking::gradebook {

/// Writes an autograder that marks with a copy of the program at `program`, by the rubric whose TOML is `rubric`. It
/// replaces an earlier kit and no other file. Throws Failure, also if the program would not start on Gradescope.
void write_gradescope_kit(const std::string& path, const std::string& program, const std::string& rubric);

}  // namespace reversi::marking::gradebook
