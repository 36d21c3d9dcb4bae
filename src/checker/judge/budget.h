#pragma once

#include "checker/judge/options.h"
#include "checker/judge/trial.h"

namespace reversi::checker {

/// Returns what a run of `boards` boards costs, in seconds. The cost is fixed unless the program is slow or hangs, so
/// that the same runs are made on any machine, however busy.
[[nodiscard]] double cost_of(const Trial& trial, std::size_t boards, const TimeLimits& limits);

/// Decides how long a program's runs may take, and when to stop running it again. The options must outlive it.
class RetryBudget {
 public:
  RetryBudget(const JudgeOptions& options, bool is_submission) : options_(options), is_submission_(is_submission) {}

  [[nodiscard]] TimeLimits first_limits(std::size_t boards) const;
  [[nodiscard]] TimeLimits rerun_limits() const;

  /// The first hang is what --timeout allows; only the later ones come out of the budget.
  void note_first_run(const Trial& trial, std::size_t boards);
  void note_start_up(double seconds) { start_up_ = seconds; }
  void charge(const Trial& trial, std::size_t boards, const TimeLimits& limits);

  [[nodiscard]] bool has_timed_out() const { return has_timed_out_; }
  [[nodiscard]] bool is_spent() const { return spent_ >= options_.budget; }
  [[nodiscard]] bool allows_more() const;

 private:
  void note(const Trial& trial);

  const JudgeOptions& options_;
  bool is_submission_;
  bool has_timed_out_ = false;
  bool has_stalled_ = false;
  bool has_right_answer_ = false;
  double start_up_ = 0;
  double spent_ = 0;
  int failed_runs_ = 0;
};

}  // namespace reversi::checker
