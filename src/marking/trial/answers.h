#pragma once

// This collects every answer that a function gives, and not only the first wrong one.

#include <span>
#include <tuple>
#include <vector>

#include "marking/trial/probe.h"
#include "marking/trial/sweeps.h"

namespace reversi::marking {

struct Answer {
  static constexpr int kAborted = PROBE_ANSWER_ABORT - PROBE_ANSWER_ZERO;

  const Sweep* sweep = nullptr;
  const ValidCall* valid_call = nullptr;
  int given = 0;  ///< It is below -1 if the call gave no count or truth value.

  [[nodiscard]] bool is_wrong() const { return given != valid_call->right; }
  [[nodiscard]] bool is_simpler_than(const Answer& other) const {
    return std::tuple(valid_call->rank, sweep->check, valid_call->place.probe_call_at) <
           std::tuple(other.valid_call->rank, other.sweep->check, other.valid_call->place.probe_call_at);
  }
};

/// `how` gives the stand-ins, and whether main runs first. There are no answers if some call ended the process.
/// `without_disc` leaves the cell empty on which computeBestMove would have put the player's disc.
[[nodiscard]] std::vector<Answer> answers_to(std::span<const Sweep* const> sweeps, const Probe& probe, ProbeRequest how,
                                             bool without_disc);

}  // namespace reversi::marking
