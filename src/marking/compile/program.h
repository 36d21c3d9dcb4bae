#pragma once

// Builds a submission as a whole program, with and without NDEBUG, and repairs the slips that stop it.

#include <memory>
#include <string>
#include <vector>

#include "marking/compile/build_directory.h"

namespace reversi::marking {

struct Program {
  /// They include any repairs. Their line numbers are those of the files handed in.
  std::unique_ptr<const Sources> sources;
  std::unique_ptr<BuildDirectory> directory;  ///< It holds the program, unless there are errors.
  std::vector<Remark> errors;
  std::string messages;  ///< The build that failed printed these whole lines.
  std::string refusal;   ///< This says why it is not a C program at all, if that is so.
  std::vector<Remark> repairs;
  std::string repair_diff;
  Place ndebug;  ///< A `#define NDEBUG` was taken out here.

  [[nodiscard]] bool only_fails_to_link() const;

  /// The probe can stand in for missing functions of the assignment, so that the others are marked.
  [[nodiscard]] bool only_lacks_assigned_functions() const;
};

[[nodiscard]] Program build_program(const Compiler& compiler, std::vector<SourceFile> files);

}  // namespace reversi::marking
