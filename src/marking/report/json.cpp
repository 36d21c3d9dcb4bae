#include "marking/report/json_text.h"
#include "marking/report/report.h"

namespace reversi::check {
namespace {

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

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
  if (!row.source) return notes;
  for (const FunctionResult& function : row.source->functions) {
    for (const std::string& problem : function.problems) notes.push_back(function.name + ": " + problem);
  }
  if (!row.source->bonus.earned) notes.push_back("bonus: " + row.source->bonus.problem);
  return notes;
}

void add_functions(const SourceResult& source, Json& json) {
  for (const FunctionResult& function : source.functions) {
    Json& marks = json["functions"][function.name];
    marks = {{"correct", function.correct}, {"asserts", function.asserts}, {"graceful", function.graceful}};
    if (function.missing) marks["missing"] = true;
  }
  json["bonus"] = source.bonus.earned;
}

void add_score(const SourceResult& source, Json& json) {
  json["score"] = source.score.is_measured ? json_points(source.score.total) : Json();
  json["out_of"] = json_points(source.score.out_of);
  for (const Part& part : source.score.parts()) {
    std::vector<std::string_view> failed;
    failed.reserve(part.failed.size());
    for (const CheckName name : part.failed) failed.push_back(row_of(name).key);
    json["parts"].push_back({{"name", part.name},
                             {"score", source.score.is_measured ? json_points(part.earned) : Json()},
                             {"out_of", json_points(part.out_of)},
                             {"failed", failed}});
  }
  json["deducted"] = json_points(source.score.deducted);
  json["feedback"] = Json::array();
  for (const Advice& advice : source.feedback.advice) {
    json["feedback"].push_back({{"title", advice.title},
                                {"place", or_null(place_text(advice.place))},
                                {"text", advice.text},
                                {"listing", or_null(advice.listing)},
                                {"lost", json_points(advice.lost)},
                                {"parts", advice.parts}});
  }
  json["remarks"] = Json::array();
  for (const Remark& remark : source.feedback.remarks) {
    json["remarks"].push_back({{"place", or_null(place_text(remark.place))}, {"message", remark.message}});
  }
}

Json row_json(const Row& row) {
  Json json{{"program", row.program},
            {"verdict", verdict_name(row.verdict)},
            {"boards", row.boards()},
            {"passed", row.passed()},
            {"reproducer", row.reproducer ? Json(row.reproducer->input) : Json()}};
  if (row.source) add_functions(*row.source, json);
  json["unchecked"] = row.unchecked();
  json["problem"] = or_null(row.problem);
  json["details"] = or_null(row.details);
  json["notes"] = all_notes(row);
  json["inputs"] = Json::array();
  for (const InputResult& input : row.inputs) json["inputs"].push_back(input_json(input));
  if (row.source) add_score(*row.source, json);
  return json;
}

}  // namespace

std::string json_report(std::span<const Row> rows) {
  Json report{{"results", Json::array()}};
  for (const Row& row : rows) report["results"].push_back(row_json(row));
  return json_line(report);
}

}  // namespace reversi::check
