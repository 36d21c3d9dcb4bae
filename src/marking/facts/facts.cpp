#include "marking/facts/facts.h"

#include <algorithm>

#include "io/format.h"
#include "printing/visible.h"

namespace reversi::check {

std::string place_text(const Place& place) {
  return place.file.empty() ? "" : formatted("{}:{}", visible(place.file), place.line);
}

const Check* find_check(const FunctionFacts& function, Mark mark, const std::string& name) {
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
  facts.program.verdict = Verdict::kBuildError;
  facts.program.problem = facts.refusal = std::move(reason);
  return facts;
}

}  // namespace reversi::check
