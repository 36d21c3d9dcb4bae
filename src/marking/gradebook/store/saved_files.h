#pragma once

// The marker may save a file and expect it to count. These functions make sure that none is passed over in silence.

#include <string>
#include <vector>

#include "marking/gradebook/store/record.h"

namespace reversi::marking::gradebook {

/// Returns the entry that remembers where the file of an option such as "rubric" was given. A pipe is forgotten.
[[nodiscard]] Row given_file_entry(const std::string& option, const std::string& path, const std::string& out);

/// Returns the path of the option's file if it has changed since it was given, and otherwise an empty string. Throws
/// Failure if the folder has been moved or copied since, because the file may then belong to another class.
[[nodiscard]] std::string changed_file(const Class& all, const std::string& option, const std::string& out,
                                       const std::function<bool(const std::string&)>& has_changed);

/// Throws Failure if a copy of decisions.csv or of the record may hold something that the original lacks. Sync programs
/// and spreadsheets make such copies. Returns a warning for each harmless copy.
[[nodiscard]] std::vector<std::string> require_no_newer_copies(const Class& all, const OutputFolder& folder);

}  // namespace reversi::marking::gradebook
