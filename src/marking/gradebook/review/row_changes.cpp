#include "marking/gradebook/review/row_changes.h"

#include <algorithm>
#include <span>

#include "marking/gradebook/csv.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

/// The marker writes these cells together, so they are compared together.
const Row kVerdictColumns{"adjust", "score", "reason"};

Row cells_in(const DecisionRow& row, const Row& columns) {
  Row cells;
  for (const std::string& column : columns) cells.push_back(row.cells.contains(column) ? row.cells.at(column) : "");
  return cells;
}

}  // namespace

bool has_gone_back(const Class& all, const Member& member, std::size_t from) {
  const DecisionRow& before = member.rows[from];
  const DecisionRow& now = member.rows.back();
  if (before.digest == now.digest) return false;
  std::vector<Row> groups{kVerdictColumns, {"comment"}};
  for (const HandPart& part : all.rubric.by_hand) groups.push_back({part.name});
  const auto lacks_cells = [](const DecisionRow& row) { return row.cells.empty() && !row.digest.empty(); };
  const std::span earlier_rows = std::span(member.rows).first(from);
  return std::any_of(earlier_rows.begin(), earlier_rows.end(), [&](const DecisionRow& earlier) {
    if (lacks_cells(earlier) || lacks_cells(before)) return earlier.digest == now.digest;
    return std::any_of(groups.begin(), groups.end(), [&](const Row& columns) {
      return cells_in(now, columns) != cells_in(before, columns) &&
             cells_in(now, columns) == cells_in(earlier, columns);
    });
  });
}

bool answers_looks(const Class& all, const Member& member) {
  if (!member.shown || !member.accepted) return false;
  const DecisionRow& shown = member.rows[member.shown->row];
  const DecisionRow& now = member.rows.back();
  if (shown.digest == now.digest) return false;
  const auto has_changed = [&](const Row& columns) { return cells_in(shown, columns) != cells_in(now, columns); };
  if (has_gone_back(all, member, member.shown->row)) {
    // A score that stood in for work that could not be tested has served its purpose once there is an automatic one.
    const bool was_stand_in = member.accepted->score.empty() && !member.shown->score.empty();
    ByColumn rest = shown.cells;
    if (!was_stand_in || rest.erase("score") == 0) return false;
    if (!now.cells.contains("reason")) rest.erase("reason");
    return rest == now.cells;
  }
  if (has_changed(kVerdictColumns)) return true;
  // A marker fills in a part, and comments on it, for the whole class at once. That says nothing about a look.
  bool has_answered = has_changed({"comment"});
  for (const HandPart& part : all.rubric.by_hand) {
    if (!has_changed({part.name})) continue;
    if (!shown.cells.contains(part.name)) return false;
    has_answered = true;
  }
  return has_answered;
}

std::string quotation_of(const DecisionRow& row) {
  if (row.cells.empty())
    return row.digest.empty() ? "nothing" : "a decision whose text an earlier release did not keep";
  std::vector<std::string> points;
  std::vector<std::string> words;
  for (auto [column, text] : row.cells) {
    std::replace(text.begin(), text.end(), '\n', ' ');
    if (column == "reason" || column == "comment") {
      words.insert(words.begin(), formatted("{} \"{}\"", column, text));
    } else {
      points.push_back(visible(column) + ' ' + text);
    }
  }
  points.insert(points.end(), words.begin(), words.end());
  return joined(points, ", ");
}

}  // namespace reversi::marking::gradebook
