#include <utility>

#include "capi/boundary.h"
#include "game/history/players.h"

using namespace reversi;
using namespace reversi::capi;
using namespace reversi::game;

/// A turn is played on a copy, so that running out of memory leaves the game whole.
struct reversi_game {
  Game history;
};

reversi_status reversi_game_create(reversi_start start, int columns, int rows, uint64_t seed, reversi_game** game) {
  if (!EXPECTS_START(start)) return REVERSI_BROKEN_CONTRACT;
  if (!EXPECTS_GAME_SIZE(columns, rows)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(game != nullptr)) return REVERSI_BROKEN_CONTRACT;
  return guarded([&] {
    *game = new reversi_game{Game(to_start(start), {columns, rows}, Random{seed})};
    return REVERSI_OK;
  });
}

void reversi_game_destroy(reversi_game* game) { delete game; }

reversi_status reversi_game_play(reversi_game* game, reversi_move move) {
  if (!REVERSI_EXPECTS(game != nullptr)) return REVERSI_BROKEN_CONTRACT;
  return guarded([&] {
    const reversi_status status = judge(game->history.position(), from_c(move));
    if (status == REVERSI_OK) game->history = play(game->history, from_c(move));
    return status;
  });
}

reversi_status reversi_game_play_turn(reversi_game* game, int lookahead, const reversi_search* search) {
  if (!REVERSI_EXPECTS(game != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS_THAT("lookahead is 0 to REVERSI_MAX_LOOKAHEAD", is_lookahead(lookahead), lookahead))
    return REVERSI_BROKEN_CONTRACT;
  return guarded([&] {
    if (is_over(game->history)) return REVERSI_GAME_OVER;
    const int turns = game->history.turns();
    game->history = play_turn(game->history, lookahead, cancellation_of(search));
    return game->history.turns() > turns ? REVERSI_OK : REVERSI_STOPPED;
  });
}

reversi_status reversi_game_turns(const reversi_game* game, int* turns) {
  if (!REVERSI_EXPECTS(game != nullptr && turns != nullptr)) return REVERSI_BROKEN_CONTRACT;
  *turns = game->history.turns();
  return REVERSI_OK;
}

reversi_status reversi_game_position(const reversi_game* game, int turn, reversi_position* position) {
  if (!REVERSI_EXPECTS(game != nullptr && position != nullptr)) return REVERSI_BROKEN_CONTRACT;
  const int turns = game->history.turns();
  if (!REVERSI_EXPECTS(0 <= turn && turn <= turns, turn, turns)) return REVERSI_BROKEN_CONTRACT;
  *position = to_c(game->history.states()[turn].position);
  return REVERSI_OK;
}

reversi_status reversi_game_move(const reversi_game* game, int turn, reversi_move* move) {
  if (!REVERSI_EXPECTS(game != nullptr && move != nullptr)) return REVERSI_BROKEN_CONTRACT;
  const int turns = game->history.turns();
  if (!REVERSI_EXPECTS(1 <= turn && turn <= turns, turn, turns)) return REVERSI_BROKEN_CONTRACT;
  *move = to_c(game->history.states()[turn].last_move);
  return REVERSI_OK;
}

reversi_status reversi_game_rewind(reversi_game* game, int turn) {
  if (!REVERSI_EXPECTS(game != nullptr)) return REVERSI_BROKEN_CONTRACT;
  const int turns = game->history.turns();
  if (!REVERSI_EXPECTS(0 <= turn && turn <= turns, turn, turns)) return REVERSI_BROKEN_CONTRACT;
  game->history = reversi::game::rewind(std::move(game->history), turn);
  return REVERSI_OK;
}
