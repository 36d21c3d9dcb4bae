#pragma once

// Gives jobs to the probe, and reads what it reports.

#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "marking/compile/harness.h"
#include "support/launch/child.h"

namespace reversi::marking {

/// The fields mean what those of ProbeJob do.
struct ProbeRequest {
  std::string_view bytes;
  unsigned stand_ins = 0;
  bool after_main = false;
  int kind = PROBE_WATCH;
  int edit = 0;
  int reads = 1;
  int unread = PROBE_NONE;
  /// The job needs a process of its own only if the solution may keep state. A sanitizer then reports each place once.
  bool may_share_process = false;
};

/// This says how a job went, or else how its first wrong call did.
struct Observation {
  ProbeRecord record{};
  std::vector<Remark> faults{};  ///< These memory errors may come from any of the job's calls.
  std::optional<Remark> assertion{};
  std::vector<std::string> readings{};  ///< Each is what the probe printed after PROBE_HAS_READ.

  [[nodiscard]] bool is_right() const { return record.probe_stage == PROBE_DONE && record.probe_is_wrong == 0; }
  [[nodiscard]] bool answered() const { return record.probe_stage == PROBE_DONE || record.probe_is_wrong != 0; }
  [[nodiscard]] bool returned() const { return answered() && record.probe_ran_off == 0; }
  [[nodiscard]] bool returned(int value) const { return returned() && record.probe_value == value; }
  [[nodiscard]] bool aborted() const;
  [[nodiscard]] bool exited() const;
  [[nodiscard]] unsigned entered() const { return record.probe_entered; }

  /// Returns a text such as "returned 2" or "was ended by signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

/// The functions cannot be tried, for a reason that must not be charged as a wrong answer. A person has to mark them.
struct Untestable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// This limits the time of one submission's runs of the probe. The calls are the same on every machine, and a run is
/// charged only its whole seconds, so ordinary runs are free everywhere. A submission that reaches a limit gets no
/// score, and never a lower one.
struct TimeBudget {
  static constexpr int kFullRuns = 3;

  double seconds_a_run;  ///< This is only a backstop, since the probe itself stops a call that spins.
  double spent = 0;
};

/// The harness and the allowance must outlive it. Each run may throw Untestable.
class Probe {
 public:
  Probe(const Harness& harness, TimeBudget& time_budget) : harness_(harness), time_budget_(time_budget) {}

  /// Each job runs in a process of its own, unless it may share one. Finding the line of a fault that only ASan sees
  /// takes time.
  [[nodiscard]] std::vector<Observation> run(Build build, std::span<const ProbeRequest> jobs,
                                             bool names_lines = false) const;
  [[nodiscard]] Observation run(Build build, const ProbeRequest& job, bool names_lines = false) const;

  /// Runs several sets of jobs in one start of the driver, which costs more than most sets do. Each set has its own
  /// share of the time, and one that kills the driver does not spoil the others.
  [[nodiscard]] std::vector<std::vector<Observation>> run_sets(Build build,
                                                               std::span<const std::vector<ProbeRequest>> sets,
                                                               bool names_lines = false) const;

  /// Runs jobs of the kind PROBE_COUNT.
  [[nodiscard]] std::vector<ProbeCounts> count(Build build, std::span<const ProbeRequest> jobs) const;

  /// Runs a job of the kind PROBE_ANSWER, and returns a character for each call, unless one ends the process.
  [[nodiscard]] std::string answers(const ProbeRequest& job) const;

  /// Returns the memory errors of the whole program on this input, as far as it gets in that time.
  [[nodiscard]] std::vector<Remark> faults_of_main(std::string_view input, double seconds) const;

 private:
  using OnLine = std::function<void(std::string_view)>;

  Ending carry_out(Build build, std::span<const ProbeRequest> jobs, bool names_lines, const OnLine& on_line,
                   std::size_t sets = 1) const;

  const Harness& harness_;
  TimeBudget& time_budget_;
};

}  // namespace reversi::marking
