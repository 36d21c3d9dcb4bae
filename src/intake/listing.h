#pragma once

// From paths on the disk to entries. A link that the user named, or put in the folder of a class, is followed. One that
// a student made is not: it could lead to another's work or to the marker's files.

#include <string>
#include <vector>

#include "intake/entry.h"
#include "intake/roster.h"

namespace reversi::intake {

/// The contents of one folder or archive, or else the files and folders themselves. Throws Failure.
[[nodiscard]] Entries list_download(const std::vector<std::string>& paths, const FolderFilter& passes_over);

}  // namespace reversi::intake
