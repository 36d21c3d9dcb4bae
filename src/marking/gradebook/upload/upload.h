#pragma once

// Two things go back to the platform: the grades, and each student's own page. A held student is in neither.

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
    std::string title;    ///< This is the heading without what the platform adds to it.
    std::string maximum;  ///< It is spelled as in the export, and empty if that has none.
  };

  struct Person {
    std::size_t row = 0;
    std::string name;
    std::string id;  ///< It is empty unless the export has the id that the download has.
    bool is_locked = false;
  };

  intake::Platform platform = intake::Platform::kNone;
  std::string where;  ///< The platform's menus have the import here.
  std::vector<std::string> advice{};
  std::vector<Column> columns{};   ///< Only those that take points are listed.
  std::set<std::size_t> needed{};  ///< The import fails without these other columns.
  std::vector<Person> people{};
};

/// Returns nothing if the table is not from Canvas, Moodle or Brightspace. A spreadsheet may have changed the separator
/// or lost a column, so the table is first given the form that the importer needs.
[[nodiscard]] std::optional<Export> read_export(Table& table);

/// This class fills in one assignment's column of an export.
class GradesUpload {
 public:
  /// `column` is a heading or title. If it is empty, the `earlier` one counts, or else the only one.
  /// Throws Failure with `name`, and with the candidates.
  GradesUpload(const std::string& name, const std::string& text, const std::string& column,
               const std::string& earlier = "");

  [[nodiscard]] std::string heading() const { return table_.heading(column_.index); }

  struct Filled {
    std::string
        text;  ///< It has only the rows with a grade of ours, since an empty or an old cell would undo a newer one.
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

/// Returns the page under the name by which the platform's bulk upload gives it to this student alone, if there is such
/// a name.
[[nodiscard]] std::optional<intake::FileToZip> feedback_file(const StudentResult& student, const std::string& page,
                                                             const std::string& text);

/// Publishes the students' `feedback` as a zip, and adds the steps to hand back every page. `confirmed` is null without
/// an export.
void hand_back_feedback(Gradebook& book, const std::set<const StudentResult*>* confirmed, OutputFolder& folder);

}  // namespace reversi::marking::gradebook
