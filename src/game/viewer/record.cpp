#include "game/viewer/record.h"

#include <algorithm>

namespace reversi::game::viewer {

Record record_of(const Game& game, Origin origin, const Match& match) {
  const int first_random_turn = match.opening ? match.opening->turns() : 0;
  const int random_moves = origin.players.random_moves;
  // A match has its random moves straight after its opening. A rewind into the opening puts chosen moves between them.
  const int given = std::min(game.turns(), std::max(origin.given_turns, random_moves > 0 ? first_random_turn : 0));

  Match repeat = match;
  repeat.games = 1;
  repeat.opening = rewind(game, given);
  repeat.players = origin.players;
  repeat.players.random_moves = std::clamp(first_random_turn + random_moves - given, 0, random_moves);
  // A seed is no more than the generator's first state, so the state at any turn is a seed for the rest.
  repeat.seed = repeat.opening->now().random.state;
  return {game, repeat};
}

}  // namespace reversi::game::viewer
