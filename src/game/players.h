#pragma once

// The computer playing itself. Given the same game and players, and unless it is cancelled, each function gives the
// same result on every platform.

#include <optional>

#include "game/game.h"
#include "search/lookahead.h"

namespace reversi {

[[nodiscard]] constexpr bool is_lookahead(int lookahead) { return 0 <= lookahead && lookahead <= kMaxLookahead; }

struct Players {
  int black = 0;  ///< The lookahead of each side.
  int white = 0;
  int random_moves = 0;  ///< The turns at the start of a game that both sides play at random.

  friend constexpr bool operator==(Players, Players) = default;
};

/// The lookahead that the side to move uses for its next turn.
[[nodiscard]] int next_lookahead(const Game& game, Players players);

/// Lookahead 0 draws a legal move, each as likely as the others; a higher one searches. A side with no move passes.
/// @pre is_lookahead(lookahead), and the game is not over; the fallback is no choice.
/// @return No choice if the search was cancelled.
[[nodiscard]] std::optional<Draw<Move>> choose_move(const Position& position, int lookahead, Random random,
                                                    const Cancellation& cancelled = kNeverCancelled);

/// The game one turn on, or unchanged if the search was cancelled.
/// @pre As for choose_move(); the fallback is the game unchanged.
[[nodiscard]] Game play_turn(Game game, Players players, const Cancellation& cancelled = kNeverCancelled);

/// The game played to its end, or as far as it had come when it was cancelled.
/// @pre Both lookaheads satisfy is_lookahead(); the fallback is the game unchanged.
[[nodiscard]] Game play_out(Game game, Players players, const Cancellation& cancelled = kNeverCancelled);

}  // namespace reversi
