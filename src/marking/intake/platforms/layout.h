#pragma once

// How a platform lays out the download of a class. Each has a file here, and a place in the table of roster.cpp.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/intake/entry.h"
#include "marking/intake/roster.h"

namespace reversi::marking::intake {

/// What the name of a file or folder says.
struct Label {
  std::string student;
  std::string id;
  std::string file{};      ///< The file's own name, if the label stands before one.
  std::string attempt{};   ///< As it is written, where the download holds every attempt.
  std::uint64_t time = 0;  ///< Greater for a later attempt, or 0 if that cannot be told.
  std::string serial{};    ///< The platform's number for this upload.
  std::optional<bool> late{};
  bool is_group = false;
  std::string doubt{};
};

/// A file or folder with a label. Its entries have the names that the student gave them.
struct Upload {
  std::string name;
  Label label;
  Entries entries;
  std::string folder{};  ///< The one around it, which may be one of several downloads.
};

/// The first upload's label speaks for the student.
using Uploads = std::vector<Upload>;

struct Download {
  std::vector<Uploads> students;
  Entries strays;
  std::vector<std::string> warnings;
};

struct DownloadLayout {
  Platform platform;
  std::optional<Label> (*read_label)(std::string_view name);
  /// People's own names for files may look like labels, which are then believed only if most programs have one.
  bool is_loose = false;
  /// Does what one name is not enough for.
  void (*complete)(Download&) = nullptr;
};

/// Whatever has no label by `layout`, which may be null, is read as a folder or a file for each student.
[[nodiscard]] Download sort_by_owner(Entries entries, const DownloadLayout* layout);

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
