#include "marking/diagnosis/listings.h"

namespace reversi::marking {
namespace {

bool surely_fails(const Check& check, const Observation& seen) {
  // What follows a memory error or a missing return is a matter of luck. Only a NULL pointer always crashes.
  if (!seen.faults.empty() || seen.answered() != seen.returned())
    return check.name == CheckName::kNull && !seen.answered();
  if (row_of(check.name).invalid_calls.empty()) return !seen.is_right();
  if (seen.aborted() || seen.exited()) return seen.aborted() && check.needs_ndebug;
  return check.mark == Mark::kAsserts || !(seen.returned(0) || seen.returned(-1));
}

}  // namespace

void confirm_listings(const Probe& probe, Functions& functions) {
  std::vector<Check*> failing;
  for (FunctionFacts& function : functions) {
    for (std::vector<Check>* checks : {&function.checks, &function.causes}) {
      for (Check& check : *checks) {
        // A call that hangs would only take its time again.
        const bool is_in_doubt = check.has_failed() && check.can_be_pasted && check.cause.name != "endless-loop";
        if (is_in_doubt && function.state == FunctionFacts::State::kWritten) failing.push_back(&check);
      }
    }
  }
  for (const Build build : kBuilds) {
    std::vector<Check*> checks;
    std::vector<ProbeRequest> jobs;
    for (Check* check : failing) {
      if (check->needs_ndebug != (build == Build::kRelease)) continue;
      check->call.at(offsetof(ProbeBoard, probe_inside)) = check->call.at(offsetof(ProbeBoard, probe_outside)) =
          PROBE_NONE;
      checks.push_back(check);
      jobs.push_back({check->call});
    }
    const std::vector<Observation> seen = probe.run(build, jobs);
    for (std::size_t index = 0; index < seen.size(); ++index)
      checks[index]->can_be_pasted = surely_fails(*checks[index], seen[index]);
  }
}

}  // namespace reversi::marking
