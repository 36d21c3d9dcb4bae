#pragma once

// What goes back to the platform: grades, and each student's own page.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/gradebook/csv.h"
#include "marking/gradebook/marked.h"

namespace reversi::marking::gradebook {

/// A platform imports grades only under the headings and ids of its own export.
struct Export {
  struct Column {
    std::size_t index = 0;
    std::string title;    ///< The heading without what the platform adds to it.
    std::string maximum;  ///< As the export writes it, or empty.
  };

  struct Person {
    std::size_t row = 0;
    std::string name;
    std::string id;  ///< As in the platform's download, or empty if the export does not have that.
    bool is_locked = false;
  };

  intake::Platform platform = intake::Platform::kNone;
  std::string where;  ///< To import it.
  std::vector<std::string> advice{};
  std::vector<Column> columns{};   ///< Those that take points.
  std::set<std::size_t> needed{};  ///< The other columns without which the import fails.
  std::vector<Person> people{};
};

/// Nothing if the table is not from Canvas, Moodle or Brightspace.
[[nodiscard]] std::optional<Export> read_export(const Table& table);

/// An export, and this assignment's column in it.
class GradesUpload {
 public:
  /// `column` is a heading or title. If it is empty, the `earlier` one counts, or else the only one.
  /// Throws Failure with `name`, and with the candidates.
  GradesUpload(const std::string& name, const std::string& text, const std::string& column,
               const std::string& earlier = "");

  [[nodiscard]] std::string heading() const { return table_.heading(column_.index); }

  struct Filled {
    std::string text;  ///< Only the rows that have a grade of ours: an empty or an old cell would undo a newer one.
    Step step;
    bool matches_anyone = false;
    std::set<const StudentResult*> confirmed;  ///< The export has their ids.
  };
  [[nodiscard]] Filled fill(const std::vector<StudentResult>& students) const;

 private:
  Table table_;
  Export export_;
  Export::Column column_;
};

/// The page under the name by which the platform's bulk upload gives it to this student alone, if there is such a name.
[[nodiscard]] std::optional<intake::FileToZip> feedback_file(const StudentResult& student, const std::string& page,
                                                             const std::string& text);

/// Publishes the students' `feedback` as a zip, and adds the steps to hand back every page. `confirmed` is null without
/// an export.
void hand_back_feedback(Gradebook& book, const std::set<const StudentResult*>* confirmed, OutputFolder& folder);

}  // namespace reversi::marking::gradebook
