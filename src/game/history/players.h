#pragma once

// The computer playing itself. Given the same game and player, and unless it is cancelled, each function gives the
// same result on every platform.

#include <optional>

#include "bulk/cpu.h"
#include "game/history/game.h"
#include "game/search/lookahead.h"

namespace reversi::game {

[[nodiscard]] constexpr bool is_lookahead(int lookahead) { return 0 <= lookahead && lookahead <= kMaxLookahead; }

/// No game on the standard board goes deeper.
inline constexpr int kMaxEngineDepth = 60;

/// One of the assignment's lookaheads, or the engine of search/analyze.h at a fixed depth.
struct Player {
  enum class Kind { kLookahead, kEngine };

  /// A plain number is a lookahead, as on the command line.
  constexpr Player(int lookahead_or_depth = 0, Kind search = Kind::kLookahead)
      : level(lookahead_or_depth), kind(search) {}

  [[nodiscard]] constexpr int least_level() const { return kind == Kind::kEngine ? 1 : 0; }
  [[nodiscard]] constexpr int most_level() const { return kind == Kind::kEngine ? kMaxEngineDepth : kMaxLookahead; }
  [[nodiscard]] constexpr bool is_valid() const { return least_level() <= level && level <= most_level(); }

  friend constexpr bool operator==(Player, Player) = default;

  int level;
  Kind kind;
};

inline constexpr Player kRandomPlayer{0};

/// Lookahead 0 draws a legal move, each as likely as the others; any other player searches. A side with no move passes.
/// @pre player.is_valid(), and the game is not over; the fallback is no choice.
/// @return No choice if the search was cancelled.
[[nodiscard]] std::optional<Draw<Move>> choose_move(const Position& position, Player player, Random random,
                                                    const Cancellation& cancelled = kNeverCancelled,
                                                    Isa isa = best_isa());

/// The game one turn on, or unchanged if the search was cancelled.
/// @pre As for choose_move(); the fallback is the game unchanged.
[[nodiscard]] Game play_turn(Game game, Player player, const Cancellation& cancelled = kNeverCancelled);

}  // namespace reversi::game
