#include "checker/judge/budget.h"

#include <algorithm>
#include <cmath>

namespace reversi::checker {

double cost_of(const Trial& trial, std::size_t boards, const TimeLimits& limits) {
  constexpr double kRun = 0.002;
  constexpr double kBoard = 0.00002;
  constexpr double kFlood = 0.1;
  constexpr double kResolution = 0.1;
  if (trial.verdict == Verdict::kTimeout) return limits.seconds;
  return (trial.verdict == Verdict::kOutputLimit ? kFlood : kRun) + kBoard * static_cast<double>(boards) +
         kResolution * std::floor(trial.ending.seconds / kResolution);
}

/// A submission's output passes through stdio's buffer, which a few boards fill. One that runs on without filling it
/// is in a loop, and need not be waited for.
TimeLimits RetryBudget::first_limits(std::size_t boards) const {
  constexpr double kBoardsPerTimeout = 10'000;
  return {options_.timeout * std::max(1.0, std::ceil(static_cast<double>(boards) / kBoardsPerTimeout)),
          is_submission_ ? options_.timeout / 10 : kNoTimeLimit};
}

/// Once a program has had its full time and hung, its verdict is known, and short runs need not wait so long again.
TimeLimits RetryBudget::rerun_limits() const {
  if (!has_timed_out_) return first_limits(1);
  const double seconds = std::min(options_.timeout, std::max({options_.timeout / 25, 10 * start_up_, 0.1}));
  return {seconds, has_stalled_ ? seconds / 5 : kNoTimeLimit};
}

void RetryBudget::note_first_run(const Trial& trial, std::size_t boards) {
  if (trial.verdict == Verdict::kTimeout && has_timed_out_) return charge(trial, boards, first_limits(boards));
  note(trial);
}

void RetryBudget::charge(const Trial& trial, std::size_t boards, const TimeLimits& limits) {
  constexpr int kRunsPerLimit = 10;
  spent_ += cost_of(trial, boards, limits);
  const bool reached_limit = trial.verdict == Verdict::kTimeout || trial.verdict == Verdict::kOutputLimit;
  failed_runs_ += reached_limit ? kRunsPerLimit : 1;
  note(trial);
}

void RetryBudget::note(const Trial& trial) {
  has_timed_out_ = has_timed_out_ || trial.verdict == Verdict::kTimeout;
  has_stalled_ = has_stalled_ || trial.ending.kind == Ending::Kind::kStalled;
  has_right_answer_ = has_right_answer_ || trial.tally.found + trial.tally.declined > 0;
}

/// A program that has not answered one board rightly after so many reruns, or a tenth as many hangs, never will.
bool RetryBudget::allows_more() const {
  constexpr int kMostFailedRuns = 60;
  return !is_spent() && (has_right_answer_ || failed_runs_ < kMostFailedRuns);
}

}  // namespace reversi::checker
