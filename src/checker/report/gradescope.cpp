#include <algorithm>

#include "checker/report/json_text.h"
#include "checker/report/report.h"
#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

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

}  // namespace

std::string gradescope_report(std::span<const Row> rows, int points) {
  Json tests = Json::array();
  double score = 0;
  std::string output;
  for (const Row& row : rows) {
    const std::string prefix = rows.size() > 1 ? visible(row.program) + ": " : "";
    for (const GradedTest& test : row.assessment ? row.assessment->graded_tests() : grade_inputs(row, points)) {
      score += test.score;
      Json entry{
          {"name", prefix + test.name}, {"score", json_points(test.score)}, {"max_score", json_points(test.most)}};
      if (test.passed) entry["status"] = *test.passed ? "passed" : "failed";
      entry["output"] = test.output;
      entry["output_format"] = "text";
      tests.push_back(std::move(entry));
    }
    if (row.assessment) output += text_report({&row, 1}, 1, Painter());
  }
  Json report{{"score", json_points(score)}, {"tests", tests}};
  if (!output.empty()) report.update({{"output", output}, {"output_format", "text"}});
  return json_line(report);
}

}  // namespace reversi::checker
