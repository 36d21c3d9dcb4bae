#pragma once

// A student's folder in "sources" is compared with their hand-in, to find what the marker has changed or saved there.

#include <string>
#include <vector>

#include "marking/intake/submission.h"

namespace reversi::marking::gradebook {

struct Sources {
  intake::Submission work;
  /// This is a unified diff from the hand-in to `work`, with a line for each file that was added or deleted.
  std::string edits;
  /// The marker saved these in the folder, but they cannot be read as sources. Each is a clause that names the file.
  std::vector<std::string> unread{};
  std::string unread_digest{};  ///< It changes when the contents of those files do.
};

/// Reads the folder as any hand-in is read, so that work which came by mail may be an archive or have Notepad's name.
[[nodiscard]] Sources read_sources(const std::string& path, const intake::Submission& handed_in);

}  // namespace reversi::marking::gradebook
