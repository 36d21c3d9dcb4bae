#include "game/review/review.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "game/games.h"
#include "game/history/players.h"
#include "game/review/chart.h"
#include "game/review/review_json.h"
#include "game/review/review_text.h"
#include "game/review/reviewer.h"
#include "helpers/reference.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace review;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Black's margin with the best move and with the one played. Black moves first and the sides alternate.
struct Swing {
  int before;
  int after;
  bool exact = true;
};

Review review_of(const std::vector<Swing>& swings) {
  Review moves;
  for (const auto& [before, after, exact] : swings) {
    const int sign = moves.size() % 2 == 0 ? 1 : -1;
    moves.push_back({.number = static_cast<int>(moves.size()) + 1,
                     .player = sign > 0 ? Cell::kBlack : Cell::kWhite,
                     .score = sign * after,
                     .best_score = sign * before,
                     .exact = exact});
  }
  return moves;
}

Review reviewed(const Game& game, int depth, int exact_moves) {
  ReviewLimits limits;
  limits.search.depth = depth;
  limits.exact_moves = exact_moves;
  return review_game(game, limits, [](std::size_t, std::size_t) {});
}

/// Black's margin after best play.
int perfect_margin(const oracle::Board& board) { return (board.player == 'B' ? 1 : -1) * reference_score(board); }

TEST(Review, ExactLossesAreThoseOfAPlainMinimax) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Game game = play_out(Game(Start::k1883, {6, 6}, {seed}));
    const Review moves = reviewed(game, 1, 7);
    ASSERT_EQ(std::ssize(moves), moves_played(game));
    for (const ReviewedMove& move : moves) {
      EXPECT_EQ(move.exact, move.number > moves_played(game) - 7) << seed << ' ' << move.number;
      if (!move.exact) continue;
      const Position after = rewind_to_move(game, move.number).position();
      const Position before{rewind_to_move(game, move.number - 1).board(), move.player};
      const int best = perfect_margin(to_oracle(before));
      EXPECT_EQ(move.margin(), perfect_margin(to_oracle(after)));
      EXPECT_EQ(move.loss(), std::abs(best - move.margin()));
      EXPECT_EQ(perfect_margin(to_oracle(play(before, move.best))), best);
      EXPECT_EQ(move.best == move.move, move.loss() == 0);
    }
  }
}

TEST(Review, TheLastMovesAreExactEvenIfCellsStayEmpty) {
  const Review moves = reviewed(game_of("b1 c1 d4 a1 d1 c4 d3 a4 b4 a2", Start::kOthello, {4, 4}), 1, 3);
  EXPECT_EQ(std::count_if(moves.begin(), moves.end(), [](const ReviewedMove& move) { return move.exact; }), 3);
  // This one would mean solving nearly the whole game.
  EXPECT_FALSE(reviewed(game_of(kWipeOut), 1, 16).front().exact);
}

TEST(Review, SolvesTheEndOfAWipeOutWithManyEmptyCells) {
  ReviewLimits limits;
  limits.search.depth = 1;
  limits.search.time_limit = std::chrono::hours(1);
  limits.exact_moves = 1;
  const ReviewedMove last = review_game(game_of(kWipeOut), limits, [](std::size_t, std::size_t) {}).back();
  EXPECT_EQ(std::tuple(last.exact, last.margin(), last.loss()), std::tuple(true, 64, 0));
}

TEST(Review, SolvesMoreThanItMustIfThereIsTime) {
  ReviewLimits limits;
  limits.search.time_limit = std::chrono::hours(1);
  limits.exact_moves = 0;
  std::size_t reports = 0;
  const Review moves =
      review_game(game_of("b1 a1 a2", Start::kOthello, {4, 4}), limits, [&](std::size_t done, std::size_t all) {
        EXPECT_EQ(std::pair(done, all), std::pair(++reports, std::size_t{3}));
      });
  EXPECT_EQ(reports, 3);
  EXPECT_THAT(moves, testing::Each(testing::Field(&ReviewedMove::exact, true)));
}

TEST(Review, FindsTheDecidingMove) {
  const struct {
    const char* name;
    std::vector<Swing> swings;
    int number;
  } cases[] = {
      {"NoMoves", {}, 0},
      {"WonFromTheStart", {{8, 2}, {2, 20}}, 0},
      {"PerfectDraw", {{0, 0}, {0, 0}}, 0},
      {"WinThrownAway", {{4, -2}, {-2, -2}, {-2, -30}}, 1},
      {"TheLastOfSeveralTurns", {{4, -20}, {-20, 2}, {2, -2}, {-2, -2}}, 3},
      {"DrawThrownAway", {{4, 0}, {0, 2}, {2, 2}}, 2},
      {"LastMissedWinOfADraw", {{4, -2}, {-2, 0}, {0, 0}}, 2},
      {"TheLastChanceWasAWrongEstimate", {{9, 4, false}, {4, 5, false}, {-2, -2}, {-2, -2}, {-2, -30}}, 1},
      {"AnEstimatedDiscIsNoTurningPoint", {{0, -1, false}, {-1, -1, false}, {-2, -2}}, 0},
      {"NorIsItAfterADrift", {{3, 3, false}, {3, 3, false}, {-1, -2, false}, {-4, -4}}, 0},
      {"NorAMissedWinOfADraw", {{1, 0, false}, {0, 0}}, 0},
      {"AnEstimatedMistakeIsOne", {{2, -2, false}, {-2, -2}}, 1},
      {"ASmallEstimateGivesWayToAnEarlierMistake", {{9, 0, false}, {0, 0, false}, {0, -3, false}, {-4, -4}}, 1},
      {"AnExactDiscIsOne", {{0, -1}, {-1, -1}}, 1},
      {"EstimatesDrift",
       {{9, 1, false}, {1, 1, false}, {4, 2, false}, {-1, -1, false}, {-1, -6, false}, {-6, -6}, {-6, -40}},
       5},
  };
  for (const auto& [name, swings, number] : cases) {
    EXPECT_EQ(deciding_move(review_of(swings)).value_or(ReviewedMove{}).number, number) << name;
  }
}

TEST(Review, SumsUpEachSideWithItsThreeWorstMoves) {
  const Review moves = review_of({{0, -2, false}, {-2, 9}, {9, 9}, {9, 9}, {9, 3}, {3, 3}, {3, 2}, {2, 2}, {2, -4}});
  const SideSummary black = summarise(moves, Cell::kBlack);
  EXPECT_EQ(std::tie(black.moves, black.best_moves, black.discs_lost, black.exact), std::tuple(5, 1, 15, false));
  const auto numbered = [](int number) { return testing::Field(&ReviewedMove::number, number); };
  EXPECT_THAT(black.worst, ElementsAre(numbered(5), numbered(9), numbered(1)));
  EXPECT_THAT(summarise(moves, Cell::kWhite).worst, ElementsAre(numbered(2)));
}

TEST(Chart, DrawsBlacksLeadAboveTheAxis) {
  EXPECT_EQ(chart_text(review_of({{1, 1, false}, {1, 4, false}, {4, 0}, {0, 0}, {0, -2}})),
            "  Black +4 | :\n"
            "        +2 |::\n"
            "         0 +-----\n"
            "  White +2 |    #\n"
            "      move  1\n"
            "                ^ a1\n");
}

TEST(Chart, OfTheLongestGameFitsEightyColumns) {
  std::istringstream rows(chart_text(review_of(std::vector<Swing>(576, {576, 576}))));
  int count = 0;
  for (std::string row; std::getline(rows, row); ++count) EXPECT_LE(row.size(), 80);
  EXPECT_EQ(count, 9);
}

TEST(ReviewText, NeverShowsAnEstimateAsExact) {
  const Game game = game_of("f5 d6 c3");
  Review moves = review_of({{2, 2, false}, {2, 2, false}, {2, -10, false}});
  moves[2].move = {2, 2};
  moves[2].best_line = {moves[2].best, kPass};
  EXPECT_THAT(review_text(game, moves),
              AllOf(HasSubstr("  3. Black  c3??    a1     ~12    ~W+10  <- the turning point\n"),
                    HasSubstr("  3. c3??  lost about 12 discs; a1 was best\n"),
                    HasSubstr("Move 3 is the turning point so far."),
                    HasSubstr("Black played c3, which looks about 10 behind. a1 looks about 2 ahead:\n  a1 pass\n")));
  for (ReviewedMove& move : moves) move.exact = true;
  EXPECT_THAT(review_text(game, moves),
              AllOf(Not(HasSubstr("~")), Not(HasSubstr("about")), HasSubstr("loses by 10. a1 wins by 2")));
}

TEST(ReviewText, ShowsPassesAndCopesWithNoMoves) {
  const Game game = game_of(kBeforeAPass + " pass e3");
  EXPECT_THAT(review_text(game, reviewed(game, 1, 0)), HasSubstr("\n     Black  pass\n  9. White  e3"));
  EXPECT_EQ(review_text(game_of(""), {}), "Unfinished: Black has 2, White has 2, and Black is to move\n\n");
}

TEST(ReviewJson, HasTheDocumentedKeys) {
  EXPECT_EQ(
      review_json({"a\"", "One"}, game_of("f5"), review_of({{2, -4}})),
      R"({"version":1,"title":"a\"","names":{"black":"One","white":null},)"
      R"("black":4,"white":1,"over":false,"deciding":1,"worst":{"black":[1],"white":[]},)"
      R"("moves":[{"number":1,"player":"black","move":"a1","best":"a1","loss":6,"exact":true,"margin":-4,"depth":0}]})"
      "\n");
}

}  // namespace
}  // namespace reversi::test
