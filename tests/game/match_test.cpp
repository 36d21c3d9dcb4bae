#include "game/match/match.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <thread>

#include "game/files/game_text.h"
#include "game/files/square_syntax.h"
#include "game/games.h"
#include "game/match/tally.h"
#include "game/viewer/search_thread.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using namespace game;

using std::chrono::milliseconds;

std::vector<std::string> transcripts(const Match& match, int threads) {
  std::vector<std::string> lines;
  play_match(match, threads, [&](const Game& game) { lines.push_back(transcript_line(game)); });
  return lines;
}

TEST(Match, IsTheSameOnAnyNumberOfThreads) {
  const Match match{.size = {6, 6}, .players = {3, 1, 8}, .seed = 1, .games = 40};
  const std::vector<std::string> alone = transcripts(match, 1);
  ASSERT_EQ(alone.size(), 40);
  const Game random_start = rewind(play_out(Game(Start::k1883, {6, 6}, {1})), 8);
  EXPECT_EQ(alone.front(), transcript_line(play_out(random_start, 3, 1)));
  for (const int threads : {2, 7}) EXPECT_EQ(transcripts(match, threads), alone);
}

TEST(Match, EachSideHasItsOwnPlayerAfterTheRandomMoves) {
  const Match match{.players = {3, 5, 2}};
  EXPECT_EQ(next_contestant(match, game_of("")), Contestant(kRandomPlayer));
  EXPECT_EQ(next_contestant(match, game_of("f5")), Contestant(kRandomPlayer));
  EXPECT_EQ(next_contestant(match, game_of("f5 d6")), Contestant(Player(3)));
  EXPECT_EQ(next_contestant(match, game_of("f5 d6 c3")), Contestant(Player(5)));
}

TEST(Match, NeighbouringSeedsShareNoGame) {
  std::set<std::string> different;
  for (const std::uint64_t seed : {0, 1, 2}) {
    for (const std::string& line : transcripts({.players = {}, .seed = seed, .games = 10}, 2)) different.insert(line);
  }
  EXPECT_EQ(different.size(), 30);
}

TEST(Match, ACancelledOneHasReportedItsFirstGames) {
  const Match match{.size = {4, 4}, .players = {}, .games = 1'000'000'000};
  Cancellation cancelled = false;
  std::uint64_t reported = 0;
  const auto report = [&](const Game& game) {
    EXPECT_EQ(game, play_out(new_game(match, reported)));
    if (++reported == 20) cancelled = true;
  };
  play_match(match, 3, report, cancelled);
  EXPECT_GE(reported, 20);
}

Tally tally_of(const std::vector<int>& margins) {
  Tally tally;
  for (const int margin : margins) tally = with_result(tally, margin);
  return tally;
}

TEST(Tally, SumsUpAMatch) {
  // The mean is 3, the variance 98 / 3 and so the standard error 2.858; t is 3.182.
  EXPECT_EQ(summary_text(tally_of({10, 0, -3, 5})),
            "Black wins  2   50.0%\n"
            "Draws       1   25.0%\n"
            "White wins  1   25.0%\n"
            "Mean margin +3.00 discs for Black (95% confidence interval -6.09 to +12.09)\n");
}

TEST(Tally, TheIntervalUsesStudentsT) {
  // Half the games at +1 and half at -1 have a standard error of 1 over the root of the degrees of freedom.
  for (const auto& [freedom, t] : {std::pair{1, 12.706}, {9, 2.262}, {11, 2.201}, {29, 2.045}, {999, 1.962}}) {
    std::vector<int> margins(freedom + 1, 1);
    std::fill_n(margins.begin(), margins.size() / 2, -1);
    EXPECT_NEAR(margin_interval(tally_of(margins)).value_or(Interval{}).high * std::sqrt(freedom), t, 0.001);
  }
  EXPECT_FALSE(margin_interval(tally_of({5})));
  EXPECT_FALSE(margin_interval(tally_of({7, 7, 7})));
}

/// Without cancellation, this would outlast any test.
viewer::Question endless_question() {
  return {Game(positions_from_games(200, 1, {24, 24}).back()), Player(kMaxLookahead)};
}

TEST(Lookahead, IsCancelledFromAnotherThread) {
  Cancellation cancelled = false;
  std::thread canceller([&] {
    std::this_thread::sleep_for(milliseconds(50));
    cancelled = true;
  });
  EXPECT_FALSE(lookahead_move(endless_question().game.position(), kMaxLookahead, cancelled));
  canceller.join();
}

TEST(SearchThread, DropsASearchForANewQuestion) {
  viewer::SearchThread searcher;
  searcher.search(endless_question());
  EXPECT_FALSE(searcher.take_answer(milliseconds(20)));

  const viewer::Question quick{Game(Start::kOthello), Player(1)};
  searcher.search(quick);
  const viewer::Answer answer = searcher.take_answer(std::chrono::minutes(1)).value_or(viewer::Answer{});
  EXPECT_EQ(answer.question, quick);
  EXPECT_EQ(answer.choice.value, parse_square("d3"));
  EXPECT_FALSE(searcher.take_answer(milliseconds(0)));
  searcher.search(endless_question());  // The destructor has to end this one.
}

}  // namespace
}  // namespace reversi::test
