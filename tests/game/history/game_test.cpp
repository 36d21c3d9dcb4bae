#include <gtest/gtest.h>

#include <map>

#include "game/files/square_syntax.h"
#include "game/games.h"
#include "game/history/players.h"
#include "helpers/contracts.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using namespace game;

struct EndCase {
  const char* name;
  std::vector<std::string> rows;
  int black, white;
  bool over;
  bool black_must_pass;
  Cell leader;
};

const EndCase kEndCases[] = {
    {"BothCanMove", {"    ", " WB ", " BW ", "    "}, 2, 2, false, false, Cell::kEmpty},
    {"OnlyTheOpponentCanMove", {"WB  ", "    ", "    ", "    "}, 1, 1, false, true, Cell::kEmpty},
    {"FullBoard", {"BBBB", "BWWB", "BWWB", "BBBW"}, 11, 5, true, false, Cell::kBlack},
    {"Draw", {"BBBB", "BBBB", "WWWW", "WWWW"}, 8, 8, true, false, Cell::kEmpty},
    {"WipedOut", {"    ", " WW ", " WW ", "    "}, 0, 4, true, false, Cell::kWhite},
    {"CellsLeftEmpty", {"B  W", "    ", "    ", "   W"}, 1, 2, true, false, Cell::kWhite},
};

class Ending : public testing::TestWithParam<EndCase> {};
INSTANTIATE_TEST_SUITE_P(Table, Ending, testing::ValuesIn(kEndCases), row_name<testing::TestParamInfo<EndCase>>);

TEST_P(Ending, CountsDiscsAndKnowsWhenTheGameIsOver) {
  const EndCase& row = GetParam();
  const Position position = to_position({row.rows, 'B'});
  EXPECT_EQ(position.board.count(Cell::kBlack), row.black);
  EXPECT_EQ(position.board.count(Cell::kWhite), row.white);
  EXPECT_EQ(balance(position.board), row.black - row.white);
  EXPECT_EQ(is_over(position), row.over);
  EXPECT_EQ(must_pass(position), row.black_must_pass);
  EXPECT_EQ(leader(position.board), row.leader);
}

TEST(Game, AnEmptyBoardIsNotOverUnderThe1883Rules) {
  EXPECT_EQ(Game().board(), Board(kStandardSize));
  EXPECT_FALSE(is_over(Game()));
}

TEST(Game, PlayingLeavesTheEarlierGameAsItWas) {
  const Game before = game_of("f5");
  const Game after = play(before, parse_square("d6"));
  EXPECT_EQ(before, game_of("f5"));
  EXPECT_EQ(after.turns(), 2);
  EXPECT_EQ(rewind(after, 1), before);
  EXPECT_THAT(last_flips(after), testing::Truly([](const SquareSet& flips) {
                return flips.size() == 1 && flips.contains({4, 3});
              }));
}

TEST(Game, AWipeOutEndsIt) {
  const Game game = game_of(kWipeOut);
  EXPECT_EQ(balance(game.board()), 13);
  EXPECT_EQ(winner(game), Cell::kBlack);
}

TEST(Game, ASideWithNoMovePassesAtEveryLookahead) {
  for (const int lookahead : {0, 1, 2, 12}) {
    const Game game = play_turn(game_of(kBeforeAPass), lookahead);
    EXPECT_EQ(game, game_of(kBeforeAPass + " pass"));
    EXPECT_TRUE(last_flips(game).empty());
  }
}

TEST(Game, ARewoundGameGoesOnAsItDidBefore) {
  const Game whole = play_out(Game(Start::k1883, {6, 6}, {5}), 0, 2);
  for (int turn = 0; turn <= whole.turns(); ++turn) EXPECT_EQ(play_out(rewind(whole, turn), 0, 2), whole);
}

TEST(Game, SelfPlayFollowsTheOracle) {
  for (const Size size : {Size{4, 4}, Size{8, 8}, Size{4, 24}, Size{24, 6}, Size{12, 12}}) {
    const Game game = play_out(Game(Start::k1883, size, {7}), 0, 1);
    oracle::Board board = to_oracle(game.states()[4].position);
    ASSERT_EQ(oracle::count(board, 'B'), 2);
    ASSERT_EQ(oracle::count(board, 'W'), 2);
    for (const GameState& state : game.states().subspan(5)) {
      const Move move = state.last_move;
      ASSERT_EQ(move == kPass, oracle::legal_moves(board).empty());
      board = move ? oracle::play(board, move->row, move->column) : oracle::pass(board);
      ASSERT_EQ(state.position, to_position(board));
    }
    EXPECT_TRUE(oracle::legal_moves(board).empty() && oracle::legal_moves(oracle::pass(board)).empty());
  }
}

TEST(Game, APassIsATurnButNoMove) {
  const Game game = game_of(kBeforeAPass + " pass e3");
  EXPECT_EQ(moves_played(game), 9);
  EXPECT_EQ(rewind_to_move(game, 8), game_of(kBeforeAPass));
  EXPECT_EQ(rewind_to_move(game, 9), game);
  expect_violation("precondition of rewind_to_move", [&] { EXPECT_EQ(rewind_to_move(game, 10), game); });
}

TEST(Players, ASeedGivesTheMovesThatSplitMixSays) {
  // SplitMix64 from 1234567 starts 6457827717110365317, 3203168211198807973, 9817491932198370423. Their remainders by
  // 4, 3 and 2 are all 1, and so pick the second free central cell each time.
  const Game game = play_out(Game(Start::k1883, kStandardSize, {1234567}));
  EXPECT_EQ(rewind(game, 4).board(), game_of("e4 d5 e5 d4", Start::k1883).board());
  EXPECT_EQ(game.states()[1].last_move, parse_square("e4"));
  EXPECT_EQ(game.states()[2].last_move, parse_square("d5"));
}

TEST(Players, LookaheadZeroFavoursNoMove) {
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < 5000; ++seed) {
    const Game game = play_turn(play(game_of("f5"), Draw<Move>{parse_square("d6"), {seed}}), {});
    ++counts[square_name(game.now().last_move.value_or(Square{}))];
  }
  EXPECT_EQ(counts.size(), 5);
  for (const auto& [move, count] : counts) EXPECT_NEAR(count, 1000, 110) << move;  // Four standard deviations.
}

TEST(Players, ACancelledSearchPlaysNothing) {
  const Cancellation cancelled = true;
  EXPECT_EQ(play_turn(game_of("f5"), 4, cancelled), game_of("f5"));
  EXPECT_EQ(play_turn(game_of("f5"), {4, Player::Kind::kEngine}, cancelled), game_of("f5"));
}

TEST(GameContracts, FallBackToTheGameUnchanged) {
  const Game game = game_of("f5");
  const Game over = game_of(kWipeOut);
  expect_violation("precondition of play", [&] { EXPECT_EQ(play(game, Square{0, 0}), game); });
  expect_violation("precondition of play", [&] { EXPECT_EQ(play(game, kPass), game); });
  expect_violation("precondition of play", [&] { EXPECT_EQ(play(over, kPass), over); });
  expect_violation("precondition of rewind", [&] { EXPECT_EQ(rewind(game, -1), game); });
  expect_violation("precondition of rewind", [&] { EXPECT_EQ(rewind(game, 2), game); });
  expect_violation("precondition of winner", [&] { EXPECT_EQ(winner(game), Cell::kEmpty); });
  expect_violation("precondition of choose_move", [&] { EXPECT_EQ(play_turn(over, {}), over); });
  expect_violation("precondition of choose_move", [&] { EXPECT_EQ(play_turn(game, 13), game); });
}

}  // namespace
}  // namespace reversi::test
