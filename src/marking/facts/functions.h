#pragma once

// Judges the functions of a solution against their contracts.

#include "marking/facts/facts.h"
#include "marking/facts/probe.h"
#include "marking/facts/sweeps.h"

namespace reversi::check {

/// Fills in the functions, and adds the faults of valid calls. The sweeps must fit the probe's capacity.
void judge_functions(const Probe& probe, const Sources& sources, const Sweeps& sweeps, Facts& facts);

/// If one helper of the student's own is shown to be why both canPlayAt and numReverseDirection fail, by their passing
/// with a right one in its place, this leaves those failures to one function.
void charge_shared_helper_once(const Probe& probe, const Sources& sources, const Sweeps& sweeps, Facts& facts);

/// Does readGameBoard accept good input, and return false on malformed input? A right checkstate stands in for a wrong
/// one, since that slip is charged elsewhere.
[[nodiscard]] BonusFacts judge_bonus(const Probe& probe, const FunctionFacts& checkstate);

}  // namespace reversi::check
