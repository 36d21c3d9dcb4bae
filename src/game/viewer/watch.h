#pragma once

#include <exception>
#include <vector>

#include "game/match/match.h"
#include "game/viewer/record.h"

namespace reversi::game::viewer {

struct Watched {
  std::vector<Record> games;   ///< Every one that was finished, and the one on the screen.
  std::exception_ptr failure;  ///< Of another program that played, if that ended the match.
};

enum class Begin { kPlaying, kPausedAtStart };

/// Shows the match in the terminal until the user quits, a signal interrupts or the terminal is closed.
/// Throws Failure without a terminal that can draw. However it ends, the terminal is as it was before.
[[nodiscard]] Watched watch(const Match& match, double seconds_a_turn, Begin begin);

}  // namespace reversi::game::viewer
