#include "game/match/referee.h"

#include <utility>

namespace reversi::game {

std::optional<Draw<Move>> Referee::choose(const Game& game, const Contestant& contestant, const Cancellation& cancelled,
                                          Isa isa) {
  const Position& position = game.position();
  const Random random = game.now().random;
  if (const auto* player = std::get_if<Player>(&contestant))
    return choose_move(position, *player, random, cancelled, isa);
  // Engines disagree about being asked for a move that they do not have.
  if (must_pass(position)) return Draw<Move>{kPass, random};

  std::optional<gtp::ExternalEngine>& engine = position.mover == Cell::kBlack ? black_ : white_;
  if (!engine) engine.emplace(std::get<gtp::EngineCommand>(contestant));
  const std::optional<Square> move = engine->choose(game, cancelled);
  return move ? std::optional(Draw<Move>{move, random}) : std::nullopt;
}

void Referee::play_turn(Game& game, const Match& match, const Cancellation& cancelled) {
  const auto choice = choose(game, next_contestant(match, game), cancelled, match.isa);
  if (choice) game = play(std::move(game), *choice);
}

}  // namespace reversi::game
