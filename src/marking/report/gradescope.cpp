#include <algorithm>

#include "support/io/format.h"
#include "marking/report/json_text.h"
#include "marking/report/report.h"
#include "core/printing/visible.h"

namespace reversi::check {
namespace {

struct GradedTest {
  std::string name;
  double score = 0;
  double most = 0;
  std::optional<bool> passed;  ///< Nothing for a bonus that was not earned, which is no failure.
  std::string output;
};

/// Shares the points among the inputs by their boards. Anything short of a pass scores less than all, and the boards
/// without a move earn nothing for a program that never finds one.
std::vector<GradedTest> grade_inputs(const Row& row, int points) {
  // Counted in ten-thousandths, so that they add up exactly.
  constexpr long long kPoint = 10'000;
  const auto share = [](long long whole, std::size_t part, std::size_t of) {
    return of == 0 ? 0 : whole * static_cast<long long>(part) / static_cast<long long>(of);
  };
  const bool finds_nothing = row.boards_with_move() > 0 && row.moves_found() == 0;
  std::vector<GradedTest> tests;
  std::size_t before = 0;
  for (const InputResult& input : row.inputs) {
    const long long most =
        share(points * kPoint, before + input.boards, row.boards()) - share(points * kPoint, before, row.boards());
    before += input.boards;
    const bool passed = input.verdict == Verdict::kPass;
    const std::size_t credited =
        passed || input.passed < input.boards || input.boards == 0 ? input.passed : input.boards - 1;
    tests.push_back({visible(input.name),
                     static_cast<double>(share(most, finds_nothing ? 0 : credited, input.boards)) / kPoint,
                     static_cast<double>(most) / kPoint, passed, input_feedback(row, input)});
  }
  return tests;
}

std::string advice_on(const std::string& part, const Feedback& feedback) {
  std::string text;
  for (const Advice& advice : feedback.advice) {
    if (std::find(advice.parts.begin(), advice.parts.end(), part) == advice.parts.end()) continue;
    text += formatted("{}: {}\n", advice.title, advice.text);
  }
  return text;
}

std::vector<GradedTest> grade_source(const SourceResult& source) {
  const Score& score = source.score;
  if (!score.is_measured) {
    const Advice& reason = source.feedback.advice.front();
    return {{"submission", 0, score.out_of, false, formatted("{}: {}\n", reason.title, reason.text)}};
  }
  std::vector<GradedTest> tests;
  for (std::size_t index = 0; index < source.functions.size(); ++index) {
    const FunctionResult& function = source.functions[index];
    GradedTest test{function.name, 0, 0, function.passes(), function_feedback(function)};
    for (const Part& part : score.functions.at(index)) {
      test.score += part.earned;
      test.most += part.out_of;
    }
    tests.push_back(std::move(test));
  }
  for (const Part* part : {&score.moves, &score.layout, &score.memory}) {
    tests.push_back({part->name, part->earned, part->out_of, part->is_whole, advice_on(part->name, source.feedback)});
  }
  for (const Deduction& one : score.deductions)
    tests.push_back({one.name, -one.points, 0, false, advice_on(one.name, source.feedback)});
  tests.push_back({score.bonus.name, score.bonus.earned, 0, source.bonus.earned ? std::optional(true) : std::nullopt,
                   source.bonus.problem});
  return tests;
}

}  // namespace

std::string gradescope_report(std::span<const Row> rows, int points) {
  Json tests = Json::array();
  double score = 0;
  std::string output;
  for (const Row& row : rows) {
    const std::string prefix = rows.size() > 1 ? visible(row.program) + ": " : "";
    for (const GradedTest& test : row.source ? grade_source(*row.source) : grade_inputs(row, points)) {
      score += test.score;
      Json entry{
          {"name", prefix + test.name}, {"score", json_points(test.score)}, {"max_score", json_points(test.most)}};
      if (test.passed) entry["status"] = *test.passed ? "passed" : "failed";
      entry["output"] = test.output;
      entry["output_format"] = "text";
      tests.push_back(std::move(entry));
    }
    if (row.source) output += text_report({&row, 1}, 1, Painter());
  }
  Json report{{"score", json_points(score)}, {"tests", tests}};
  if (!output.empty()) report.update({{"output", output}, {"output_format", "text"}});
  return json_line(report);
}

}  // namespace reversi::check
