#include "checker/report/json_text.h"
#include "marking/report/row.h"

namespace reversi::marking {
namespace {

using checker::Json;
using checker::json_points;
using checker::or_null;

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
                                {"cause", or_null(advice.cause)},
                                {"place", or_null(place_text(advice.place))},
                                {"text", advice.text},
                                {"notes", advice.notes},
                                {"listing", or_null(advice.listing)},
                                {"lost", json_points(advice.lost)},
                                {"parts", advice.parts}});
  }
  json["remarks"] = Json::array();
  for (const Remark& remark : source.feedback.remarks) {
    json["remarks"].push_back({{"place", or_null(place_text(remark.place))}, {"message", remark.message}});
  }
}

}  // namespace

void SourceResult::add_to_json(Json& row) const {
  Json whole;
  for (const auto& [key, value] : row.items()) {
    whole[key] = std::move(value);
    if (key == "reproducer") add_functions(*this, whole);
  }
  for (const FunctionResult& function : functions) {
    for (const std::string& problem : function.problems) whole["notes"].push_back(function.name + ": " + problem);
  }
  if (!bonus.earned) whole["notes"].push_back("bonus: " + bonus.problem);
  add_score(*this, whole);
  row = std::move(whole);
}

}  // namespace reversi::marking
