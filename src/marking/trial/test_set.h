#pragma once

// Counts, check by check, how many calls each of many edits gets wrong.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "marking/trial/functions.h"

namespace reversi::marking {

/// This says how an edit did. It is indexed by Build and then by group_of().
struct FailureCounts {
  std::array<std::array<int, PROBE_GROUPS>, kBuilds.size()> wrong{};
  decltype(wrong) first_wrong{};  ///< The first wrong call stands at this offset in the job. It is 0 if there is none.
  double cost = 0;                ///< This sums each group's share of wrong calls.
  std::vector<Call> witnesses;    ///< Without an edit, this holds the first wrong call of each group of valid calls.
};

class TestSet {
 public:
  /// Takes every invalid call, and up to `most` calls of each sweep, of the functions that `functions` has a bit for.
  TestSet(const Observations& seen, unsigned functions, unsigned stand_ins, std::size_t most);

  /// Adds a valid call, ahead of the others.
  void stress(const Call& call);

  /// Runs the calls once for each of the `edits`, where 0 means none. The probe must be built with a switch for them.
  /// Only the invalid calls need a run with NDEBUG.
  [[nodiscard]] std::vector<FailureCounts> run(const Probe& probe, std::span<const int> edits, bool with_ndebug) const;

 private:
  void add(Build build, const Call& call);
  void add_failures(std::size_t build, const ProbeCounts& counts, bool is_unedited, FailureCounts& failures) const;

  std::array<std::string, kBuilds.size()> bytes_;
  std::array<std::array<int, PROBE_GROUPS>, kBuilds.size()> calls_{};
  unsigned stand_ins_;
  bool after_main_ = false;
};

}  // namespace reversi::marking
