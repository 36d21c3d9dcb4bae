#pragma once

// Says whose each file of a download is, from names alone.

#include <optional>
#include <string>
#include <vector>

#include "intake/entry.h"
#include "intake/labels.h"

namespace reversi::intake {

/// Names and ids are raw bytes. Notes are sentences whose users' text is already visible().
struct Owner {
  std::string name;
  std::string id;
  std::optional<bool> late;  ///< Only Canvas says.
  std::vector<std::string> uploads;
  Platform platform = Platform::kNone;
  Entries files;                    ///< Of the attempt to mark, under the names that the student gave them.
  std::vector<std::string> notes;   ///< What was chosen for the student.
  std::vector<std::string> doubts;  ///< What was guessed, and needs a look.
};

struct Owners {
  Platform platform = Platform::kNone;
  std::vector<Owner> students;      ///< By name.
  std::vector<std::string> strays;  ///< Paths that belong to no one.
  std::vector<std::string> warnings;
};

[[nodiscard]] Owners make_roster(Entries download);

}  // namespace reversi::intake
