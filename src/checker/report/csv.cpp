#include "checker/report/csv.h"

#include "checker/report/report.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {

/// A spreadsheet runs a cell that starts with = + - or @, even after spaces. Where its separator is a semicolon it
/// also starts a cell at each of those, whatever the quotes. An apostrophe makes either text.
std::string csv_cell(std::string_view shown) {
  std::string text;
  bool at_start = true;
  for (const char byte : shown) {
    if (at_start && std::string_view("=+-@").find(byte) != std::string_view::npos) text += '\'';
    text.append(byte == '"' ? 2 : 1, byte);
    at_start = byte == ';' || (at_start && (byte == ' ' || byte == '"'));
  }
  return text.find_first_of(",\";") == std::string::npos ? text : '"' + text + '"';
}

std::string csv_report(std::span<const Row> rows) {
  std::string text;
  for (const Row& row : rows) {
    std::vector<Column> columns{
        {"program", csv_cell(visible(row.program))},    {"verdict", std::string(verdict_name(row.verdict))},
        {"boards", std::to_string(row.boards())},       {"passed", std::to_string(row.passed())},
        {"unchecked", std::to_string(row.unchecked())}, {"problem", csv_cell(row.problem)}};
    if (row.assessment) row.assessment->add_to_csv(columns);
    if (text.empty()) text = joined(columns, ",", std::mem_fn(&Column::heading)) + '\n';
    text += joined(columns, ",", std::mem_fn(&Column::cell)) + '\n';
  }
  return text;
}

}  // namespace reversi::checker
