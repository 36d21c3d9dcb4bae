#pragma once

#include <string>

#include "helpers/paths.h"
#include "helpers/process.h"

namespace reversi::test {

enum class Linkage { kStatic, kShared };

/// The C compiler for a shell, with the flags that linking an instrumented library needs.
[[nodiscard]] std::string c_compiler_command();

/// Builds one C file against the library under test with the C compiler alone, and returns the program's path.
/// The C++ runtime is named only for a static debug library, or if the caller says that the program `needs_runtime`.
/// `more` holds further flags and files.
[[nodiscard]] std::string build_c_program(const std::string& source, Linkage linkage, const TempDir& folder,
                                          bool needs_runtime = false, const Arguments& more = {});

}  // namespace reversi::test
