#pragma once

#include <string>
#include <vector>

#include "intake/entry.h"
#include "intake/roster.h"

namespace reversi::intake {

inline constexpr Limits kDownloadLimits{100'000, 16'384 * kMegabyte};

/// What the marker named, in order of path and without clutter: the contents of one folder or zip, or else the files
/// and folders themselves. `out` and earlier output folders are passed over. Throws Failure.
[[nodiscard]] Entries list_download(const std::vector<std::string>& paths, const FolderFilter& out);

/// The contents of a folder that a student made. No link is followed. Throws Failure.
[[nodiscard]] Entries list_own_folder(const std::string& path);

}  // namespace reversi::intake
