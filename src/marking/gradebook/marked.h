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
struct StudentResult : intake::Student {
  Score score;
  Decision decision;
  Grade grade;
  bool is_edited = false;             ///< By the marker.
  std::string problem;                ///< The main one.
  std::string detail;                 ///< What was seen of it.
  std::vector<std::string> mistakes;  ///< The titles of the advice.
  std::vector<std::string> looks;     ///< Why the marker has still to look.
  std::vector<std::string> own_code;  ///< One digest, which copies share, or none if there is too little to tell.
  std::string page;                   ///< Relative to the output folder.
  std::optional<intake::FileToZip> feedback;  ///< The page as the platform takes it.
  bool has_namesake = false;
  bool is_disputed = false;  ///< May have come under two names or ids, which the marker has not settled.
  std::string change;        ///< Of the total since the last run, and why.

  /// For a list without a column of IDs.
  [[nodiscard]] std::string distinct_name() const {
    return has_namesake && !id.empty() ? name + " (" + id + ')' : name;
  }
};

/// What a student's own pages say.
struct Marked {
  StudentResult result;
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
  std::vector<std::size_t> students{};  ///< Those whose pages it is about.
};

struct Gradebook {
  intake::Platform platform = intake::Platform::kNone;
  std::vector<StudentResult> students;
  std::vector<HandPart> by_hand;
  std::vector<std::string> remarks;  ///< About the downloads.
  std::vector<Step> steps;
  std::string grades_file;
  bool has_earlier_run = false;
};

/// Only who it is.
[[nodiscard]] StudentResult unmarked(const HandIn& hand_in);

/// Scores the facts about a student's work. It runs nothing and reads nothing.
[[nodiscard]] Marked mark_student(const HandIn& hand_in, Sources sources, const Facts& facts, const Rubric& rubric,
                                  const Decision& decision);

/// Adds to the result how the total has changed, and the looks that the student's history asks for. Each ends when
/// the marker, having been shown it, changes the student's row. Returns what to record.
[[nodiscard]] ReportedTotal review(const Class& all, const Member& member, Marked& marked);

/// A digest of the functions that the student wrote, which their order, layout, comments and names do not change.
/// Empty if they are so short that two could agree by chance.
[[nodiscard]] std::string own_code_of(const std::vector<intake::SourceFile>& files);

}  // namespace reversi::marking::gradebook
