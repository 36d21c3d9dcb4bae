#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "marking/gradebook/store/sources_folder.h"
#include "marking/intake/zip.h"
#include "marking/report/row.h"
#include "marking/score/decision.h"

namespace reversi::marking::gradebook {

/// A look asks the marker to look at a student, who is in no upload until it is settled.
struct Look {
  enum class Remedy {
    kChoose,      ///< The marker says which of two rows counts.
    kAccept,      ///< The marker accepts the look, or changes the student's row.
    kGivePoints,  ///< There is no total, so there is nothing to accept.
  };

  std::string kind;    ///< It is the same for all students who are listed under it.
  std::string detail;  ///< It says what was seen of this student, and may be empty.
  Remedy remedy = Remedy::kAccept;

  friend bool operator==(const Look&, const Look&) = default;
};

/// The class's reports say this of a student. All texts, the name and id among them, are already escaped for display.
struct StudentResult : intake::Student {
  std::string key;  ///< See Member::key.
  Score score;
  Decision decision;
  Grade grade;
  bool is_edited = false;             ///< The marker has repaired the sources.
  std::string problem;                ///< This is the title of the main mistake.
  std::string detail;                 ///< This says what was seen of that mistake.
  std::vector<std::string> mistakes;  ///< These are the titles of all the advice.
  std::vector<Look> looks;
  std::vector<std::string> own_code;  ///< It holds one digest, which copies share, or none if there is too little code.
  std::string page;                   ///< The path is relative to the output folder.
  std::optional<intake::FileToZip> feedback;  ///< This is the page in the form that the platform takes.
  bool has_namesake = false;
  std::string change;  ///< This says how the total has changed since the last run, and why.

  [[nodiscard]] bool is_held() const { return !looks.empty(); }

  /// Returns true if another row may be the same student, and the marker has not settled that.
  [[nodiscard]] bool is_disputed() const {
    return std::any_of(looks.begin(), looks.end(),
                       [](const Look& look) { return look.remedy == Look::Remedy::kChoose; });
  }

  /// Returns the name for a list without a column of IDs.
  [[nodiscard]] std::string distinct_name() const {
    return has_namesake && !id.empty() ? name + " (" + id + ')' : name;
  }
};

/// A student's own pages are made from this.
struct Marked {
  StudentResult result;
  Sources sources;
  std::vector<intake::SourceFile> files;  ///< The places in the feedback refer to these files.
  Feedback feedback;
  std::vector<std::string> about_files;  ///< These say what was chosen or left out, which may have cost points.
  std::string text;                      ///< This is the feedback as `check` prints it.
};

/// A step tells the marker what to do once the marks are final.
struct Step {
  std::string file;  ///< The marker uploads this file. It is empty for any other step.
  std::string text;
  std::vector<std::string> remarks;
  std::vector<std::size_t> students{};  ///< The step is about the pages of the students with these indexes.
};

/// The reports on a whole class are made from this.
struct Gradebook {
  intake::Platform platform = intake::Platform::kNone;
  std::vector<StudentResult> students;
  std::vector<HandPart> by_hand;
  std::vector<std::string> remarks;  ///< These are about the downloads.
  std::vector<Step> steps;
  std::string grades_file;
  bool has_earlier_run = false;
  std::string out{};       ///< This is the output folder as the marker named it.
  std::string real_out{};  ///< The overview uses this absolute path, since it is read far from the terminal.
  std::string options{};   ///< The next run needs these options again. Each has a space before it.
  std::string undone{};    ///< This names the download that the run took back, if it did.
  std::vector<std::string> undo_changes{};

  /// Returns the command that marks this folder again, ready for a shell.
  [[nodiscard]] std::string command(const std::string& folder) const;
};

/// Returns a result that says only who the student is.
[[nodiscard]] StudentResult unmarked(const Member& member);

/// Scores the facts about a student's work. It runs nothing and reads nothing.
[[nodiscard]] Marked mark_student(const Member& member, Sources sources, const Facts& facts, const Rubric& rubric,
                                  const Decision& decision);

/// Returns a digest of the functions that the student wrote, which their order, layout, comments and names do not
/// change. It is empty if they are so short that two students could agree by chance.
[[nodiscard]] std::string own_code_of(const std::vector<intake::SourceFile>& files);

}  // namespace reversi::marking::gradebook
