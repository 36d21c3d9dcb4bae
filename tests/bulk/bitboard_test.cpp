#include "bulk/bitboard.h"

#include <gtest/gtest.h>

#include "helpers/samples.h"

namespace reversi::test {
namespace {

TEST(Bitboard, AgreesWithTheOracle) {
  Rng rng(2);
  for (int round = 0; round < 3000; ++round) {
    const Size size = round % 2 == 0 ? kStandardSize : Size{rng.between(1, 8), rng.between(1, 8)};
    const oracle::Board board = random_board(rng, size);
    const auto bits_of = [](const Position& position) { return to_bitboard(position.board, position.mover); };
    const Bitboard bits = bits_of(to_position(board));
    Bits moves = 0;
    for (const oracle::Move move : oracle::legal_moves(board)) {
      const int index = 8 * move.row + move.column;
      moves |= Bits{1} << index;
      ASSERT_EQ(play(bits, index, flipped_by(bits, index)),
                bits_of(to_position(oracle::play(board, move.row, move.column))));
    }
    ASSERT_EQ(legal_moves(bits) & squares_within(size), moves) << oracle::input("", board);
  }
}

}  // namespace
}  // namespace reversi::test
