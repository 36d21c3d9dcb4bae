#pragma once

// Marking a class without a C compiler. A solution is only a digit, its level, and a higher level scores more.

#include <map>
#include <string>

#include "helpers/paths.h"
#include "marking/gradebook/class_job.h"
#include "marking/gradebook/classes.h"

namespace reversi::test {

/// Levels go from 1 to 9. A file that starts with no digit is of level 9, and one that ends in "needs a fix-it" builds
/// only after an automatic repair.
[[nodiscard]] double score_of_level(int level);

/// Every file below a folder, with its bytes.
[[nodiscard]] std::map<std::string, std::string> files_below(const std::string& folder);

/// A marker's desk: downloads, and the folder "marks".
class Desk {
 public:
  [[nodiscard]] marking::gradebook::ClassJob job(const Files& download = {}, bool replaces_class = false) const;
  [[nodiscard]] marking::gradebook::ClassJob job_with_export(const std::string& text) const;

  /// These rows take the place of all that were in decisions.csv.
  void decide(const std::string& rows, const std::string& more_headings = "") const;

  [[nodiscard]] std::string read(const std::string& name) const;
  /// From grades.csv, by "name,id".
  [[nodiscard]] std::map<std::string, std::string> totals() const;

  const TempDir folder;
  const std::string out = folder.path("marks");
};

/// What the command prints, with its warnings, or "refused: " and why.
std::string run_job(const marking::gradebook::ClassJob& job);

}  // namespace reversi::test
