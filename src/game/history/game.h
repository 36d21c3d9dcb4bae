#pragma once

// A game is a sequence of immutable states. Every function here is pure: it returns a new game and leaves its argument
// as it was. Passing a game with std::move only saves the copy.

#include <optional>
#include <span>
#include <vector>

#include "core/rules/position.h"
#include "core/rules/random.h"

namespace reversi::game {

struct GameState {
  Position position;
  Move last_move;  ///< The move that led here. The first state has none.
  Random random;   ///< Kept in the history, so that a rewound game goes on as it did before.

  friend bool operator==(const GameState&, const GameState&) = default;
};

class Game {
 public:
  Game() : Game(Start::k1883) {}

  /// @pre is_game_size(size); the fallback is the standard size.
  explicit Game(Start start, Size size = kStandardSize, Random random = {})
      : start_(start), states_{{start_position(start, size), kPass, random}} {}

  /// A game from a position that was set up.
  explicit Game(const Position& first, Random random = {});

  /// None if the first position is neither of the usual two.
  [[nodiscard]] std::optional<Start> start() const { return start_; }

  /// State N is the game just after turn N, and state 0 is its start.
  [[nodiscard]] std::span<const GameState> states() const { return states_; }
  [[nodiscard]] const GameState& now() const { return states_.back(); }
  [[nodiscard]] const Position& position() const { return now().position; }
  [[nodiscard]] const Board& board() const { return position().board; }

  /// The turns taken, passes included.
  [[nodiscard]] int turns() const { return static_cast<int>(states_.size()) - 1; }

  friend Game play(Game game, Draw<Move> choice);
  friend Game rewind(Game game, int turn);
  friend bool operator==(const Game&, const Game&) = default;

 private:
  std::optional<Start> start_;
  std::vector<GameState> states_;
};

/// A legal square, or a pass that is forced.
[[nodiscard]] bool is_allowed(const Position& position, Move move);

/// The game one turn on. A Draw also gives the random state that choosing the move left behind.
/// @pre is_allowed(game.position(), move); the fallback is the game unchanged.
[[nodiscard]] Game play(Game game, Move move);
[[nodiscard]] Game play(Game game, Draw<Move> choice);

/// The game as it was just after `turn`.
/// @pre `turn` is 0 to game.turns(); the fallback is the game unchanged.
[[nodiscard]] Game rewind(Game game, int turn);

/// The moves played. A pass is a turn but not a move, so move N places the Nth disc.
[[nodiscard]] int moves_played(const Game& game);

/// The game as it was just after move `number`.
/// @pre `number` is 0 to moves_played(game); the fallback is the game unchanged.
[[nodiscard]] Game rewind_to_move(Game game, int number);

[[nodiscard]] bool is_over(const Game& game);

/// The side with more discs, or kEmpty for a draw.
/// @pre is_over(game); the fallback is kEmpty.
[[nodiscard]] Cell winner(const Game& game);

/// Black's discs less White's.
[[nodiscard]] int balance(const Board& board);

/// The discs that the last turn flipped.
[[nodiscard]] SquareSet last_flips(const Game& game);

}  // namespace reversi::game
