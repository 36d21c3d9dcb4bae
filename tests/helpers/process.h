#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace reversi::test {

/// A program and its arguments. The program is looked up on PATH; start with "env" to set variables.
using Arguments = std::vector<std::string>;

struct Ending {
  int exit_code = 0;  ///< 128 + N for signal N, as in a shell.
  long peak_kilobytes = 0;
};

/// Starts a program on three open descriptors.
[[nodiscard]] pid_t start(const Arguments& arguments, int in, int out, int err);
Ending wait_for(pid_t process);

/// Runs a program to its end with its standard streams on these paths.
Ending run_on_files(const Arguments& arguments, const std::string& in, const std::string& out,
                    const std::string& err = "/dev/null");

struct Outcome {
  int exit_code = 0;
  std::string out;
  std::string err;
};

[[nodiscard]] Outcome run_as_given(const Arguments& arguments, std::string_view input = "");

/// Where the system cannot confine, this adds `--sandbox off` to a command that marks, as a user there would.
[[nodiscard]] Outcome run(const Arguments& arguments, std::string_view input = "");

/// Runs the program of the build under test.
[[nodiscard]] Outcome run_reversi(Arguments arguments, std::string_view input = "");

}  // namespace reversi::test
