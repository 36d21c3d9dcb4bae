#pragma once

#include <string>

#include "marking/trial/probe.h"

namespace reversi::marking {

/// What readGameBoard does with the first valid or malformed board that it does not answer rightly, or nothing.
[[nodiscard]] std::string first_misreading(const Probe& probe, unsigned stand_ins);

}  // namespace reversi::marking
