#include "marking/gradebook/decisions.h"

#include <algorithm>
#include <cmath>

#include "checker/report/csv.h"
#include "core/reading/byte_order_mark.h"
#include "marking/gradebook/csv.h"
#include "marking/gradebook/names.h"
#include "marking/intake/digest.h"
#include "marking/intake/entry.h"

namespace reversi::marking::gradebook {
namespace {

/// A name or id as it is in grades.csv, where no spreadsheet takes it for a formula.
std::string cell_for(const std::string& raw) {
  return parse_csv(checker::csv_cell(shown_name(raw)) + ",", ',').rows.at(0).at(0);
}

/// A name and an id, as the cells have them and as they are after any spreadsheet.
struct Identity {
  Identity(const std::string& name_cell, const std::string& id_cell)
      : whole(name_cell + '\n' + id_cell), name(normalised_cell(folded(name_cell))), id(normalised_cell(id_cell)) {}

  /// A spreadsheet saves a long id as 1.23E+11.
  [[nodiscard]] bool could_have_id(const std::string& own) const {
    if (id.find("E+") == std::string::npos && id.find("e+") == std::string::npos) return id == own;
    return std::abs(number_in_cell(id).value_or(0) / number_in_cell(own).value_or(-1) - 1) < 0.01;
  }

  std::string whole;
  std::string name;
  std::string id;
};

std::string fit_to_show(std::string text) {
  std::erase(text, '\r');
  return joined(intake::split(text, "\n"), "\n", harmless);
}

class DecisionsReader {
 public:
  DecisionsReader(Table table, const Class& all) : table_(std::move(table)), all_(all), rubric_(all.rubric) {
    for (const std::string_view heading : kDecisionColumns) {
      if (table_.column(heading)) continue;
      throw table_.failure(table_.heading_row(),
                           formatted("no column is headed '{}'; put it back, even if it is empty", heading));
    }
    for (const HandPart& part : rubric_.by_hand) {
      if (!table_.column(part.name)) table_.insert_column(table_.width(), part.name);
    }
    for (const auto& [key, member] : all.members) {
      for (const HandIn& one : member.hand_ins)
        identities_.emplace_back(Identity(cell_for(one.student.name), cell_for(one.student.id)), &member);
    }
  }

  Decisions read() {
    std::map<std::string, Decisions::Row> by_key;
    std::map<const Member*, std::size_t> rows;
    for (const std::size_t row : table_.rows()) {
      Decisions::Row read{decision_in(row), ""};
      read.digest = digest_of_row(row, read.decision);
      read.cells = cells_of_row(row, read.decision);
      const Member* const member = student_in(row);
      const bool is_in_class = member != nullptr && !member->is_dropped;
      // A row that decides nothing may be a dropped student's, or the marker's own.
      if (read.digest.empty() && (!is_in_class || rows.contains(member))) continue;
      if (member == nullptr) {
        throw table_.failure(row, formatted("the name '{}' and the id '{}' are not those of one student in this class",
                                            visible(cell(row, "student")), visible(cell(row, "id"))));
      }
      if (!is_in_class) throw table_.failure(row, "to drop " + visible(member->key) + ", delete this decision");
      if (!by_key[member->key].digest.empty())
        throw table_.failure(row, formatted("row {} has a decision about this student too", rows[member] + 1));
      rows[member] = row;
      by_key[member->key] = std::move(read);
    }
    for (const Member* member : all_.students()) {
      if (rows.contains(member)) continue;
      const std::size_t row = table_.add_row();
      table_.set(row, *table_.column("student"), cell_for(member->counted().student.name));
      table_.set(row, *table_.column("id"), cell_for(member->counted().student.id));
      by_key[member->key].decision = decision_in(row);
    }
    return {std::move(by_key), table_.text()};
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

  /// The parts of earlier rubrics count too, so that a new rubric does not pass for a new decision.
  [[nodiscard]] std::string digest_of_row(std::size_t row, const Decision& decision) const {
    const auto number = [](std::optional<double> points) { return points ? points_text(*points) : ""; };
    std::string text =
        joined(std::array{number(decision.adjust), number(decision.score), decision.reason, decision.comment}, "\t");
    for (const std::string& part : all_.hand_parts) {
      const std::optional<double> points = table_.column(part) ? number_in_cell(cell(row, part)) : std::nullopt;
      if (points) text += '\t' + number(points);
    }
    return text == "\t\t\t" ? "" : digest(text);
  }

  [[nodiscard]] ByColumn cells_of_row(std::size_t row, const Decision& decision) const {
    ByColumn cells{{"reason", decision.reason}, {"comment", decision.comment}};
    std::vector<std::string> columns = all_.hand_parts;
    columns.insert(columns.end(), {"adjust", "score"});
    for (const std::string& column : columns) {
      const std::optional<double> points = table_.column(column) ? number_in_cell(cell(row, column)) : std::nullopt;
      if (points) cells[column] = points_text(*points);
    }
    std::erase_if(cells, [](const auto& one) { return one.second.empty(); });
    return cells;
  }

  /// The one whom both cells fit, or null. Any name of the student's will do, as will the one in their key.
  [[nodiscard]] const Member* student_in(std::size_t row) const {
    const Identity given(cell(row, "student"), cell(row, "id"));
    std::set<std::string> none;
    const std::string key = page_name(cell(row, "student"), given.id, none);
    std::set<const Member*> exact;
    std::set<const Member*> alike;
    for (const auto& [own, member] : identities_) {
      if (own.whole == given.whole) exact.insert(member);
      if ((own.name == given.name || member->key == key) && given.could_have_id(own.id)) alike.insert(member);
    }
    const std::set<const Member*>& found = exact.empty() ? alike : exact;
    return found.size() == 1 ? *found.begin() : nullptr;
  }

  Table table_;
  const Class& all_;
  const Rubric& rubric_;
  std::vector<std::pair<Identity, const Member*>> identities_;
};

}  // namespace

Decisions read_decisions(const std::string& name, const std::string& text, const Class& all) {
  const std::string headings = formatted("{}{}\r\n", kUtf8Bom, joined(kDecisionColumns, ","));
  const Table table(name, text.empty() ? headings : text);
  Decisions decisions = DecisionsReader(table, all).read();
  if (decisions.text == table.text()) decisions.text = text;
  return decisions;
}

}  // namespace reversi::marking::gradebook
