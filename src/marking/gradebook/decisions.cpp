#include "marking/gradebook/decisions.h"

#include <algorithm>
#include <cmath>

#include "checker/report/csv.h"
#include "core/reading/byte_order_mark.h"
#include "marking/gradebook/csv.h"
#include "marking/gradebook/names.h"
#include "marking/gradebook/store/digest.h"
#include "marking/intake/entry.h"
#include "support/text/ascii.h"

namespace reversi::marking::gradebook {
namespace {

/// A name or id as it is in grades.csv, where no spreadsheet takes it for a formula.
std::string cell_for(const std::string& raw) {
  return parse_csv(checker::csv_cell(shown_name(raw)) + ",", ',').rows.at(0).fields.at(0).text;
}

struct Identity {
  Identity(const std::string& name_cell, const std::string& id_cell)
      : whole(name_cell + '\n' + id_cell), name(essence(name_cell)), id(essence(id_cell)) {}

  std::string whole;
  std::string name;
  std::string id;
};

std::string fit_to_show(std::string text) {
  std::erase(text, '\r');
  return joined(intake::parts_of(text, "\n"), "\n", harmless);
}

/// Empty if nothing is decided.
std::string fingerprint_of(const Decision& decision) {
  const auto number = [](std::optional<double> points) { return points ? points_text(*points) : ""; };
  std::string text =
      joined(std::array{number(decision.adjust), number(decision.score), decision.reason, decision.comment}, "\t");
  for (const std::optional<double>& points : decision.by_hand) text += points ? '\t' + number(points) : "";
  return text == "\t\t\t" ? "" : digest(text);
}

class DecisionsReader {
 public:
  DecisionsReader(Table table, const std::vector<Enrolled>& students, const Rubric& rubric)
      : table_(std::move(table)), students_(students), rubric_(rubric) {
    for (const std::string_view heading : kDecisionColumns) {
      if (table_.column(heading)) continue;
      throw table_.failure(table_.heading_row(),
                           formatted("no column is headed '{}'; put it back, even if it is empty", heading));
    }
    for (const HandPart& part : rubric.by_hand) {
      if (!table_.column(part.name)) table_.add_column(part.name);
    }
    for (const Enrolled& one : students) identities_.emplace_back(cell_for(one.student.name), cell_for(one.student.id));
  }

  Decisions read() {
    std::vector<Decision> decisions(students_.size());
    std::vector<std::optional<std::size_t>> rows(students_.size());
    for (const std::size_t row : table_.rows()) {
      Decision decision = decision_in(row);
      const bool is_blank = fingerprint_of(decision).empty();
      const std::optional<std::size_t> index = student_in(row);
      // A row that decides nothing may be a dropped student's, or the marker's own.
      if (is_blank && (!index || rows[*index])) continue;
      if (!index) {
        throw table_.failure(row, formatted("the name '{}' and the id '{}' are not those of one student in this class",
                                            visible(cell(row, "student")), visible(cell(row, "id"))));
      }
      if (!fingerprint_of(decisions[*index]).empty()) {
        throw table_.failure(row, formatted("row {} has a decision about this student too", *rows[*index] + 1));
      }
      rows[*index] = row;
      decisions[*index] = std::move(decision);
    }
    for (std::size_t index = 0; index < students_.size(); ++index) {
      if (rows[index]) continue;
      const std::size_t row = table_.add_row();
      table_.set(row, *table_.column("student"), cell_for(students_[index].student.name));
      table_.set(row, *table_.column("id"), cell_for(students_[index].student.id));
    }
    return {std::move(decisions), table_.text()};
  }

 private:
  [[nodiscard]] std::string cell(std::size_t row, std::string_view heading) const {
    return table_.at(row, *table_.column(heading));
  }

  [[nodiscard]] std::optional<double> points_in(std::size_t row, const std::string& heading, double least,
                                                double most) const {
    const std::string text = cell(row, heading);
    const std::optional<double> points = number_in_cell(text);
    if (text.empty() || (points && least <= *points && *points <= most)) return points;
    throw table_.failure(row, formatted("{} is '{}'; expected a number from {} to {}", heading, visible(text),
                                        points_text(least), points_text(most)));
  }

  [[nodiscard]] Decision decision_in(std::size_t row) const {
    const double bonus = rubric_.bonus * rubric_.points / rubric_.total_weight();
    const double most = std::ceil(full_marks(rubric_) + bonus);
    Decision decision{points_in(row, "adjust", -most, most),
                      points_in(row, "score", 0, most),
                      fit_to_show(cell(row, "reason")),
                      fit_to_show(cell(row, "comment")),
                      {}};
    if (decision.score && decision.adjust.value_or(0) != 0) {
      throw table_.failure(row, "score replaces the total, so adjust would not count; empty one of the two");
    }
    for (const HandPart& part : rubric_.by_hand) decision.by_hand.push_back(points_in(row, part.name, 0, part.out_of));
    return decision;
  }

  /// By the first test that anyone passes, if only one does. A name and an id of two students mean neither.
  [[nodiscard]] std::optional<std::size_t> student_in(std::size_t row) const {
    const Identity given(cell(row, "student"), cell(row, "id"));
    // A spreadsheet saves a long id as 1.23E+11.
    const bool lacks_id = given.id.empty() || in_lower_case(given.id).find("e+") != std::string::npos;
    const bool is_named = std::any_of(identities_.begin(), identities_.end(),
                                      [&](const Identity& one) { return one.name == given.name; });
    std::array<std::vector<std::size_t>, 3> passed;
    for (std::size_t index = 0; index < identities_.size(); ++index) {
      const Identity& one = identities_[index];
      if (one.whole == given.whole) passed[0].push_back(index);
      if (one.name == given.name && one.id == given.id) passed[1].push_back(index);
      if (lacks_id ? one.name == given.name : !is_named && one.id == given.id) passed[2].push_back(index);
    }
    for (const std::vector<std::size_t>& indices : passed) {
      if (!indices.empty()) return indices.size() == 1 ? std::optional(indices[0]) : std::nullopt;
    }
    return std::nullopt;
  }

  Table table_;
  const std::vector<Enrolled>& students_;
  const Rubric& rubric_;
  std::vector<Identity> identities_;
};

}  // namespace

Decisions read_decisions(const std::string& name, const std::string& text, const std::vector<Enrolled>& students,
                         const Rubric& rubric) {
  const std::string headings = formatted("{}{}\r\n", kUtf8Bom, joined(kDecisionColumns, ","));
  return DecisionsReader(Table(name, text.empty() ? headings : text), students, rubric).read();
}

std::string track_decision(Enrolled& one, const Decision& decision, const std::string& work_seen,
                           const Rubric& rubric) {
  const std::string scale = decision.score                     ? points_text(full_marks(rubric))
                            : decision.adjust.value_or(0) != 0 ? points_text(rubric.points)
                                                               : "";
  if (const std::string now = fingerprint_of(decision); now != one.decision) {
    one.decision = now;
    one.decided_work = work_seen;
    one.decided_scale = scale;
  }
  if (one.decision.empty()) return "";
  if (one.decided_work != one.versions.back())
    return "your decision still counts, but was about work that has since been replaced";
  return one.decided_scale == scale
             ? ""
             : formatted("your decision still counts, but was made when full marks were {}", one.decided_scale);
}

}  // namespace reversi::marking::gradebook
