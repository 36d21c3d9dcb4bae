#include <algorithm>

#include "io/format.h"
#include "marking/facts/functions.h"

namespace reversi::check {
namespace {

bool is_failed(const Check& check) { return check.outcome == Check::Outcome::kFailed; }

std::ptrdiff_t count_failures(const Facts& facts, int function) {
  const std::vector<Check>& checks = facts.functions.at(function).checks;
  return std::count_if(checks.begin(), checks.end(), is_failed);
}

/// What became of a check once the helper was mended. One that is counted only when it fails may be gone.
Check::Outcome outcome_in(const FunctionFacts& mended, const Check& check) {
  const Check* same = find_check(mended, check.mark, check.name);
  return same != nullptr ? same->outcome : Check::Outcome::kPassed;
}

void acquit(FunctionFacts& function, const FunctionFacts& mended) {
  for (Check& check : function.checks) {
    if (is_failed(check)) check.outcome = outcome_in(mended, check);
  }
  function.beats_a_stub = function.beats_a_stub || mended.beats_a_stub;
  function.always_aborts = function.always_aborts && mended.always_aborts;
}

void point_to_helper(FunctionFacts& function, const FunctionFacts& mended, const Definition& helper,
                     const Sources& sources) {
  for (Check& check : function.checks) {
    if (!is_failed(check) || outcome_in(mended, check) == Check::Outcome::kFailed) continue;
    check.problem += formatted("; the mistake is in {}, and is charged to this one of its callers", helper.name);
    if (sources.function_at(check.place) != helper.name) check.place = sources.place_of(helper.name);
  }
}

/// A wrong guess at a helper's job nearly always shows here, at a small part of the cost of judging everything.
bool suits_can_play_at(const Probe& probe, const Sweeps& sweeps, const FunctionFacts& can_play_at) {
  const ProbeJob job{PROBE_CAN_PLAY_AT, sweeps[PROBE_CAN_PLAY_AT].back().job, suspects_of(PROBE_CAN_PLAY_AT, 0),
                     can_play_at.needs_main};
  return probe.run(Build::kDebug, {&job, 1}, false).front().is_right();
}

}  // namespace

void charge_shared_helper_once(const Probe& probe, const Sources& sources, const Sweeps& sweeps, Facts& facts) {
  if (count_failures(facts, PROBE_CAN_PLAY_AT) == 0 || count_failures(facts, PROBE_NUM_REVERSE_DIRECTION) == 0) return;
  int trials_left = 4;
  for (std::size_t index = 0; index < probe.mendings().size() && trials_left > 0; ++index) {
    const Probe mended_probe = probe.with_mending(index);
    if (!suits_can_play_at(mended_probe, sweeps, facts.functions[PROBE_CAN_PLAY_AT])) continue;
    --trials_left;
    Facts mended = refused("");
    judge_functions(mended_probe, sources, sweeps, mended);
    const auto improves = [&](int function) {
      return mended.functions.at(function).state == FunctionFacts::State::kWritten &&
             count_failures(mended, function) < count_failures(facts, function);
    };
    if (!improves(PROBE_CAN_PLAY_AT) || !improves(PROBE_NUM_REVERSE_DIRECTION)) continue;

    // It costs what it would if it had been written out in the function whose business it most is.
    const int payer = improves(PROBE_CHECKSTATE) ? PROBE_CHECKSTATE : PROBE_NUM_REVERSE_DIRECTION;
    for (int function = PROBE_CHECKSTATE; function <= PROBE_NUM_ALL_REVERSE; ++function) {
      if (function == payer) {
        point_to_helper(facts.functions.at(function), mended.functions.at(function), *probe.mendings()[index].helper,
                        sources);
      } else if (improves(function)) {
        acquit(facts.functions.at(function), mended.functions.at(function));
      }
    }
    return;
  }
}

}  // namespace reversi::check
