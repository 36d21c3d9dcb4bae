#pragma once

// What it takes to turn a student's folders into the one set of files that the student compiled.

#include <optional>
#include <string>
#include <vector>

#include "gradebook/download/entry.h"
#include "marking/facts/submission.h"

namespace reversi::gradebook {

/// Folders such as attempt1 and attempt2, whose names differ only in numbers and which hold a C file of the same name,
/// are attempts. This removes all but the last, and names that.
std::optional<std::string> keep_latest_folder(Entries& files);

/// Notepad saves reversi.c as reversi.c.txt.
[[nodiscard]] std::string source_name(const std::string& path);

struct Replacement {
  std::string earlier;
  std::string later;
};

/// Removes each earlier C file that clashes with the latest upload of a solution, if that has all of its assigned
/// functions, whatever the two are called. `sources` have been read from `files`. Mere copies are not listed.
std::vector<Replacement> keep_latest_upload(std::vector<check::SourceFile>& sources, const Entries& files);

/// Keeps the first of the C files that have the same name and text, as when a zip comes with its contents.
void drop_copies(std::vector<check::SourceFile>& files);

void drop_common_folder(std::vector<check::SourceFile>& files);

/// Where the file's lines of #include "..." lead, if that is inside the submission.
[[nodiscard]] std::vector<std::string> included_paths(const check::SourceFile& file);

}  // namespace reversi::gradebook
