#pragma once

#include "marking/diagnosis/verdicts.h"

namespace reversi::marking {

/// Makes each failing call as a student would who pasted its listing into main: first of all, with the solution's own
/// functions, and with nothing but empty cells around. A listing that does not surely fail so cannot be pasted.
void confirm_listings(const Probe& probe, Functions& functions);

}  // namespace reversi::marking
