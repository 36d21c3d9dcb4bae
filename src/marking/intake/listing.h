#pragma once

// From paths on the disk to entries. A link that the user named, or put in the folder of a class, is followed. One that
// a student made is not: it could lead to another's work or to the marker's files.

#include <string>
#include <vector>

#include "marking/intake/entry.h"
#include "marking/intake/roster.h"

namespace reversi::marking::intake {

/// The contents of one folder or archive, or else the files and folders themselves. Throws Failure.
[[nodiscard]] Entries list_download(const std::vector<std::string>& paths, const FolderFilter& passes_over);

/// The files and folders themselves, even if there is only one. Throws Failure.
[[nodiscard]] Entries list_named(const std::vector<std::string>& paths, const FolderFilter& passes_over);

/// The last name in the path, which may be "." or end in a slash.
[[nodiscard]] std::string own_name(const std::string& path);

}  // namespace reversi::marking::intake
