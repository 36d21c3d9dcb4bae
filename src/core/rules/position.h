#pragma once

// The rules of a game, as pure functions of a position.

#include <optional>

#include "core/rules/board.h"

namespace reversi {

enum class Start { k1883, kOthello };

inline constexpr Size kStandardSize{8, 8};

struct Position {
  Board board;
  Cell mover = Cell::kBlack;
  /// This many moves must still go in the centre under the 1883 rules. If we inferred it from the disc count, we
  /// would change the answer for sparse boards read from a file.
  int opening_moves = 0;

  friend constexpr bool operator==(const Position&, const Position&) = default;
};

/// What a side does with its turn: it places a disc or passes.
using Move = std::optional<Square>;
inline constexpr Move kPass = std::nullopt;

/// A game needs four central cells, so its sides are even, from 4 to 24.
[[nodiscard]] constexpr bool is_game_size(Size size) {
  return is_valid(size) && size.columns >= 4 && size.rows >= 4 && size.columns % 2 == 0 && size.rows % 2 == 0;
}

[[nodiscard]] SquareSet central_squares(Size size);

/// @pre is_game_size(size); the fallback is the standard size.
[[nodiscard]] Position start_position(Start start, Size size = kStandardSize);

[[nodiscard]] bool is_legal(const Position& position, Square move);
[[nodiscard]] SquareSet legal_moves(const Position& position);

/// The discs that the mover would turn over by playing on `move`.
[[nodiscard]] SquareSet flipped_by(const Position& position, Square move);

/// @pre is_legal(position, move); the fallback is the position unchanged.
[[nodiscard]] Position play(const Position& position, Square move);

/// @pre The mover has no legal move; the fallback is the position unchanged.
[[nodiscard]] Position pass(const Position& position);

/// play() or pass(), with its contract.
[[nodiscard]] Position take_turn(const Position& position, Move move);

/// True when the mover has no move but the game goes on.
[[nodiscard]] bool must_pass(const Position& position);

/// True when neither side can move.
[[nodiscard]] bool is_over(const Position& position);

/// The side with more discs, or kEmpty when they are level.
[[nodiscard]] Cell leader(const Board& board);

/// The margin of a finished game for `player`, empty cells going to the winner as in tournaments.
[[nodiscard]] int final_margin(const Board& board, Cell player);

}  // namespace reversi
