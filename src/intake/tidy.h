#pragma once

// What it takes to turn a student's folders into the one set of files that the student compiled.

#include <optional>
#include <string>
#include <vector>

#include "intake/entry.h"
#include "intake/submission.h"

namespace reversi::intake {

/// Folders such as attempt1 and attempt2, whose names differ only in numbers and which hold a C file of the same name,
/// are attempts. This removes all but the last, and names that.
std::optional<std::string> keep_latest_folder(Entries& files);

/// Notepad saves reversi.c as reversi.c.txt.
[[nodiscard]] std::string source_name(const std::string& path);

/// Keeps the first of the C files that have the same name and text, as when a zip comes with its contents.
void drop_copies(std::vector<SourceFile>& files);

void drop_common_folder(std::vector<SourceFile>& files);

/// Where the file's lines of #include "..." lead, if that is inside the submission.
[[nodiscard]] std::vector<std::string> included_paths(const SourceFile& file);

}  // namespace reversi::intake
