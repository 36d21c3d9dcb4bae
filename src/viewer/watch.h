#pragma once

#include <vector>

#include "match/match.h"

namespace reversi::viewer {

/// Shows the match in the terminal until the user quits, a signal interrupts or the terminal is closed.
/// Throws Failure without a terminal that can draw. However it ends, the terminal is as it was before.
/// @return The games that were played to their end, and last the one on the screen.
[[nodiscard]] std::vector<Game> watch(const Match& match, double seconds_a_turn);

}  // namespace reversi::viewer
