#include <algorithm>

#include "checker/judge/outputs.h"
#include "checker/report/report.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

std::string painted(Verdict verdict, const Painter& paint, int width = 0) {
  const Style failed = verdict == Verdict::kWhitespace ? Style::kYellow : Style::kRed;
  return paint(verdict == Verdict::kPass ? Style::kGreen : failed, formatted("{:<{}}", verdict_name(verdict), width));
}

std::string boards_passed(std::size_t passed, std::size_t boards) {
  return formatted("{} of {} board{} passed", passed, boards, boards == 1 ? "" : "s");
}

std::string tolerance_note(Tolerances tolerated) {
  return tolerated == 0 ? ""
                        : formatted("note: ignored differences in {} (--exact counts them)\n", describe(tolerated));
}

std::string notes_of(const Row& row) {
  std::string text = tolerance_note(row.tolerated);
  for (const std::string& note : row.notes) text += formatted("note: {}\n", note);
  return text;
}

std::string full_account(const Row& row, const Painter& paint) {
  std::string text = row.assessment ? row.assessment->text(row, paint) + '\n' : row.details;
  if (row.inputs.size() > 1) {
    for (const InputResult& input : row.inputs) {
      text += formatted("{} {}: {}\n", painted(input.verdict, paint, 12), visible(input.name),
                        boards_passed(input.passed, input.boards));
    }
  }
  // Where no board was even set, a count of them would only puzzle.
  if (row.assessment && !row.assessment->is_measured() && row.boards() == 0) return text + notes_of(row);
  const bool fails_elsewhere = !row.assessment && row.verdict != Verdict::kPass && row.passed() == row.boards();
  return text + notes_of(row) +
         formatted("{}: {}, {}{}\n", visible(row.program), painted(row.verdict, paint),
                   boards_passed(row.passed(), row.boards()), fails_elsewhere ? "; " + row.problem : "");
}

Column columns_of(const Row& row) { return row.assessment ? row.assessment->table_columns() : Column(); }

/// The name comes last, so that one of any length or script leaves the columns straight.
std::string summary_table(std::span<const Row> rows, const Painter& paint) {
  const bool leaves_boards = std::any_of(rows.begin(), rows.end(), [](const Row& row) { return row.unchecked() > 0; });
  std::string text = formatted("verdict       {:>13}  {}{}program\n", "boards", leaves_boards ? "unchecked  " : "",
                               columns_of(rows[0]).heading);
  std::size_t passing = 0;
  Tolerances tolerated = 0;
  for (const Row& row : rows) {
    text += formatted(
        "{}  {:>13}  {}{}{}\n", painted(row.verdict, paint, 12), formatted("{}/{}", row.passed(), row.boards()),
        leaves_boards ? formatted("{:>9}  ", row.unchecked()) : "", columns_of(row).cell, visible(row.program));
    passing += row.verdict == Verdict::kPass ? 1 : 0;
    tolerated |= row.tolerated;
  }
  return text + tolerance_note(tolerated) + formatted("{} of {} programs passed\n", passing, rows.size());
}

}  // namespace

std::string text_report(std::span<const Row> rows, int most_explained, const Painter& paint) {
  if (rows.size() == 1) return full_account(rows[0], paint);
  std::string text;
  int failures = 0;
  for (const Row& row : rows) {
    const bool has_news = row.verdict != Verdict::kPass || (row.assessment && row.assessment->has_remarks());
    if (!has_news || failures++ >= most_explained) continue;
    text += paint(Style::kBold, "== " + visible(row.program)) + "\n\n" + full_account(row, paint) + '\n';
  }
  if (most_explained > 0 && failures > most_explained) {
    text += formatted("{} more failed; --show {} explains them all.\n\n", failures - most_explained, failures);
  }
  return text + summary_table(rows, paint);
}

std::string input_summary(const InputResult& input) {
  return formatted("{}, {}", verdict_name(input.verdict), boards_passed(input.passed, input.boards));
}

std::string input_feedback(const Row& row, const InputResult& input) {
  constexpr std::size_t kMostNamed = 10;
  std::string text = input_summary(input) + '\n';
  for (const JudgedBoard& board : std::span(input.failed).first(std::min(input.failed.size(), kMostNamed))) {
    text += formatted("{}: {}\n", board_name(board.index, board.title), verdict_name(board.verdict));
  }
  if (input.failed.size() > kMostNamed) text += "and more\n";
  // The details belong to the result as a whole, so they are given once.
  const auto first_failed = std::find_if(row.inputs.begin(), row.inputs.end(),
                                         [](const InputResult& one) { return one.verdict != Verdict::kPass; });
  const InputResult& bearer = first_failed != row.inputs.end() ? *first_failed : row.inputs.front();
  if (&input == &bearer) text += (row.details.empty() ? "" : "\n") + row.details + notes_of(row);
  return text;
}

}  // namespace reversi::checker
