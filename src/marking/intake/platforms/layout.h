#pragma once

// A layout describes how a platform names the files of a download. Each has a file here, and a row in roster.cpp.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/entry.h"
#include "marking/intake/roster.h"

namespace reversi::marking::intake {

/// A label holds what a platform has written into the name of a file or folder.
struct Label {
  std::string student;
  std::string id;
  std::string file{};      ///< The student gave the file this name. A folder has none.
  std::string attempt{};   ///< This is the date as written, if the download holds every attempt.
  std::uint64_t time = 0;  ///< It is greater for a later attempt, and 0 if the order is unknown.
  std::string serial{};    ///< The platform gave the upload this number.
  std::optional<bool> late{};
  bool is_group = false;
  std::string doubt{};
  std::string assignment{};  ///< It is empty unless the platform names the assignment.
};

/// An upload is a file or folder with a label. Its entries have the names that the student gave them.
struct Upload {
  std::string name;
  Label label;
  Entries entries;
  std::string folder{};  ///< The upload lies in this folder, which may be one of several downloads.
};

/// These are one student's uploads. The label of the first gives the student's name and id.
using Uploads = std::vector<Upload>;

struct Download {
  std::vector<Uploads> students;
  Entries strays;
  std::vector<std::string> warnings;
};

struct DownloadLayout {
  Platform platform;
  std::optional<Label> (*read_label)(std::string_view name);
  /// Ordinary file names can look like this platform's labels, so labels count only if most programs have one.
  bool is_loose = false;
  /// This optional step finishes what cannot be worked out from one name alone.
  void (*complete)(Download&) = nullptr;
};

/// Groups the entries by student. `layout` may be null. Each file or folder without a label is one student's work.
[[nodiscard]] Download sort_by_owner(Entries entries, const DownloadLayout* layout, const NameFilter& is_known);

extern const DownloadLayout kBlackboard;
extern const DownloadLayout kBrightspace;
extern const DownloadLayout kCanvas;
extern const DownloadLayout kGradescope;
extern const DownloadLayout kMoodle;

[[nodiscard]] inline bool is_gradescopes_list(const Entry& entry) {
  return base_name(entry.path) == "submission_metadata.yml";
}

[[nodiscard]] inline bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace reversi::marking::intake
