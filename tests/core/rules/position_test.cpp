#include "core/rules/position.h"

#include <gtest/gtest.h>

#include "helpers/contracts.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

Position position_of(std::vector<std::string> rows, char player = 'B') {
  return to_position({std::move(rows), player});
}

TEST(Position, OthelloStartsWithWhiteOnD4AndE5) {
  EXPECT_EQ(start_position(Start::kOthello), position_of({"        ", "        ", "        ", "   WB   ", "   BW   ",
                                                          "        ", "        ", "        "}));
  EXPECT_EQ(start_position(Start::kOthello, {6, 4}), position_of({"      ", "  WB  ", "  BW  ", "      "}));
}

TEST(Position, The1883OpeningFillsTheCentreAndThenCapturesBegin) {
  Position position = start_position(Start::k1883, {4, 4});
  int free_cells = 4;
  for (const Square move : {Square{1, 1}, Square{2, 1}, Square{1, 2}, Square{2, 2}}) {
    EXPECT_EQ(legal_moves(position).size(), free_cells--);
    EXPECT_FALSE(is_legal(position, {3, 1}));
    position = play(position, move);
  }
  EXPECT_EQ(position, position_of({"    ", " BB ", " WW ", "    "}));
  EXPECT_TRUE(is_legal(position, {3, 1}));
}

TEST(Position, MovesAgreeWithTheOracleOnEverySize) {
  Rng rng(1);
  for (int area = 0; area < kMaxSide * kMaxSide; ++area) {
    const oracle::Board board = random_board(rng, {area % kMaxSide + 1, area / kMaxSide + 1});
    const Position position = to_position(board);
    const std::vector<oracle::Move> expected = oracle::legal_moves(board);
    const SquareSet moves = legal_moves(position);
    ASSERT_EQ(moves.size(), expected.size()) << oracle::input("", board);
    for (const oracle::Move move : expected) ASSERT_TRUE(moves.contains({move.row, move.column}));
    if (expected.empty()) continue;
    const int index = rng.below(moves.size());
    ASSERT_EQ(play(position, moves.nth(index)),
              to_position(oracle::play(board, expected[index].row, expected[index].column)));
  }
}

TEST(Position, EndingsAreJudged) {
  const struct {
    const char* name;
    const char* row;
    bool over;
    Cell leader;
    int black_margin;
  } cases[] = {
      {"FullBoard", "BBW", true, Cell::kBlack, 1},
      {"EmptyCellsGoToTheWinner", "B  WW", true, Cell::kWhite, -3},
      {"Draw", "B W", true, Cell::kEmpty, 0},
      {"WipedOut", "BB  ", true, Cell::kBlack, 4},
      {"OnlyTheOtherSideCanMove", "WB ", false, Cell::kEmpty, 0},
  };
  for (const auto& ending : cases) {
    SCOPED_TRACE(ending.name);
    const Position position = position_of({ending.row});
    EXPECT_EQ(is_over(position), ending.over);
    EXPECT_EQ(leader(position.board), ending.leader);
    EXPECT_EQ(final_margin(position.board, Cell::kBlack), ending.black_margin);
    EXPECT_EQ(final_margin(position.board, Cell::kWhite), -ending.black_margin);
  }
}

TEST(Position, BrokenPreconditionsAbortOrFallBack) {
  const Position start = start_position(Start::kOthello);
  expect_violation("precondition of play", [&] { EXPECT_EQ(play(start, {0, 0}), start); });
  expect_violation("precondition of play", [&] { EXPECT_EQ(play(start, {-1, 99}), start); });
  expect_violation("precondition of pass", [&] { EXPECT_EQ(pass(start), start); });
  expect_violation("precondition of start_position", [&] {
    EXPECT_EQ(start_position(Start::kOthello, {5, 8}), start);
  });
  expect_violation("precondition of central_squares", [] { EXPECT_TRUE(central_squares({2, 2}).empty()); });
  expect_violation("precondition of final_margin", [&] { EXPECT_EQ(final_margin(start.board, Cell::kEmpty), 0); });
  expect_violation("precondition of put", [&] {
    Board board = start.board;
    board.put({8, 0}, Cell::kBlack);
    EXPECT_EQ(board, start.board);
  });
}

}  // namespace
}  // namespace reversi::test
