#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/roster.h"
#include "marking/facts/facts.h"
#include "marking/report/row.h"

namespace reversi::gradebook {

/// What the class's reports say of a student. It is small, since everyone's is held at once. All its texts but the
/// files' names are fit to show.
struct Standing {
  std::string name;
  std::string id;
  std::optional<bool> late;
  check::Score score;
  bool has_work = false;              ///< There was something to compile.
  std::string problem;                ///< The main one.
  std::string detail;                 ///< What was seen of it.
  std::vector<std::string> mistakes;  ///< The titles of the advice.
  std::vector<std::string> doubts;    ///< Why a marker should look.
  std::string page;                   ///< Relative to the output folder.
  bool has_namesake = false;

  /// For a list without a column of IDs.
  [[nodiscard]] std::string distinct_name() const {
    return has_namesake && !id.empty() ? name + " (" + id + ')' : name;
  }
};

/// What a student's own pages say.
struct Marked {
  Standing standing;
  check::Facts facts;
  check::Feedback feedback;
  std::string text;  ///< The feedback as `check` prints it.
};

struct Gradebook {
  intake::Platform platform = intake::Platform::kNone;
  std::vector<Standing> students;
  std::vector<std::string> strays;  ///< Raw paths.
  std::vector<std::string> warnings;
  std::string grades_file;
};

}  // namespace reversi::gradebook
