#pragma once

#include <vector>

#include "intake/old_roster.h"

namespace reversi::intake {

/// A file or folder at the top of a download, with the paths below it made relative to it.
struct Upload {
  Label label;
  Entries entries;
  std::string name;
};

/// The student who made these uploads, of which there is at least one, with the files of the latest attempt.
[[nodiscard]] Owner latest_attempt(std::vector<Upload> uploads);

}  // namespace reversi::intake
