#pragma once

// What goes back to the platform: grades, and each student's own page.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/gradebook/marked.h"
#include "marking/gradebook/upload/export.h"

namespace reversi::marking::gradebook {

/// An export, and this assignment's column in it.
class GradesUpload {
 public:
  /// `column` is a heading or title. If it is empty, the export must have only one column, or the `earlier` one.
  /// Throws Failure with `name`, and with the candidates.
  GradesUpload(const std::string& name, const std::string& text, const std::string& column,
               const std::string& earlier = "");

  [[nodiscard]] std::string heading() const { return table_.heading(column_.index); }

  struct Filled {
    std::string text;
    Step step;
    std::set<const Standing*> confirmed;  ///< The export has their ids.
  };
  [[nodiscard]] Filled fill(const std::vector<Standing>& students) const;

 private:
  Table table_;
  Export export_;
  Export::Column column_;
};

/// The page under the name by which the platform's bulk upload gives it to this student alone, if there is such a name.
[[nodiscard]] std::optional<intake::FileToZip> feedback_file(const Standing& student, const std::string& page,
                                                             const std::string& text);

struct FeedbackZip {
  std::string bytes;  ///< Empty if there is no page that a platform would take.
  Step step;
};

/// Of the students' `feedback`. `confirmed` is null without an export.
[[nodiscard]] FeedbackZip feedback_zip(const Gradebook& book, const std::set<const Standing*>* confirmed);

}  // namespace reversi::marking::gradebook
