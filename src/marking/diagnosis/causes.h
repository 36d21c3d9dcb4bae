#pragma once

#include "marking/diagnosis/verdicts.h"

namespace reversi::marking {

/// Gives each of the student's functions the causes of its wrong answers, as far as they can be proved.
void find_causes(const Probe& probe, const Interface& interface, const Observations& seen, Functions& functions);

}  // namespace reversi::marking
