#include "bulk/capture_kernel.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "helpers/samples.h"

namespace reversi::test {
namespace {

struct Finder {
  const char* name;
  CaptureKernel find;
};

/// Returns the definition, and each kernel that this processor can run.
std::vector<Finder> finders() {
  return {{"definition", most_captures},
          {"portable", capture_kernel(Isa::kPortable)},
          {"best", capture_kernel(best_isa())}};
}

testing::AssertionResult all_find(const oracle::Board& board, oracle::Move expected) {
  const Position position = to_position(board);
  for (const auto [name, find] : finders()) {
    const Capture found = find(position.board, position.mover);
    if (found == Capture{{expected.row, expected.column}, expected.flips}) continue;
    return testing::AssertionFailure() << name << " takes " << found.flips << " at row " << found.move.row
                                       << ", column " << found.move.column << oracle::input("", board);
  }
  return testing::AssertionSuccess();
}

oracle::Board transposed(const oracle::Board& board) {
  oracle::Board result{std::vector<std::string>(board.rows[0].size()), board.player};
  for (const std::string& row : board.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) result.rows[column] += row[column];
  }
  return result;
}

TEST(CaptureKernel, AgreesWithTheOracleOnAllSizes) {
  Rng rng(3);
  for (int round = 0; round < 4 * kMaxSide * kMaxSide; ++round) {
    const oracle::Board board = random_board(rng, {round % kMaxSide + 1, round / kMaxSide % kMaxSide + 1});
    ASSERT_TRUE(all_find(board, oracle::best_move(board)));
  }
}

TEST(CaptureKernel, AgreesWithTheOracleInGames) {
  for (const Position& position : positions_from_games(3000, 4)) {
    ASSERT_TRUE(all_find(to_oracle(position), oracle::best_move(to_oracle(position))));
  }
}

TEST(CaptureKernel, AgreesWithTheOracleOnEveryLineOfEight) {
  for (int code = 0; code < 6561; ++code) {
    oracle::Board row{{""}};
    oracle::Board falling{std::vector(8, std::string(8, ' '))};
    for (int cell = 0, digits = code; cell < 8; ++cell, digits /= 3)
      row.rows[0] += falling.rows[cell][cell] = " BW"[digits % 3];
    const oracle::Board rising{{falling.rows.rbegin(), falling.rows.rend()}};
    for (const oracle::Board& board : {row, transposed(row), falling, rising}) {
      ASSERT_TRUE(all_find(board, oracle::best_move(board)));
    }
  }
}

TEST(CaptureKernel, CountsRunsOfEveryLengthInEveryDirection) {
  for (const Direction direction : kDirections) {
    const Square from{direction.rows < 0 ? kMaxSide - 1 : 0, direction.columns < 0 ? kMaxSide - 1 : 0};
    for (int length = 1; length <= kMaxSide - 2; ++length) {
      Position position{Board({kMaxSide, kMaxSide})};
      for (int step = 1; step <= length; ++step) position.board.put(from + direction * step, Cell::kWhite);
      position.board.put(from + direction * (length + 1), Cell::kBlack);
      ASSERT_TRUE(all_find(to_oracle(position), {from.row, from.column, length}));
    }
  }
}

TEST(CaptureKernel, CountsAFullStarOnEverySquareBoard) {
  for (int side = 5; side <= kMaxSide; ++side) {
    oracle::Board board{std::vector(side, 'B' + std::string(side - 2, 'W') + 'B')};
    board.rows.front() = board.rows.back() = std::string(side, 'B');
    board.rows[side / 2][side / 2] = ' ';
    // Four whole lines less their ends and the centre, but with an even side one diagonal is a cell shorter.
    ASSERT_TRUE(all_find(board, {side / 2, side / 2, 4 * (side - 3) - (side % 2 == 0 ? 1 : 0)}));
  }
}

TEST(CaptureKernel, TheCountSurvivesEverySymmetry) {
  Rng rng(5);
  for (int round = 0; round < 300; ++round) {
    oracle::Board board = random_board(rng, {rng.between(1, kMaxSide), rng.between(1, kMaxSide)});
    const int expected = oracle::best_move(board).flips;
    // Transposing and flipping in turn walks through all eight.
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      board =
          symmetry % 2 == 0 ? transposed(board) : oracle::Board{{board.rows.rbegin(), board.rows.rend()}, board.player};
      const Position position = to_position(board);
      for (const auto [name, find] : finders()) ASSERT_EQ(find(position.board, position.mover).flips, expected) << name;
    }
  }
}

TEST(CaptureKernel, TheMoveSurvivesSwappingColours) {
  Rng rng(6);
  for (int round = 0; round < 300; ++round) {
    const oracle::Board board = random_board(rng, {rng.between(1, kMaxSide), rng.between(1, kMaxSide)});
    oracle::Board swapped = oracle::pass(board);
    for (std::string& row : swapped.rows) {
      for (char& cell : row) cell = cell == ' ' ? cell : static_cast<char>('B' + 'W' - cell);
    }
    ASSERT_TRUE(all_find(swapped, oracle::best_move(board)));
  }
}

}  // namespace
}  // namespace reversi::test
