#include "checker/report/json_text.h"
#include "checker/report/report.h"

namespace reversi::checker {
namespace {

Json input_json(const InputResult& input) {
  Json failed = Json::array();
  for (const JudgedBoard& board : input.failed) {
    failed.push_back({{"board", board.index + 1}, {"title", board.title}, {"verdict", verdict_name(board.verdict)}});
  }
  return {{"input", input.name},
          {"verdict", verdict_name(input.verdict)},
          {"boards", input.boards},
          {"passed", input.passed},
          {"failed", failed}};
}

std::vector<std::string> all_notes(const Row& row) {
  std::vector<std::string> notes = row.notes;
  if (row.tolerated != 0) notes.push_back("ignored differences in " + describe(row.tolerated));
  return notes;
}

Json row_json(const Row& row) {
  Json json{{"program", row.program},
            {"verdict", verdict_name(row.verdict)},
            {"boards", row.boards()},
            {"passed", row.passed()},
            {"reproducer", row.reproducer ? Json(row.reproducer->input) : Json()}};
  json["unchecked"] = row.unchecked();
  json["problem"] = or_null(row.problem);
  json["details"] = or_null(row.details);
  json["notes"] = all_notes(row);
  json["inputs"] = Json::array();
  for (const InputResult& input : row.inputs) json["inputs"].push_back(input_json(input));
  if (row.assessment) row.assessment->add_to_json(json);
  return json;
}

}  // namespace

std::string json_report(std::span<const Row> rows) {
  Json report{{"results", Json::array()}};
  for (const Row& row : rows) report["results"].push_back(row_json(row));
  return json_line(report);
}

}  // namespace reversi::checker
