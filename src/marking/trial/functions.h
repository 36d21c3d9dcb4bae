#pragma once

// Makes every check of the table on each function, and notes what the calls did. It judges nothing.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "marking/trial/calls.h"
#include "marking/trial/probe.h"
#include "marking/trial/sweeps.h"

namespace reversi::marking {

/// A sweep that fails is run again with right functions in place of the wrong ones that it called. These observations
/// are then of that second run.
struct SweepObservations {
  const Sweep* sweep = nullptr;
  Observation debug;
  std::optional<Observation> release{};  ///< It is run with NDEBUG only if it is right without.
  std::optional<Observation> alone{};    ///< If a call returned a wrong answer, it is repeated as a process's first.

  [[nodiscard]] bool is_right_alone() const { return alone && alone->is_right(); }
};

struct InvalidCallObservations {
  const CheckRow* check = nullptr;
  const InvalidCall* invalid_call = nullptr;
  std::array<Observation, kBuilds.size()> own{};
  /// If the board is what is invalid, the call is repeated with a right checkstate, and right functions for the wrong
  /// ones.
  std::array<Observation, kBuilds.size()> helped{};
};

struct FunctionObservations {
  bool is_missing = false;
  bool needs_main = false;                ///< It does better after main has run, and was tried so.
  std::vector<SweepObservations> sweeps;  ///< It is empty if the function is missing or cannot be called.
  std::vector<InvalidCallObservations> invalid_calls;
  /// If a sweep failed, these calls are made in the middle of an empty 8x8 board, each by itself. An assertion that
  /// fails on the smallest board ends a sweep before the function has seen another.
  std::vector<Observation> usual;
};

struct Observations {
  std::array<FunctionObservations, PROBE_JUDGED_FUNCTIONS> functions;
  unsigned suspects = 0;  ///< It has a bit for each function that went wrong on a valid call.
  bool has_void_checkstate = false;
  bool main_passes_over_discs = false;  ///< The program does not count captures where canPlayAt is true on a disc.
};

/// The sweeps must outlive the result.
[[nodiscard]] Observations try_functions(const Probe& probe, const Interface& interface, std::span<const Sweep> sweeps);

}  // namespace reversi::marking
