#pragma once

// The students in the download of a class.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/submission.h"

namespace reversi::marking::intake {

enum class Platform { kNone, kCanvas, kMoodle, kBrightspace, kBlackboard, kGradescope };

/// Such as "Canvas". Empty for kNone.
[[nodiscard]] std::string_view platform_name(Platform platform);
/// kNone for any other name.
[[nodiscard]] Platform platform_named(std::string_view name);

/// Names and ids are raw bytes.
struct Student {
  std::string name;
  std::string id;            ///< The platform's, or empty.
  std::optional<bool> late;  ///< Only Canvas says.
  Platform platform = Platform::kNone;
  /// The work is known to be a group's. On Canvas the row is then the group's, under one member's id.
  bool is_group = false;
  /// The student's files or folders as the download names them, in order and without any folder around them:
  /// "lastfirst_1235_98770_reversi-2.c", or "First Last_101_assignsubmission_file_".
  std::vector<std::string> uploads;
  /// Reads the work anew at each call. Safe from any thread.
  std::function<Submission()> submission;
};

/// The dates of the attempts or the ids of the attachments, the latest first, so that later work compares as greater.
/// Empty if the names of the student's uploads do not say.
[[nodiscard]] std::vector<std::uint64_t> order_of(const Student& student);

struct Roster {
  std::vector<Student> students;      ///< By name.
  std::vector<std::string> strays;    ///< Raw paths that belong to no one.
  std::vector<std::string> warnings;  ///< Fit to show.
};

/// Says of a folder's path that it is no part of the download, as a folder of marks is not.
using FolderFilter = std::function<bool(const std::string&)>;

/// `paths` is one archive or folder that holds the class, or else the students' own files and folders. Throws Failure
/// for a download that cannot be read whole.
[[nodiscard]] Roster read_roster(const std::vector<std::string>& paths, const FolderFilter& passes_over = {});

}  // namespace reversi::marking::intake
