#include <algorithm>

#include "marking/report/row.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

std::string advice_on(const std::string& part, const Feedback& feedback) {
  std::string text;
  for (const Advice& advice : feedback.advice) {
    if (std::find(advice.parts.begin(), advice.parts.end(), part) == advice.parts.end()) continue;
    text += formatted("{}: {}\n", advice.title, advice.text);
    for (const std::string& note : advice.notes) text += sentence_of(note) + '\n';
  }
  return text;
}

}  // namespace

std::vector<checker::GradedTest> SourceResult::graded_tests() const {
  if (!score.is_measured) {
    const Advice& reason = feedback.advice.front();
    return {{"submission", 0, score.out_of, false, formatted("{}: {}\n", reason.title, reason.text)}};
  }
  std::vector<checker::GradedTest> tests;
  for (std::size_t index = 0; index < functions.size(); ++index) {
    const FunctionResult& function = functions[index];
    checker::GradedTest test{function.name, 0, 0, function.passes(), function_feedback(function)};
    for (const Part& part : score.functions.at(index)) {
      test.score += part.earned;
      test.most += part.out_of;
    }
    tests.push_back(std::move(test));
  }
  for (const Part* part : {&score.moves, &score.layout, &score.memory}) {
    tests.push_back({part->name, part->earned, part->out_of, part->is_whole, advice_on(part->name, feedback)});
  }
  for (const Deduction& one : score.deductions)
    tests.push_back({one.name, -one.points, 0, false, advice_on(one.name, feedback)});
  tests.push_back(
      {score.bonus.name, score.bonus.earned, 0, bonus.earned ? std::optional(true) : std::nullopt, bonus.problem});
  return tests;
}

}  // namespace reversi::marking
