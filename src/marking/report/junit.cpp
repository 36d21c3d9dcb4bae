#include "marking/report/row.h"
#include "support/text/format.h"

namespace reversi::marking {

std::vector<checker::JunitTest> SourceResult::junit_tests(const checker::Result& result) const {
  const auto verdict = [](bool passes) { return passes ? checker::Verdict::kPass : checker::Verdict::kWrong; };
  std::vector<checker::JunitTest> tests;
  tests.reserve(functions.size() + 2);
  for (const FunctionResult& function : functions) {
    tests.push_back({function.name, verdict(function.passes()),
                     function.problems.empty() ? "" : function.problems.front(), function_feedback(function)});
  }
  const bool is_whole =
      score.moves.is_whole && score.layout.is_whole && score.memory.is_whole && score.deductions.empty();
  tests.push_back({formatted("score {} of {}", total_text(score, "none"), points_text(score.out_of)), verdict(is_whole),
                   result.problem, text(result, {})});
  // The bonus is optional, so going without it is no failure.
  tests.push_back({.name = "bonus", .message = bonus.problem, .is_skipped = !bonus.earned});
  return tests;
}

}  // namespace reversi::marking
