#include "game/search/lookahead.h"

#include <gtest/gtest.h>

#include "core/printing/board_text.h"
#include "game/files/square_syntax.h"
#include "game/games.h"
#include "game/search/lookahead_boards.h"
#include "game/search/lookahead_tree.h"
#include "helpers/contracts.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using namespace game;

struct ChoiceCase {
  const char* name;
  std::vector<std::string> rows;
  int lookahead;
  const char* move;
};

// Rows two apart cannot affect each other, so each can be worked out alone.
// In kBait, a1 takes two but lets White take four at g3; a3 takes one, the disc that White needs for that.
const std::vector<std::string> kBait = {" WWB    ", "        ", " WBBBB  "};
const ChoiceCase kChoiceCases[] = {
    {"OneTakesMost", {"BW  ", "    ", "BWW "}, 1, "d3"},
    {"TiesGoToReadingOrder", {" WB ", "    ", "BW  "}, 1, "a1"},
    {"OneTakesTheBait", kBait, 1, "a1"},
    {"TwoCountsTheAnswer", kBait, 2, "a3"},
    {"TwelveStillCountsAfterTwoPlies", kBait, 12, "a3"},
    {"APassTakesNothingBack", {"BW    ", "      ", "BWW   "}, 3, "d3"},
};

class Choice : public testing::TestWithParam<ChoiceCase> {};
INSTANTIATE_TEST_SUITE_P(Table, Choice, testing::ValuesIn(kChoiceCases), row_name<testing::TestParamInfo<ChoiceCase>>);

TEST_P(Choice, IsTheAssignments) {
  const ChoiceCase& row = GetParam();
  const Position position = to_position({row.rows, 'B'});
  EXPECT_EQ(lookahead_by_definition(position, row.lookahead), parse_square(row.move));
  EXPECT_EQ(lookahead_move(position, row.lookahead), parse_square(row.move));
}

/// The assignment's words again, on the oracle's strings.
oracle::Board after_oracles_choice(const oracle::Board& board, int lookahead) {
  oracle::Board best = oracle::pass(board);
  int most = -1;
  for (const oracle::Move move : oracle::legal_moves(board)) {
    const oracle::Board played = oracle::play(board, move.row, move.column);
    const int discs =
        oracle::count(lookahead == 1 ? played : after_oracles_choice(played, lookahead - 1), board.player);
    if (discs > most) std::tie(best, most) = std::pair{played, discs};
  }
  return best;
}

TEST(Lookahead, TheDefinitionAgreesWithTheOracle) {
  for (const Position& position : positions_from_games(100, 1, {6, 6})) {
    for (int lookahead = 1; lookahead <= 3; ++lookahead) {
      ASSERT_EQ(play(position, lookahead_by_definition(position, lookahead).value_or(Square{})),
                to_position(after_oracles_choice(to_oracle(position), lookahead)));
    }
  }
}

struct SweepCase {
  const char* name;
  Size size;
  int positions;
  int every;
  int deepest;
};

constexpr SweepCase kSweepCases[] = {
    {"Smallest", {4, 4}, 30, 7, 12}, {"Narrow", {8, 4}, 60, 3, 6},      {"Standard", {8, 8}, 240, 1, 3},
    {"Deeper", {8, 8}, 120, 59, 5},  {"Wide", {10, 4}, 70, 5, 5},       {"Tall", {4, 24}, 90, 5, 4},
    {"Large", {12, 12}, 140, 15, 3}, {"Largest", {24, 24}, 570, 60, 2},
};

constexpr SweepCase kLongSweepCases[] = {{"Smallest", {4, 4}, 30, 1, 12}, {"Deeper", {8, 8}, 120, 17, 5}};

class Sweep : public testing::TestWithParam<SweepCase> {};
INSTANTIATE_TEST_SUITE_P(Table, Sweep, testing::ValuesIn(kSweepCases), row_name<testing::TestParamInfo<SweepCase>>);
INSTANTIATE_TEST_SUITE_P(Long, Sweep, testing::ValuesIn(kLongSweepCases), row_name<testing::TestParamInfo<SweepCase>>);

TEST_P(Sweep, TheTunedSearchPlaysTheDefinitionsMoveWithAnyMemory) {
  const SweepCase& row = GetParam();
  const std::vector<Position> positions = positions_from_games(row.positions, 2, row.size);
  for (std::size_t index = 0; index < positions.size(); index += row.every) {
    const Position& position = positions[index];
    for (int lookahead = 1; lookahead <= row.deepest; ++lookahead) {
      SCOPED_TRACE(input_text("lookahead " + std::to_string(lookahead), position));
      const std::optional<Square> expected = lookahead_by_definition(position, lookahead);
      ASSERT_EQ(lookahead_move(position, lookahead), expected);
      for (const std::size_t memory : {0, 40}) {
        ASSERT_EQ(LookaheadTree<LargeDiscs>(kNeverCancelled, memory).choose(LargeDiscs(position), lookahead), expected);
      }
    }
  }
}

TEST(Lookahead, AgreesOnRandomFillsOfOddSizes) {
  Rng rng(3);
  for (int count = 0; count < 400; ++count) {
    const Size size = count % 40 == 0 ? Size{25, 25} : Size{rng.between(1, 11), rng.between(1, 11)};
    const Position position = to_position(random_board(rng, size));
    const int lookahead = size.area() > 64 ? 2 : 3;
    ASSERT_EQ(lookahead_move(position, lookahead), lookahead_by_definition(position, lookahead))
        << input_text("", position);
  }
}

TEST(Lookahead, AgreesInThe1883Opening) {
  for (const char* moves : {"", "e5", "e4 d4", "d4 e4 d5", "d4 e4 e5 d5"}) {
    const Position position = game_of(moves, Start::k1883).position();
    for (int lookahead = 1; lookahead <= 5; ++lookahead) {
      EXPECT_EQ(lookahead_move(position, lookahead), lookahead_by_definition(position, lookahead)) << moves;
    }
  }
}

TEST(Lookahead, RefusesALevelOutOfRange) {
  const Position position = start_position(Start::kOthello);
  for (const int lookahead : {0, 13}) {
    expect_violation("precondition of lookahead_move", [&] { EXPECT_FALSE(lookahead_move(position, lookahead)); });
    expect_violation("precondition of lookahead_by_definition",
                     [&] { EXPECT_FALSE(lookahead_by_definition(position, lookahead)); });
  }
}

}  // namespace
}  // namespace reversi::test
