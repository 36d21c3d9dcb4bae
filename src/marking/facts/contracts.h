#pragma once

// Judges what the functions do when a precondition is broken.

#include "marking/facts/facts.h"
#include "marking/facts/probe.h"

namespace reversi::check {

/// Adds these checks to each function that is written. `trusted` has a bit for each that answers valid calls rightly.
/// Returns whether checkstate refuses any size or player.
bool judge_contracts(const Probe& probe, const Sources& sources, unsigned trusted, Facts& facts);

/// The line at which a call of the function went wrong, if that is known, or else where the function starts.
[[nodiscard]] Place place_of(const Observation& seen, const Sources& sources, int function);

}  // namespace reversi::check
