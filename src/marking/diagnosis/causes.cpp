#include "marking/diagnosis/causes.h"

#include <algorithm>
#include <functional>

#include "marking/diagnosis/explain.h"

namespace reversi::marking {
namespace {

/// The sweeps whose answers are to be explained. There are none if no more is needed, or can be had.
std::vector<const Sweep*> sweeps_to_explain(const FunctionObservations& seen, const FunctionFacts& function) {
  if (function.state != FunctionFacts::State::kWritten || function.always_aborts) return {};
  std::vector<const Sweep*> sweeps;
  bool is_unexplained = false;
  for (const SweepObservations& one : seen.sweeps) {
    // Each call that hangs takes its time, and answers that depend on earlier calls follow no rule.
    if (one.debug.record.probe_stage == PROBE_HUNG || one.is_right_alone()) return {};
    const Check& check = *find_check(function, Mark::kCorrect, one.sweep->check);
    if (check.has_failed() || one.debug.is_right()) sweeps.push_back(one.sweep);
    is_unexplained = is_unexplained || (check.has_failed() && check.cause.name.empty());
  }
  return is_unexplained ? sweeps : std::vector<const Sweep*>();
}

std::vector<Explanation> explain_sweeps(int function, std::span<const Sweep* const> sweeps, const Probe& probe,
                                        const ProbeRequest& how) {
  const std::vector<Answer> answers = answers_to(sweeps, probe, how, false);
  const auto captures = [](const Answer& one) { return one.given > 0; };
  if (function == PROBE_NUM_REVERSE_DIRECTION && !answers.empty() &&
      std::none_of(answers.begin(), answers.end(), captures)) {
    const std::vector<Answer> again = answers_to(sweeps, probe, how, true);
    const auto wrong = std::find_if(answers.begin(), answers.end(), std::mem_fn(&Answer::is_wrong));
    if (!again.empty() && wrong != answers.end() &&
        std::none_of(again.begin(), again.end(), std::mem_fn(&Answer::is_wrong))) {
      return {
          {{"needs-empty-cell", "works only on an empty cell, but its caller has already put the disc there"}, *wrong}};
    }
  }
  return explain(function, answers);
}

}  // namespace

void find_causes(const Probe& probe, const Interface& interface, const Observations& seen, Functions& functions) {
  for (int function = 0; function < static_cast<int>(kStudentsFunctions); ++function) {
    const FunctionObservations& own = seen.functions.at(function);
    const std::vector<const Sweep*> sweeps = sweeps_to_explain(own, functions.at(function));
    if (sweeps.empty()) continue;
    ProbeRequest how{"", seen.suspects & ~(1U << function), own.needs_main};
    std::vector<Check> causes;
    for (const auto& [cause, witness] : explain_sweeps(function, sweeps, probe, how)) {
      const Call call(witness.sweep->bytes, witness.valid_call->place);
      const std::string bytes = call.bytes();
      how.bytes = bytes;
      // The call that is shown is made once more, by itself, as the student will make it.
      const Observation alone = probe.run(Build::kDebug, how);
      causes.push_back(check_of(function, witness.sweep->check, call, alone, interface));
      causes.back().cause = cause;
    }
    if (std::all_of(causes.begin(), causes.end(), std::mem_fn(&Check::has_failed)))
      functions.at(function).causes = std::move(causes);
  }
}

}  // namespace reversi::marking
