#pragma once

// A roster lists the students in the download of a class.

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/submission.h"

namespace reversi::marking::intake {

enum class Platform { kNone, kCanvas, kMoodle, kBrightspace, kBlackboard, kGradescope };

/// Returns a name such as "Canvas", or an empty one for kNone.
[[nodiscard]] std::string_view platform_name(Platform platform);
/// Returns kNone if no platform has this name.
[[nodiscard]] Platform platform_named(std::string_view name);

/// Names and ids are raw bytes.
struct Student {
  std::string name;
  std::string id;            ///< It is empty unless a platform gave one.
  std::optional<bool> late;  ///< Only Canvas tells this.
  Platform platform = Platform::kNone;
  /// The work is known to be a group's. On Canvas the row is then the group's, under one member's id.
  bool is_group = false;
  /// The download gives these names to the student's files or folders. They are sorted, and have no directory part:
  /// "lastfirst_1235_98770_reversi-2.c", or "First Last_101_assignsubmission_file_".
  std::vector<std::string> uploads;
  std::string folder;  ///< The uploads lie in this folder of the download. It is empty at the top.
  /// Reads the work anew at each call. Any thread may call it.
  std::function<Submission()> submission;
  /// It covers the contents of all the student's files, such as a report, and not only of those that are marked.
  std::string fingerprint{};
};

/// Returns the dates of the attempts or the ids of the attachments, the latest first, so that later work compares as
/// greater. The result is empty if the names of the student's uploads give no order.
[[nodiscard]] std::vector<std::uint64_t> order_of(const Student& student);

/// Returns the platform's names for the assignments that the student's uploads were for. Only Brightspace and
/// Blackboard tell them.
[[nodiscard]] std::set<std::string> assignments_of(const Student& student);

struct Roster {
  std::vector<Student> students;      ///< They are sorted by name.
  std::vector<std::string> strays;    ///< These files belong to no one. Their paths are raw bytes.
  std::vector<std::string> warnings;  ///< Users' text in these is already escaped.
};

/// Returns true for the path of a folder that is no part of the download, such as a folder of marks.
using FolderFilter = std::function<bool(const std::string&)>;

/// Returns true if a file or folder of this name may be the work of someone who is already in the class.
using NameFilter = std::function<bool(std::string_view)>;

/// `paths` is one archive or folder that holds the class, or else the students' own files and folders. Throws Failure
/// for a download that cannot be read whole.
[[nodiscard]] Roster read_roster(const std::vector<std::string>& paths, const FolderFilter& passes_over = {},
                                 const NameFilter& is_known = {});

}  // namespace reversi::marking::intake
