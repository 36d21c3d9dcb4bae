#pragma once

// The two kinds of board that lookahead searches. Each lists its moves in reading order with their flips, and plays
// one.

#include <array>
#include <bit>
#include <cstdint>

#include "bulk/bitboard.h"
#include "core/rules/position.h"

namespace reversi::game {

/// Up to 8x8.
class SmallDiscs {
 public:
  explicit SmallDiscs(const Position& position)
      : SmallDiscs(to_bitboard(position.board, position.mover), squares_within(position.board.size())) {}

  template <class Visit>
  void for_each_move(Visit visit) const {
    for (Bits moves = legal_moves(board_) & squares_; moves != 0; moves &= moves - 1) {
      const int index = std::countr_zero(moves);
      visit(square_at(index), std::popcount(flipped_by(board_, index)));
    }
  }

  [[nodiscard]] SmallDiscs after(Square move) const {
    return {play(board_, bit_index(move), flipped_by(board_, bit_index(move))), squares_};
  }

 private:
  SmallDiscs(Bitboard board, Bits squares) : board_(board), squares_(squares) {}

  Bitboard board_;
  Bits squares_;
};

/// Any size, a row at a time.
class LargeDiscs {
 public:
  explicit LargeDiscs(const Position& position) : position_(position) {}

  template <class Visit>
  void for_each_move(Visit visit) const {
    const Tally tally = count_captures();
    for (const Square move : tally.moves) visit(move, tally.flips[move.row][move.column]);
  }

  [[nodiscard]] LargeDiscs after(Square move) const { return LargeDiscs(play(position_, move)); }

 private:
  struct Tally {
    SquareSet moves;
    std::array<std::array<std::uint8_t, kMaxSide>, kMaxSide> flips{};

    void add(int row, RowBits columns, int length) {
      moves.set_row(row, moves.row(row) | columns);
      for (; columns != 0; columns &= columns - 1) flips[row][std::countr_zero(columns)] += std::uint8_t(length);
    }
  };

  /// Follows the runs that start at all the mover's discs of a row at once, to the empty squares where they end.
  [[nodiscard]] Tally count_captures() const {
    const Board& board = position_.board;
    const SquareSet& own = board.discs(position_.mover);
    const SquareSet& other = board.discs(opponent(position_.mover));
    const SquareSet empty = board.empty_squares();
    const int rows = board.size().rows;
    Tally tally;
    for (int origin = 0; origin < rows; ++origin) {
      if (own.row(origin) == 0) continue;
#pragma GCC unroll 8
      for (const Direction direction : kDirections) {
        RowBits runs = own.row(origin);
        for (int row = origin + direction.rows, length = 0; runs != 0 && 0 <= row && row < rows;
             row += direction.rows, ++length) {
          runs = std::rotl(runs, direction.columns);
          if (length > 0) tally.add(row, runs & empty.row(row), length);
          runs &= other.row(row);
        }
      }
    }
    return tally;
  }

  Position position_;
};

}  // namespace reversi::game
