#pragma once

// Counts, check by check, how many calls each of many edits gets wrong.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "marking/trial/functions.h"

namespace reversi::marking {

/// How an edit did, by Build and then by group_of().
struct Tallies {
  std::array<std::array<int, PROBE_GROUPS>, kBuilds.size()> wrong{};
  decltype(wrong) first_wrong{};  ///< Where that call stands in the exam, or 0.
  double cost = 0;                ///< The sum of each group's share of wrong calls.
  std::vector<Call> witnesses;    ///< The first wrong call of each group of valid ones, if there is no edit.
};

class Exam {
 public:
  /// Of the functions that `functions` has a bit for: every breach, and up to `most` calls of each sweep.
  Exam(const Observations& seen, unsigned functions, unsigned stand_ins, std::size_t most);

  /// Adds a valid call, ahead of the others.
  void stress(const Call& call);

  /// The probe's build has a switch for `edits`, in which 0 is none. Only breaches need a build with NDEBUG.
  [[nodiscard]] std::vector<Tallies> sit(const Probe& probe, std::span<const int> edits, bool with_ndebug) const;

 private:
  void add(Build build, const Call& call);

  std::array<std::string, kBuilds.size()> bytes_;
  std::array<std::array<int, PROBE_GROUPS>, kBuilds.size()> calls_{};
  unsigned stand_ins_;
  bool after_main_ = false;
};

}  // namespace reversi::marking
