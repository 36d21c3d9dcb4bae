#include "game/players.h"

#include <utility>

namespace reversi {
namespace {

Draw<Move> random_move(const SquareSet& moves, Random random) {
  const auto [index, next] = draw_below(random, moves.size());
  return {moves.nth(index), next};
}

}  // namespace

int next_lookahead(const Game& game, Players players) {
  if (game.turns() < players.random_moves) return 0;
  return game.position().mover == Cell::kBlack ? players.black : players.white;
}

std::optional<Draw<Move>> choose_move(const Position& position, int lookahead, Random random,
                                      const Cancellation& cancelled) {
  if (!REVERSI_EXPECTS(is_lookahead(lookahead))) return std::nullopt;
  const SquareSet moves = legal_moves(position);
  if (!REVERSI_EXPECTS(!moves.empty() || !is_over(position))) return std::nullopt;

  if (moves.empty()) return Draw<Move>{kPass, random};
  if (lookahead == 0) return random_move(moves, random);
  const std::optional<Square> best = lookahead_move(position, lookahead, cancelled);
  if (!best || !REVERSI_ENSURES(moves.contains(*best))) return std::nullopt;
  return Draw<Move>{best, random};
}

Game play_turn(Game game, Players players, const Cancellation& cancelled) {
  const auto choice = choose_move(game.position(), next_lookahead(game, players), game.now().random, cancelled);
  return choice ? play(std::move(game), *choice) : std::move(game);
}

Game play_out(Game game, Players players, const Cancellation& cancelled) {
  if (!REVERSI_EXPECTS(is_lookahead(players.black) && is_lookahead(players.white))) return game;
  while (!cancelled && !is_over(game)) game = play_turn(std::move(game), players, cancelled);
  return game;
}

}  // namespace reversi
