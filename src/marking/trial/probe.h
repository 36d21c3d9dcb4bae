#pragma once

// Gives jobs to the probe, and reads what it reports.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marking/compile/harness.h"

namespace reversi::marking {

/// As ProbeJob describes it.
struct Errand {
  std::string_view bytes;
  unsigned stand_ins = 0;
  bool after_main = false;
  int kind = PROBE_WATCH;
  int edit = 0;
};

/// How a job went, or its first call that went wrong.
struct Observation {
  ProbeRecord record{};
  std::vector<Remark> faults{};  ///< In any of its calls.
  std::optional<Remark> assertion{};

  [[nodiscard]] bool is_right() const { return record.probe_stage == PROBE_DONE && record.probe_is_wrong == 0; }
  [[nodiscard]] bool answered() const { return record.probe_stage == PROBE_DONE || record.probe_is_wrong != 0; }
  [[nodiscard]] bool returned() const { return answered() && record.probe_ran_off == 0; }
  [[nodiscard]] bool returned(int value) const { return returned() && record.probe_value == value; }
  [[nodiscard]] bool aborted() const;
  [[nodiscard]] bool exited() const;
  [[nodiscard]] unsigned entered() const { return record.probe_entered; }

  /// Such as "returned 2" or "was ended by signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

/// The harness must outlive it.
class Probe {
 public:
  /// `seconds` is a backstop for a whole run. The probe itself stops a call that spins.
  Probe(const Harness& harness, double seconds) : harness_(harness), seconds_(seconds) {}

  /// Each job runs in a process of its own. Finding the line of a fault that only ASan sees takes time.
  [[nodiscard]] std::vector<Observation> run(Build build, std::span<const Errand> jobs, bool names_lines = false) const;
  [[nodiscard]] Observation run(Build build, const Errand& job, bool names_lines = false) const;

  /// For jobs of the kind PROBE_COUNT.
  [[nodiscard]] std::vector<ProbeCounts> count(Build build, std::span<const Errand> jobs) const;

  /// The memory errors of the whole program on this input, as far as it gets in that time.
  [[nodiscard]] std::vector<Remark> faults_of_main(std::string_view input, double seconds) const;

 private:
  const Harness& harness_;
  double seconds_;
};

}  // namespace reversi::marking
