#include "game/history/game.h"

#include <utility>

namespace reversi::game {

Game::Game(const Position& first, Random random) : states_{{first, kPass, random}} {
  const Size size = first.board.size();
  for (const Start start : {Start::k1883, Start::kOthello}) {
    if (is_game_size(size) && first == start_position(start, size)) start_ = start;
  }
}

bool is_allowed(const Position& position, Move move) { return move ? is_legal(position, *move) : must_pass(position); }

Game play(Game game, Move move) {
  const Random untouched = game.now().random;
  return play(std::move(game), Draw<Move>{move, untouched});
}

Game play(Game game, Draw<Move> choice) {
  const auto [move, random] = choice;
  if (!REVERSI_EXPECTS(is_allowed(game.position(), move))) return game;
  game.states_.push_back({take_turn(game.position(), move), move, random});
  return game;
}

Game rewind(Game game, int turn) {
  if (!REVERSI_EXPECTS(0 <= turn && turn <= game.turns())) return game;
  game.states_.resize(turn + 1);
  return game;
}

int moves_played(const Game& game) {
  return game.states().front().position.board.empty_squares().size() - game.board().empty_squares().size();
}

Game rewind_to_move(Game game, int number) {
  if (!REVERSI_EXPECTS(0 <= number && number <= moves_played(game))) return game;
  int turn = 0;
  for (int moves = 0; moves < number;) moves += game.states()[++turn].last_move ? 1 : 0;
  return rewind(std::move(game), turn);
}

bool is_over(const Game& game) { return is_over(game.position()); }

Cell winner(const Game& game) {
  if (!REVERSI_EXPECTS(is_over(game))) return Cell::kEmpty;
  return leader(game.board());
}

int balance(const Board& board) { return board.count(Cell::kBlack) - board.count(Cell::kWhite); }

SquareSet last_flips(const Game& game) {
  const Move move = game.now().last_move;
  return move ? flipped_by(game.states()[game.turns() - 1].position, *move) : SquareSet{};
}

}  // namespace reversi::game
