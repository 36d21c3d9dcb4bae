#include "marking/trial/test_set.h"

#include <algorithm>

namespace reversi::marking {

TestSet::TestSet(const Observations& seen, unsigned functions, unsigned stand_ins, std::size_t most)
    : stand_ins_(stand_ins) {
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    const FunctionObservations& own = seen.functions.at(function);
    if ((functions >> function & 1) == 0) continue;
    after_main_ = after_main_ || own.needs_main;
    for (const InvalidCallObservations& one : own.invalid_calls) {
      Call call(function, *one.check, *one.invalid_call);
      const bool may_answer =
          (one.check->is_about_board() && !one.invalid_call->is_null) || !one.invalid_call->needs_assertion;
      call.arguments.probe_expected = may_answer ? PROBE_REFUSES : PROBE_ABORTS;
      add(Build::kDebug, call);
      call.arguments.probe_expected = PROBE_FALLS_BACK;
      add(Build::kRelease, call);
    }
    for (const SweepObservations& one : own.sweeps) {
      const Sweep& sweep = *one.sweep;
      if (sweep.calls.size() <= most) {
        bytes_.front() += sweep.bytes;
        calls_.front().at(group_of(function, sweep.check)) += static_cast<int>(sweep.calls.size());
        continue;
      }
      // An odd stride meets all eight directions.
      for (std::size_t index = 0; index < sweep.calls.size(); index += sweep.calls.size() / most | 1) {
        add(Build::kDebug, Call(sweep.bytes, sweep.calls[index].place));
      }
    }
  }
}

void TestSet::add(Build build, const Call& call) {
  bytes_.at(static_cast<std::size_t>(build)) += call.bytes();
  ++calls_.at(static_cast<std::size_t>(build)).at(call.board.head.probe_group);
}

void TestSet::stress(const Call& call) {
  const std::string rest = std::exchange(bytes_.front(), "");
  add(Build::kDebug, call);
  bytes_.front() += rest;
}

void TestSet::add_failures(std::size_t build, const ProbeCounts& counts, bool is_unedited,
                           FailureCounts& failures) const {
  for (int group = 0; group < PROBE_GROUPS; ++group) {
    const int calls = calls_.at(build).at(group);
    const int wrong = failures.wrong.at(build).at(group) = calls - std::clamp(counts.probe_right[group], 0, calls);
    if (wrong == 0) continue;
    const ProbePlace& first = counts.probe_first_wrong[group];
    failures.first_wrong.at(build).at(group) = first.probe_call_at;
    failures.cost += static_cast<double>(wrong) / calls;
    if (!is_unedited) continue;
    const Call call(bytes_.at(build), first);
    const bool is_sound = call.board.head.probe_group == group && first.probe_call_at > 0;
    if (is_sound && call.arguments.probe_expected >= 0) failures.witnesses.push_back(call);
  }
}

std::vector<FailureCounts> TestSet::run(const Probe& probe, std::span<const int> edits, bool with_ndebug) const {
  std::vector<FailureCounts> all(edits.size());
  for (std::size_t which = 0; which < (with_ndebug ? kBuilds.size() : 1); ++which) {
    std::vector<ProbeRequest> jobs;
    jobs.reserve(edits.size());
    for (const int edit : edits) jobs.push_back({bytes_.at(which), stand_ins_, after_main_, PROBE_COUNT, edit});
    for (ProbeRequest& job : jobs) job.may_share_process = true;
    const std::vector<ProbeCounts> counts = probe.count(kBuilds.at(which), jobs);
    for (std::size_t index = 0; index < edits.size(); ++index)
      add_failures(which, counts[index], edits[index] == 0, all[index]);
  }
  return all;
}

}  // namespace reversi::marking
