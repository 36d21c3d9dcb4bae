#pragma once

// sources/KEY holds what is marked. It is written once for a hand-in, and from then on it is the marker's to edit.

#include <string>

#include "marking/gradebook/store/record.h"

namespace reversi::marking::gradebook {

struct Sources {
  intake::Submission work;
  std::string edits;  ///< From what was handed in to `work`: a unified diff, and a line for a file added or deleted.
};

/// Moves the student's folder, edits and all, to "replaced" if they were dropped or other work counts now.
void set_outdated_sources_aside(const Member& member, OutputFolder& folder);

/// Writes the student's folder if it is not there, and otherwise reads it. Throws Failure.
[[nodiscard]] Sources sources_of(const Member& member, OutputFolder& folder);

}  // namespace reversi::marking::gradebook
