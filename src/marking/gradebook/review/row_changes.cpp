#include "marking/gradebook/review/row_changes.h"

#include <algorithm>
#include <functional>
#include <span>

#include "marking/gradebook/csv.h"
#include "marking/gradebook/names.h"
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

std::string only(std::string text, bool (*is_kept)(unsigned char)) {
  std::erase_if(text, std::not_fn(is_kept));
  return text;
}

/// A spreadsheet rewrites some texts when it only opens and saves the file.
bool is_spreadsheets_doing(const std::string& before, const std::string& now) {
  const auto unbroken = [](unsigned char byte) { return byte > ' '; };
  if (only(composed(before), unbroken) == only(composed(now), unbroken)) return true;
  // It takes "-1 for lateness" for a formula, and saves the formula or its error.
  if (before.find_first_of("=+-@") == 0 && (now.starts_with('#') || now.starts_with("Err:") || now == '=' + before))
    return true;
  // It writes a date or a number in its own way, such as "4-Mar" for "3/4".
  const auto letter = [](unsigned char byte) { return byte >= 0x80 || ('a' <= (byte | 0x20) && (byte | 0x20) <= 'z'); };
  const auto is_figure = [&letter](const std::string& text) {
    return text.find_first_of("0123456789") != std::string::npos && only(text, letter).size() <= 3;
  };
  if (is_figure(before) && is_figure(now)) return true;
  // In the wrong encoding, each letter beyond ASCII becomes "?", or each of its bytes becomes a letter.
  const auto ascii = [](unsigned char byte) { return byte < 0x80 && byte != '?'; };
  const std::size_t letters = only(now, [](unsigned char byte) { return (byte & 0xc0) != 0x80; }).size();
  const bool was_ascii = only(before, [](unsigned char byte) { return byte >= 0x80; }).empty();
  return !was_ascii && only(before, ascii) == only(now, ascii) && (letters == now.size() || letters == before.size());
}

/// Returns the present row without the changes that a spreadsheet may have made on its own.
DecisionRow as_typed(DecisionRow now, const DecisionRow& before) {
  for (const char* column : {"reason", "comment"}) {
    if (now.cells.contains(column) && before.cells.contains(column) &&
        is_spreadsheets_doing(before.cells.at(column), now.cells.at(column)))
      now.cells[column] = before.cells.at(column);
  }
  return now;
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
  const DecisionRow now = as_typed(member.rows.back(), shown);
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
