#pragma once

#include <optional>

#include "core/rules/board.h"

namespace reversi::game::gtp {

/// So many seconds for so many moves. Without a number of moves, they are for the rest of the game.
struct Period {
  int seconds = 0;
  int moves = 0;

  friend constexpr bool operator==(Period, Period) = default;
};

/// The main time, and then overtime in periods. The default is a game without clocks.
struct TimeControl {
  int main_seconds = 0;
  Period overtime;

  friend constexpr bool operator==(TimeControl, TimeControl) = default;
};

/// The most that the next move may take, or nothing if there is no clock. `left` is what the controller last said of
/// the player's clock, if it has said anything.
[[nodiscard]] std::optional<double> seconds_for_move(TimeControl control, std::optional<Period> left,
                                                     const Board& board);

}  // namespace reversi::game::gtp
