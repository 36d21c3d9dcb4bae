#include "game/history/players.h"

#include <utility>

#include "game/search/analyze.h"

namespace reversi::game {
namespace {

Draw<Move> random_move(const SquareSet& moves, Random random) {
  const auto [index, next] = draw_below(random, moves.size());
  return {moves.nth(index), next};
}

std::optional<Square> engine_move(const Position& position, int depth, const Cancellation& cancelled, Isa isa) {
  AnalyzeOptions options;
  options.depth = depth;
  options.cancel = &cancelled;
  options.isa = isa;
  const Assessment assessment = analyze(position, options);
  // A search that was cut short has a move too, but not the one that this depth gives everywhere.
  return cancelled || assessment.line.empty() ? std::nullopt : assessment.line.front();
}

}  // namespace

std::optional<Draw<Move>> choose_move(const Position& position, Player player, Random random,
                                      const Cancellation& cancelled, Isa isa) {
  if (!REVERSI_EXPECTS(player.is_valid())) return std::nullopt;
  const SquareSet moves = legal_moves(position);
  if (!REVERSI_EXPECTS(!moves.empty() || !is_over(position))) return std::nullopt;

  if (moves.empty()) return Draw<Move>{kPass, random};
  if (player == kRandomPlayer) return random_move(moves, random);
  const std::optional<Square> best = player.kind == Player::Kind::kEngine
                                         ? engine_move(position, player.level, cancelled, isa)
                                         : lookahead_move(position, player.level, cancelled);
  if (!best || !REVERSI_ENSURES(moves.contains(*best))) return std::nullopt;
  return Draw<Move>{best, random};
}

Game play_turn(Game game, Player player, const Cancellation& cancelled) {
  const auto choice = choose_move(game.position(), player, game.now().random, cancelled);
  return choice ? play(std::move(game), *choice) : std::move(game);
}

}  // namespace reversi::game
