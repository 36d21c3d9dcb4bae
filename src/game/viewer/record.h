#pragma once

// What the viewer hands back of a game: its moves, and how to have them played again.

#include "game/match/match.h"

namespace reversi::game::viewer {

/// The user may change a level or rewind at any time, so the settings alone do not say how a game came about.
struct Origin {
  int given_turns = 0;  ///< Read from somewhere, or played before the levels last changed.
  Players players;      ///< Those who played every later turn.
};

struct Record {
  Game game;
  Match repeat;  ///< Of one game, which is `game` or, if that is unfinished, goes on from it.
};

[[nodiscard]] Record record_of(const Game& game, Origin origin, const Match& match);

}  // namespace reversi::game::viewer
