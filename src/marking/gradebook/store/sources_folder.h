#pragma once

// sources/NAME-ID holds what is marked. It is written once, and from then on it is the marker's to edit.

#include <optional>
#include <string>

#include "marking/gradebook/store/class_list.h"

namespace reversi::marking::gradebook {

struct Sources {
  intake::Submission work;
  std::string edits;  ///< From what was handed in to `work`, as a unified diff.
};

/// Writes the student's folder if it is not there, and otherwise reads it. Throws Failure.
[[nodiscard]] Sources sources_of(const Enrolled& one, OutputFolder& folder);

/// Moves the student's folder, edits and all, to "replaced", and returns its name there. Nothing if there is none.
std::optional<std::string> set_sources_aside(const std::string& page, const OutputFolder& folder);

}  // namespace reversi::marking::gradebook
