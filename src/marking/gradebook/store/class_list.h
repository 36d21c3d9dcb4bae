#pragma once

// The class as a marking folder remembers it, so that a run needs only what is new.

#include <string>
#include <vector>

#include "marking/gradebook/store/output_folder.h"
#include "marking/intake/roster.h"

namespace reversi::marking::gradebook {

struct Enrolled {
  intake::Student student;            ///< Without its reader.
  intake::Submission work;            ///< As handed in.
  std::string page;                   ///< NAME-ID, which stays the student's for good.
  std::string origin;                 ///< The download that the work came from.
  std::vector<std::string> versions;  ///< The digest of each work that was handed in, the present one last.
  std::string first_score;            ///< Such as "18 of 20", if version 1.1 marked the present work.

  // The decision when it was last changed, and what it was then about.
  std::string decision;
  std::string decided_work;
  std::string decided_scale;
};

struct ClassList {
  std::vector<Enrolled> students;  ///< By name.
  std::string rubric;              ///< As TOML. Empty if it is not known.
  std::string gradebook;           ///< The platform's export, or empty.
  std::string column;
  /// Each is a download's origin, and a sentence about that download.
  std::vector<std::pair<std::string, std::string>> remarks;
};

/// kNone for any other name.
[[nodiscard]] intake::Platform platform_named(std::string_view name);

[[nodiscard]] std::string digest_of(const std::vector<intake::SourceFile>& files);

/// Empty for a new folder. Throws Failure if it is damaged or of a later version.
[[nodiscard]] ClassList load_class(const OutputFolder& folder);
void save_class(OutputFolder& folder, const ClassList& list);

/// Version 1.1 kept no list, so this reads its pages and its facts. A student whose sources are gone has no versions.
[[nodiscard]] ClassList class_of_first_version(const OutputFolder& folder);

}  // namespace reversi::marking::gradebook
