#include "marking/diagnosis/blame.h"

#include <algorithm>

#include "marking/compile/remarks.h"

namespace reversi::marking {
namespace {

bool is_answer(const Check& check) { return row_of(check.name).invalid_calls.empty(); }

bool answers_rightly(const FunctionFacts& function) {
  return std::none_of(function.checks.begin(), function.checks.end(),
                      [](const Check& check) { return is_answer(check) && check.has_failed(); });
}

/// What became of a check in the fixed source. One that is counted only when it fails may be gone.
Check::Outcome outcome_in(const FunctionFacts& fixed, const Check& check) {
  const Check* same = find_check(fixed, check.mark, check.name);
  return same != nullptr ? same->outcome : Check::Outcome::kPassed;
}

/// A function's answers are fixed all together or not at all: an edit that only fits some of them is a guess.
bool is_fixed(const Check& check, const FunctionFacts& own, const FunctionFacts& fixed) {
  if (!check.has_failed() || outcome_in(fixed, check) == Check::Outcome::kFailed) return false;
  if (!answers_rightly(own) && !answers_rightly(fixed)) return false;
  // To refuse boards is checkstate's answer too. Other wrong functions may pass such checks by luck.
  if (!answers_rightly(own) && !(own.name == kJudgedFunctions[PROBE_CHECKSTATE] && own.beats_a_stub)) return true;
  return std::none_of(own.checks.begin(), own.checks.end(), [&](const Check& other) {
    return !other.has_failed() && outcome_in(fixed, other) == Check::Outcome::kFailed;
  });
}

bool helps(const Step& step, int function, const Check& check) {
  if (!is_answer(check)) return step.helps[group_of(function, check.name)];
  return std::any_of(std::begin(kChecks), std::end(kChecks), [&](const CheckRow& row) {
    return row.takes != nullptr && step.helps[group_of(function, row.name)];
  });
}

void point_to_lines(const std::vector<Step>& steps, int function, const FunctionFacts& fixed, FunctionFacts& own) {
  for (Check& check : own.checks) {
    if (!is_fixed(check, own, fixed)) continue;
    const auto cure = std::find_if(steps.begin(), steps.end(), [&](const Step& step) {
      return step.cures.at(check.mark == Mark::kGraceful ? 1 : 0)[group_of(function, check.name)];
    });
    if (cure != steps.end() && cure->has_rival) continue;
    if (cure != steps.end()) check.lines.push_back(cure->line);
    for (const Step& step : steps) {
      if (helps(step, function, check)) add_remark(check.lines, step.has_rival ? Remark() : step.line);
    }
    if (!check.lines.empty() && check.lines.front().place.file.empty()) check.lines.clear();
  }
}

/// It costs what it would if it had been written out in the function whose business it most is.
int payer_for(const Step& step, const Functions& functions) {
  for (const int function : {PROBE_CHECKSTATE, PROBE_NUM_REVERSE_DIRECTION, PROBE_CAN_PLAY_AT}) {
    const std::vector<Check>& checks = functions.at(function).checks;
    const auto is_spoilt = [&](const Check& check) { return check.has_failed() && helps(step, function, check); };
    if (std::any_of(checks.begin(), checks.end(), is_spoilt)) return function;
  }
  return PROBE_NUM_ALL_REVERSE;
}

/// A check is excused if all that it took to fix it is in shared code that another function pays for.
void charge_shared_code_once(const std::vector<Step>& steps, const Functions& fixed, Functions& functions) {
  const Functions before = functions;
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    FunctionFacts& own = functions.at(function);
    for (Check& check : own.checks) {
      const auto is_cause = [&](const Step& step) { return helps(step, function, check); };
      const auto is_own = [&](const Step& step) {
        return is_cause(step) && (!step.is_shared || payer_for(step, before) == function);
      };
      if (!is_fixed(check, before.at(function), fixed.at(function)) ||
          std::any_of(steps.begin(), steps.end(), is_own) || std::none_of(steps.begin(), steps.end(), is_cause)) {
        continue;
      }
      check.outcome = outcome_in(fixed.at(function), check);
      if (!is_answer(check)) continue;
      own.beats_a_stub = fixed.at(function).beats_a_stub;
      own.always_aborts = fixed.at(function).always_aborts;
    }
  }
}

}  // namespace

unsigned assign_blame(const std::vector<Step>& steps, const Observer& observe, Facts& facts) {
  const std::optional<Verdicts> fixed = steps.empty() ? std::nullopt : observe(*steps.back().after);
  if (!fixed) return 0;
  const auto is_old = [&](const Remark& fault) {
    return std::any_of(facts.faults.begin(), facts.faults.end(),
                       [&](const Remark& old) { return is_same_fault(fault, old); });
  };
  if (!std::all_of(fixed->faults.begin(), fixed->faults.end(), is_old)) return 0;
  unsigned cured = 0;
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    point_to_lines(steps, function, fixed->functions.at(function), facts.functions.at(function));
    if (answers_rightly(fixed->functions.at(function)) && (fixed->idle >> function & 1) == 0) cured |= 1U << function;
  }
  if (!facts.faults.empty() && fixed->faults.empty() && steps.size() == 1 && !steps[0].has_rival) {
    facts.fault_line = steps[0].line.place;
  }
  charge_shared_code_once(steps, fixed->functions, facts.functions);
  return cured;
}

}  // namespace reversi::marking
