#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/gradebook/store/sources_folder.h"
#include "marking/intake/zip.h"
#include "marking/report/row.h"
#include "marking/score/decision.h"

namespace reversi::marking::gradebook {

/// What the class's reports say of a student. Its texts, the student's name and id among them, are fit to show.
struct Standing : intake::Student {
  Score score;
  Decision decision;
  Grade grade;
  bool has_work = false;              ///< There was something to compile.
  bool is_edited = false;             ///< By the marker.
  std::string problem;                ///< The main one.
  std::string detail;                 ///< What was seen of it.
  std::vector<std::string> mistakes;  ///< The titles of the advice.
  std::vector<std::string> looks;     ///< Why the marker has still to look.
  std::vector<std::string> own_code;  ///< One digest, which copies share, or none if there is too little to tell.
  std::string page;                   ///< Relative to the output folder.
  std::optional<intake::FileToZip> feedback;  ///< The page as the platform takes it.
  bool has_namesake = false;

  /// For a list without a column of IDs.
  [[nodiscard]] std::string distinct_name() const {
    return has_namesake && !id.empty() ? name + " (" + id + ')' : name;
  }
};

/// What a student's own pages say.
struct Marked {
  Standing standing;
  Sources sources;
  std::vector<intake::SourceFile> files;  ///< Those in which the feedback has its places.
  Feedback feedback;
  std::vector<std::string> about_files;  ///< What was chosen or left out, which may have cost points.
  std::string text;                      ///< The feedback as `check` prints it.
};

/// Something for the marker to do, once the marks are final.
struct Step {
  std::string file;  ///< To upload, if there is one.
  std::string text;
  std::vector<std::string> remarks;
};

struct Gradebook {
  intake::Platform platform = intake::Platform::kNone;
  std::vector<Standing> students;
  std::vector<HandPart> by_hand;
  std::vector<std::string> remarks;  ///< About the downloads.
  std::vector<Step> steps;
  std::string grades_file;
};

/// Scores the facts about a student's work. It runs nothing and reads nothing.
[[nodiscard]] Marked mark_student(const Enrolled& one, Sources sources, const Facts& facts, const Rubric& rubric,
                                  const Decision& decision);

}  // namespace reversi::marking::gradebook
