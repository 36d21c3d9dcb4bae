#pragma once

// Boards up to 8x8 in two words. Bit 8 * row + column stands for a square, so the lowest bit is first in reading order.

#include <bit>
#include <cstdint>

#include "core/rules/board.h"

namespace reversi {

using Bits = std::uint64_t;

/// Discs as the side to move sees them.
struct Bitboard {
  Bits own = 0;
  Bits other = 0;

  friend constexpr bool operator==(Bitboard, Bitboard) = default;
};

/// A disc in column a or h cannot lie inside a run that moves sideways. Masking them out also stops wrap-around.
inline constexpr Bits kInnerColumns = 0x7e7e7e7e7e7e7e7e;

[[nodiscard]] constexpr int bit_index(Square square) { return square.row * 8 + square.column; }
[[nodiscard]] constexpr Square square_at(int index) { return {index / 8, index % 8}; }

[[nodiscard]] constexpr bool fits_bitboard(Size size) { return size.columns <= 8 && size.rows <= 8; }

/// The squares of a board that fits, which sits in the top left corner.
[[nodiscard]] constexpr Bits squares_within(Size size) {
  return (first_columns(size.columns) * Bits{0x0101010101010101}) >> (8 * (8 - size.rows));
}

[[nodiscard]] constexpr Bits to_bits(const SquareSet& squares) {
  Bits bits = 0;
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row) bits |= Bits{squares.row(row)} << (8 * row);
  return bits;
}

[[nodiscard]] constexpr Bitboard to_bitboard(const Board& board, Cell mover) {
  return {to_bits(board.discs(mover)), to_bits(board.discs(opponent(mover)))};
}

namespace bitboard_detail {

template <int kStep>
constexpr Bits shift(Bits bits) {
  if constexpr (kStep > 0) {
    return bits << kStep;
  } else {
    return bits >> -kStep;
  }
}

/// The unbroken runs of `other` that start one step from a bit of `origins`.
template <int kStep>
constexpr Bits runs_from(Bits origins, Bits other) {
  if constexpr (kStep != 8 && kStep != -8) other &= kInnerColumns;
  const Bits pairs = other & shift<kStep>(other);
  Bits runs = other & shift<kStep>(origins);
  runs |= other & shift<kStep>(runs);
  runs |= pairs & shift<2 * kStep>(runs);
  return runs | (pairs & shift<2 * kStep>(runs));
}

template <int... kSteps>
constexpr Bits run_ends(Bitboard board) {
  return (shift<kSteps>(runs_from<kSteps>(board.own, board.other)) | ...);
}

template <int... kSteps>
constexpr Bits closed_runs(Bitboard board, Bits move) {
  const auto if_closed = [&](Bits run, Bits shifted) { return (shifted & board.own) != 0 ? run : 0; };
  return (if_closed(runs_from<kSteps>(move, board.other), shift<kSteps>(runs_from<kSteps>(move, board.other))) | ...);
}

}  // namespace bitboard_detail

/// The legal moves on 8x8. For a smaller board, mask them with squares_within().
[[nodiscard]] constexpr Bits legal_moves(Bitboard board) {
  return bitboard_detail::run_ends<-9, -8, -7, -1, 1, 7, 8, 9>(board) & ~(board.own | board.other);
}

/// The discs turned over by a move on the empty square `index`.
[[nodiscard]] constexpr Bits flipped_by(Bitboard board, int index) {
  return bitboard_detail::closed_runs<-9, -8, -7, -1, 1, 7, 8, 9>(board, Bits{1} << index);
}

/// The board after a move, as the next mover sees it.
[[nodiscard]] constexpr Bitboard play(Bitboard board, int index, Bits flipped) {
  return {board.other ^ flipped, board.own | flipped | Bits{1} << index};
}

[[nodiscard]] constexpr Bitboard pass(Bitboard board) { return {board.other, board.own}; }

}  // namespace reversi
