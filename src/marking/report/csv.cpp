#include "marking/report/csv.h"

#include "support/io/format.h"
#include "marking/report/report.h"
#include "core/printing/visible.h"

namespace reversi::check {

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
  std::string text = "program,verdict,boards,passed,unchecked";
  if (!rows.empty() && rows[0].source) {
    for (const FunctionResult& function : rows[0].source->functions) {
      text += formatted(",{0}_correct,{0}_asserts,{0}_graceful", function.name);
    }
    text += ",bonus";
  }
  text += !rows.empty() && rows[0].source ? ",problem,score,out_of\n" : ",problem\n";
  for (const Row& row : rows) {
    text += formatted("{},{},{},{},{}", csv_cell(visible(row.program)), verdict_name(row.verdict), row.boards(),
                      row.passed(), row.unchecked());
    if (row.source) {
      for (const FunctionResult& function : row.source->functions) {
        text += formatted(",{:d},{:d},{:d}", function.correct, function.asserts, function.graceful);
      }
      text += formatted(",{:d}", row.source->bonus.earned);
    }
    text += ',' + csv_cell(row.problem);
    if (row.source)
      text += formatted(",{},{}", total_text(row.source->score, ""), points_text(row.source->score.out_of));
    text += '\n';
  }
  return text;
}

}  // namespace reversi::check
