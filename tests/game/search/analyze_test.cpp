#include "game/search/analyze.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "game/search/branches.h"
#include "game/search/evaluation/scale.h"
#include "game/search/midgame/searcher.h"
#include "helpers/contracts.h"
#include "helpers/reference.h"

namespace reversi::test {
namespace {

using namespace game;

AnalyzeOptions to_depth(int depth, bool all_moves = false) {
  AnalyzeOptions options;
  options.depth = depth;
  options.all_moves = all_moves;
  return options;
}

/// Plays a line by the oracle's rules, and returns how many discs it places, or -1 if it is illegal.
int discs_placed(oracle::Board board, const std::vector<Move>& line) {
  int placed = 0;
  for (const Move move : line) {
    const std::vector<oracle::Move> legal = oracle::legal_moves(board);
    const auto is_played = [&](const oracle::Move& one) { return move == Square{one.row, one.column}; };
    if (move ? std::none_of(legal.begin(), legal.end(), is_played) : !legal.empty()) return -1;
    board = move ? oracle::play(board, move->row, move->column) : oracle::pass(board);
    placed += move ? 1 : 0;
  }
  return placed;
}

/// Negamax with no pruning, down to the search of one ply. Rounding keeps order, so it may come first.
int negamax(const Position& position, int depth) {
  if (depth == 1 || is_over(position)) return analyze(position, to_depth(1)).score;
  int best = -kWholeGame;
  for (const Branch& branch : branches_of(position)) {
    best = std::max(best, -negamax(branch.next, branch.move ? depth - 1 : depth));
  }
  return best;
}

TEST(Analyze, KnowsSmallCases) {
  const struct {
    const char* name;
    oracle::Board board;
    int score;
    std::vector<Move> line;
  } cases[] = {
      {"EmptyBoard", {{" "}}, 0, {}},
      {"FullBoard", {{"BBW"}, 'W'}, -1, {}},
      {"EmptyCellsGoToTheWinner", {{"B    "}}, 5, {}},
      {"WipeOutLongBeforeTheEnd", {{"BW" + std::string(23, ' ')}}, 25, {Square{0, 2}}},
      {"PassIntoAWipeOut", {{"BW   "}, 'W'}, -5, {kPass, Square{0, 2}}},
      {"LastCell", {{"BW W"}}, 2, {Square{0, 2}}},
  };
  for (const auto& [name, board, score, line] : cases) {
    const Assessment assessment = analyze(to_position(board), to_depth(1));
    EXPECT_EQ(assessment.score, score) << name;
    EXPECT_EQ(assessment.line, line) << name;
    EXPECT_TRUE(assessment.exact) << name;
  }
}

TEST(Analyze, FindsWhatNegamaxFindsEvenWithATinyTable) {
  const struct {
    Size size;
    int empties;
    int depth;
  } cases[] = {{{8, 8}, 54, 4}, {{8, 8}, 30, 3}, {{8, 8}, 9, 6}, {{6, 6}, 14, 5}, {{6, 4}, 11, 7}, {{10, 10}, 8, 5}};
  for (std::uint64_t seed = 0; const auto& [size, empties, depth] : cases) {
    const Position position = endgame_from_play(++seed, empties, size);
    SCOPED_TRACE(oracle::input("", to_oracle(position)));
    AnalyzeOptions options = to_depth(depth, true);
    const Assessment all = analyze(position, options);
    ASSERT_EQ(std::ssize(all.moves), legal_moves(position).size());
    for (const auto& [move, score] : all.moves) EXPECT_EQ(score, -negamax(play(position, move), depth - 1));
    EXPECT_TRUE(std::is_sorted(all.moves.begin(), all.moves.end(),
                               [](AssessedMove one, AssessedMove two) { return one.score > two.score; }));
    EXPECT_EQ(all.line.front(), all.moves.front().move);
    options.all_moves = false;
    options.table_bytes = 0;
    EXPECT_EQ(analyze(position, options).score, all.moves.front().score);
  }
}

TEST(Analyze, GivesALineOfBestMovesAsLongAsItsDepth) {
  for (const Position& position :
       {endgame_from_play(1, 40), endgame_from_play(2, 20), endgame_from_play(3, 24, {6, 6})}) {
    const Assessment assessment = analyze(position, to_depth(kDeepestFullSearch));
    EXPECT_FALSE(assessment.exact);
    EXPECT_EQ(assessment.depth, kDeepestFullSearch);
    ASSERT_EQ(discs_placed(to_oracle(position), assessment.line), kDeepestFullSearch);
    Position now = position;
    for (int depth = kDeepestFullSearch; const Move move : assessment.line) {
      EXPECT_EQ(analyze(now, to_depth(depth)).score,
                now.mover == position.mover ? assessment.score : -assessment.score);
      now = take_turn(now, move);
      depth -= move ? 1 : 0;
    }
  }
}

TEST(Analyze, IsLegalOnEverySizeAndExactOnlyWhenItIsRight) {
  Rng rng(1);
  for (int index = 0; index < kMaxSide * kMaxSide && !HasFailure(); index += 2) {
    const oracle::Board board = random_endgame(rng, {index % kMaxSide + 1, index / kMaxSide + 1}, rng.between(0, 5));
    SCOPED_TRACE(oracle::input("", board));
    const int depth = rng.between(1, 5);
    const Assessment assessment = analyze(to_position(board), to_depth(depth, index % 4 == 0));
    const int placed = discs_placed(board, assessment.line);
    EXPECT_TRUE(0 <= placed && placed <= depth) << placed;
    EXPECT_TRUE(assessment.exact || depth < oracle::count(board, ' '));
    if (!assessment.exact) continue;
    EXPECT_EQ(fault_in_line(board, assessment.line, reference_score(board)), "");
    EXPECT_EQ(assessment.score, reference_score(board));
    for (const auto& [move, score] : assessment.moves) {
      EXPECT_EQ(score, -reference_score(oracle::play(board, move.row, move.column)));
    }
  }
}

TEST(Analyze, SolvesAtTheDepthOfTheEndAndNotBefore) {
  const Position position = endgame_from_play(4, 8);
  EXPECT_FALSE(analyze(position, to_depth(7)).exact);
  AnalyzeOptions timed;
  timed.time_limit = std::chrono::hours(1);
  for (const AnalyzeOptions& options : {to_depth(8), AnalyzeOptions{}, timed}) {
    const Assessment assessment = analyze(position, options);
    EXPECT_TRUE(assessment.exact);
    EXPECT_EQ(assessment.depth, 8);
    EXPECT_EQ(assessment.score, reference_score(to_oracle(position)));
  }
}

TEST(Analyze, PlaysThe1883Opening) {
  for (const Size size : {kStandardSize, Size{4, 4}, Size{24, 24}}) {
    for (const int depth : {1, 3, 6}) {
      Position position = start_position(Start::k1883, size);
      const Assessment assessment = analyze(position, to_depth(depth));
      EXPECT_FALSE(assessment.exact);
      ASSERT_EQ(std::ssize(assessment.line), depth);
      for (const Move move : assessment.line) {
        ASSERT_TRUE(move && is_legal(position, *move));
        position = play(position, *move);
      }
    }
  }
  const Position small = start_position(Start::k1883, {4, 4});
  EXPECT_EQ(analyze(small, to_depth(6)).score, negamax(small, 6));
  EXPECT_EQ(analyze(small, {}).score, solve(small).score.lower);
}

TEST(Analyze, HasAMoveHoweverSoonItIsStopped) {
  const std::atomic<bool> cancelled = true;
  AnalyzeOptions by_flag;
  by_flag.cancel = &cancelled;
  by_flag.all_moves = true;
  AnalyzeOptions by_clock;
  by_clock.time_limit = std::chrono::seconds(0);
  for (const Size size : {kStandardSize, Size{24, 24}}) {
    const Position position = start_position(Start::kOthello, size);
    for (const AnalyzeOptions& options : {by_flag, by_clock}) {
      const Assessment assessment = analyze(position, options);
      EXPECT_EQ(discs_placed(to_oracle(position), assessment.line), 1);
      EXPECT_EQ(assessment.depth, 1);
      EXPECT_FALSE(assessment.exact);
      EXPECT_EQ(assessment.moves.size(), options.all_moves ? 4U : 0U);
    }
  }
}

/// The moves are on 8x8 and have no pass among them.
Position position_after(std::string_view moves) {
  Position position = start_position(Start::kOthello);
  for (; !moves.empty(); moves.remove_prefix(2)) position = play(position, Square{moves[1] - '1', moves[0] - 'a'});
  return position;
}

/// What a search says when it is stopped at each of its chances before it has finished `depth`.
std::vector<Assessment> stopped_on_the_way(const Position& position, int depth) {
  std::vector<Assessment> assessments;
  AnalyzeOptions options = to_depth(depth);
  for (options.node_limit = 0;; options.node_limit = assessments.back().nodes + 1) {
    const Assessment assessment = analyze(position, options);
    if (assessment.depth == depth) return assessments;
    assessments.push_back(assessment);
    if (assessment.exact) return assessments;
  }
}

int score_at_depth(const Position& position, Move move, int depth) {
  for (const AssessedMove& assessed : analyze(position, to_depth(depth, true)).moves) {
    if (assessed.move == move) return assessed.score;
  }
  return -kWholeGame;
}

TEST(Analyze, AStoppedSearchGivesUpAMoveThatIsProvedToLoseEveryDisc) {
  for (const char* moves : {"d3c3b3d6d7b2b1c7f6d2d1e7d8f4g4g3g2c4b4f7b8", "d3e3f3e2f5g3h3e6d1g2e7g4h1"}) {
    SCOPED_TRACE(moves);
    const Position position = position_after(moves);
    const Move trap = analyze(position, to_depth(5)).line.front();
    ASSERT_EQ(score_at_depth(position, trap, 6), -64);
    const std::vector<Assessment> stopped = stopped_on_the_way(position, 6);
    for (const Assessment& assessment : stopped) {
      EXPECT_FALSE(assessment.exact);
      EXPECT_GT(assessment.score, -64);
    }
    EXPECT_GT(score_at_depth(position, stopped.back().line.front(), 6), -64);
  }
}

TEST(Analyze, AStoppedSearchKeepsItsLastDepthUnlessTheNextHasShownSomethingBetter) {
  for (const int empties : {44, 36, 28}) {
    const Position position = endgame_from_play(6, empties);
    for (const Assessment& stopped : stopped_on_the_way(position, 6)) {
      const Assessment finished = analyze(position, to_depth(stopped.depth));
      if (stopped.line.front() == finished.line.front()) {
        EXPECT_GE(stopped.score, finished.score) << empties;
        if (stopped.score == finished.score) continue;
      }
      EXPECT_EQ(stopped.score, score_at_depth(position, stopped.line.front(), stopped.depth + 1)) << empties;
    }
  }
}

TEST(Analyze, ASelectiveSearchStaysNearTheFullOneWithFarFewerNodes) {
  constexpr int kDepth = 8;
  constexpr int kPositions = 6;
  std::uint64_t full_nodes = 0;
  std::uint64_t selective_nodes = 0;
  int error = 0;
  for (int seed = 0; seed < kPositions; ++seed) {
    const Position position = endgame_from_play(seed, 50 - 6 * seed);
    const auto full = engine::make_searcher({kStandardSize, kDefaultTableBytes, [] { return false; }}, best_isa());
    const auto result = full->search(position, -engine::kBeyondEstimates, engine::kBeyondEstimates, kDepth);
    const Assessment selective = analyze(position, to_depth(kDepth));
    EXPECT_FALSE(selective.exact);
    EXPECT_GT(discs_placed(to_oracle(position), selective.line), 0);
    error += std::abs(selective.score - engine::in_discs(result.value_or(engine::SearchResult{}).score));
    full_nodes += full->nodes();
    selective_nodes += selective.nodes;
  }
  EXPECT_LE(error, kPositions);
  EXPECT_LT(2 * selective_nodes, full_nodes);
}

TEST(Analyze, ASelectiveSearchClaimsOnlyTrueWipeOuts) {
  int claims = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    // The engine against the first legal move makes a game one-sided.
    Position position = endgame_from_play(seed, 50);
    while (!is_over(position) && position.board.empty_squares().size() > 13) {
      position = take_turn(position, position.mover == Cell::kBlack ? analyze(position, to_depth(2)).line.front()
                                                                    : branches_of(position).front().move);
    }
    const Assessment assessment = analyze(position, to_depth(12));
    if (is_over(position) || std::abs(assessment.score) < 64) continue;
    ++claims;
    EXPECT_EQ(assessment.score, solve(position).score.lower) << seed;
    if (!assessment.exact) continue;
    EXPECT_EQ(fault_in_line(to_oracle(position), assessment.line, assessment.score), "") << seed;
  }
  EXPECT_GT(claims, 0);
}

TEST(Analyze, GivesTheSameWithEveryInstructionSet) {
  for (const int empties : {58, 45, 32, 19, 11}) {
    const Position position = endgame_from_play(5, empties);
    AnalyzeOptions portable = to_depth(8);
    portable.isa = Isa::kPortable;
    EXPECT_EQ(analyze(position, portable), analyze(position, to_depth(8))) << empties;
  }
}

TEST(Analyze, StatesItsPreconditions) {
  const Position start = start_position(Start::kOthello);
  expect_violation("precondition of analyze", [] { EXPECT_EQ(analyze(Position{}, to_depth(1)), Assessment{}); });
  expect_violation("precondition of analyze", [&] { EXPECT_EQ(analyze(start, to_depth(0)), Assessment{}); });
}

}  // namespace
}  // namespace reversi::test
