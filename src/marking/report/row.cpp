#include "marking/report/row.h"

#include <algorithm>

namespace reversi::marking {
namespace {

FunctionResult function_result(const FunctionFacts& facts, const std::array<Part, kMarks.size()>& parts) {
  FunctionResult result{facts.name,        facts.state == FunctionFacts::State::kMissing,
                        parts[0].is_whole, parts[1].is_whole,
                        parts[2].is_whole, {}};
  if (facts.state != FunctionFacts::State::kWritten) {
    const bool is_stub = facts.state == FunctionFacts::State::kStub;
    result.problems = {(is_stub ? "not implemented: " : "") + unwritten_problem(facts.state)};
    return result;
  }
  for (const Mark mark : kMarks) {
    const Part& part = parts.at(index_of(mark));
    if (part.is_whole) continue;
    const Check* first = part.failed.empty() ? nullptr : find_check(facts, mark, part.failed.front());
    const char* const otherwise =
        facts.always_aborts ? ": it aborts on valid calls too" : ": no check passes by itself";
    result.problems.push_back(first != nullptr ? first->problem : part.name + otherwise);
  }
  return result;
}

}  // namespace

SourceResult assess(const Facts& facts, const Rubric& rubric) {
  SourceResult source;
  source.bonus = facts.bonus;
  source.score = score(facts, rubric);
  source.feedback = feedback(facts, source.score);
  for (std::size_t index = 0; index < facts.functions.size(); ++index) {
    source.functions.push_back(function_result(facts.functions.at(index), source.score.functions.at(index)));
  }
  return source;
}

checker::Row row_of(std::string name, const Facts& facts, const Rubric& rubric) {
  const auto assessment = std::make_shared<SourceResult>(assess(facts, rubric));
  const SourceResult& source = *assessment;
  checker::Row row{facts.program, assessment};
  row.program = std::move(name);
  row.notes = source.feedback.notes;
  if (source.feedback.advice.empty() || row.verdict == checker::Verdict::kBuildError) return row;

  const Advice& next = source.feedback.advice.front();
  const std::string place = next.place.file.empty() ? "" : " (" + place_text(next.place) + ')';
  row.problem = next.title + place + ": " + next.text;
  if (row.verdict == checker::Verdict::kPass || next.parts != std::vector<std::string>{source.score.layout.name}) {
    row.verdict = more_severe(row.verdict, checker::Verdict::kWrong);
  }
  return row;
}

}  // namespace reversi::marking
