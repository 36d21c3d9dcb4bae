#pragma once

// These functions turn paths on the disk into entries. They follow a link that the user named, or put in the folder of
// a class. They do not follow one that a student made, since it could lead to another's work or to the marker's files.

#include <string>
#include <vector>

#include "marking/intake/entry.h"
#include "marking/intake/roster.h"

namespace reversi::marking::intake {

/// Lists the contents of a single folder or archive. Several paths are listed as by list_named(). Throws Failure.
[[nodiscard]] Entries list_download(const std::vector<std::string>& paths, const FolderFilter& passes_over);

/// Lists the files and folders under their own names, even if there is only one. Throws Failure.
[[nodiscard]] Entries list_named(const std::vector<std::string>& paths, const FolderFilter& passes_over);

/// Returns the name of the file or folder that `path` leads to, even if `path` is "." or ends in a slash.
[[nodiscard]] std::string own_name(const std::string& path);

}  // namespace reversi::marking::intake
