#include "marking/diagnosis/facts.h"

#include <algorithm>

namespace reversi::marking {

const Check* find_check(const FunctionFacts& function, Mark mark, CheckName name) {
  const auto found = std::find_if(function.checks.begin(), function.checks.end(),
                                  [&](const Check& check) { return check.mark == mark && check.name == name; });
  return found != function.checks.end() ? &*found : nullptr;
}

Facts refused(std::string reason) {
  Facts facts;
  for (std::size_t index = 0; index < kJudgedFunctions.size(); ++index) {
    facts.functions[index].name = kJudgedFunctions[index];
  }
  facts.bonus.problem = "readGameBoard could not be tried";
  facts.program.verdict = checker::Verdict::kBuildError;
  facts.program.problem = facts.refusal = std::move(reason);
  return facts;
}

}  // namespace reversi::marking
