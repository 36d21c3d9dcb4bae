#include "game/search/solve.h"

#include <gtest/gtest.h>

#include "core/printing/notation.h"
#include "game/search/branches.h"
#include "game/search/perft.h"
#include "helpers/contracts.h"
#include "helpers/paths.h"
#include "helpers/problems.h"
#include "helpers/reference.h"

namespace reversi::test {
namespace {

using namespace game;

ScoreBounds exactly(int score) { return {score, score}; }

TEST(Perft, MatchesThePublishedCounts) {
  constexpr std::uint64_t kPublished[] = {1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800};
  for (const Isa isa : runnable_isas()) {
    PerftOptions options;
    options.isa = isa;
    for (int depth = 0; depth <= (isa == best_isa() ? 11 : 10); ++depth) {
      EXPECT_EQ(perft(start_position(Start::kOthello), depth, options).value().leaves, kPublished[depth]) << depth;
    }
  }
}

TEST(Perft, AgreesWithTheOracleMoveByMoveOnManySizes) {
  Rng rng(1);
  for (int round = 0; round < 300; ++round) {
    const oracle::Board board = random_endgame(rng, {rng.between(1, 11), rng.between(1, 11)}, rng.between(0, 6));
    const int depth = rng.between(1, 10);
    PerftOptions options;
    options.isa = round % 2 == 0 ? best_isa() : Isa::kPortable;
    const PerftCount count = perft(to_position(board), depth, options).value();
    ASSERT_EQ(count.leaves, reference_leaves(board, depth)) << oracle::input("", board);
    for (const auto& [move, leaves] : count.branches) {
      const oracle::Board next = move ? oracle::play(board, move->row, move->column) : oracle::pass(board);
      ASSERT_EQ(leaves, reference_leaves(next, depth - 1)) << oracle::input("", board);
    }
  }
}

TEST(Perft, The1883OpeningHas24OrdersThatLeadTo6Centres) {
  std::uint64_t leaves = 0;
  for (const std::string centre : {"BBWW", "BWBW", "BWWB", "WBBW", "WBWB", "WWBB"}) {
    leaves +=
        4 * reference_leaves({{"    ", " " + centre.substr(0, 2) + " ", " " + centre.substr(2) + " ", "    "}}, 5);
  }
  EXPECT_EQ(perft(start_position(Start::k1883, {4, 4}), 4).value().leaves, 24U);
  EXPECT_EQ(perft(start_position(Start::k1883, {4, 4}), 9).value().leaves, leaves);
}

TEST(Solve, KnowsSmallCases) {
  using Line = std::vector<std::optional<Square>>;
  const struct {
    const char* name;
    oracle::Board board;
    int score;
    Line line;
  } cases[] = {
      {"EmptyBoard", {{" "}}, 0, {}},
      {"FullBoard", {{"BBW"}, 'W'}, -1, {}},
      {"EmptyCellsGoToTheWinner", {{"B    "}}, 5, {}},
      {"EmptyCellsGoToNobodyInADraw", {{"B W"}}, 0, {}},
      {"WipeOut", {{"BW   "}}, 5, {Square{0, 2}}},
      {"PassIntoAWipeOut", {{"BW   "}, 'W'}, -5, {std::nullopt, Square{0, 2}}},
      {"WipeOutOnAWideBoard", {{"BW" + std::string(23, ' ')}}, 25, {Square{0, 2}}},
      {"DrawWithTheLastCellUnplayable", {{"BW  WWW"}}, 0, {Square{0, 2}}},
  };
  for (const auto& [name, board, score, line] : cases) {
    const Solution solution = solve(to_position(board));
    EXPECT_EQ(solution.score, exactly(score)) << name;
    EXPECT_EQ(solution.line, line) << name;
    EXPECT_TRUE(solution.complete) << name;
  }
}

TEST(Solve, WhiteWins4x4By10) { EXPECT_EQ(solve(start_position(Start::kOthello, {4, 4})).score, exactly(-10)); }

TEST(Solve, ChoosesTheBestWayThroughThe1883Opening) {
  Position position = start_position(Start::k1883, {4, 4});
  for (const Square move : {Square{1, 1}, Square{1, 2}}) position = play(position, move);
  const int crossed = reference_score({{"    ", " BW ", " WB ", "    "}});
  const int parallel = reference_score({{"    ", " BW ", " BW ", "    "}});
  const Solution solution = solve(position);
  EXPECT_EQ(solution.score, exactly(std::max(crossed, parallel)));
  EXPECT_EQ(solution.line.at(0), (crossed > parallel ? Square{2, 2} : Square{2, 1}));
}

void expect_negamax_result(const oracle::Board& board, const SolveOptions& options) {
  SCOPED_TRACE(oracle::input("", board));
  const Solution solution = solve(to_position(board), options);
  const int score = reference_score(board);
  EXPECT_EQ(solution.score, exactly(score));
  EXPECT_EQ(fault_in_line(board, solution.line, score), "");
  ASSERT_EQ(solution.moves.size(), options.all_moves ? oracle::legal_moves(board).size() : 0);
  for (const auto& [move, bounds] : solution.moves) {
    EXPECT_EQ(bounds, exactly(-reference_score(oracle::play(board, move.row, move.column))));
  }
}

TEST(Solve, AgreesWithNegamaxOnEverySize) {
  Rng rng(2);
  for (int index = 0; index < kMaxSide * kMaxSide && !HasFailure(); ++index) {
    SolveOptions options;
    options.all_moves = index % 4 == 0;
    const Size size{index % kMaxSide + 1, index / kMaxSide + 1};
    expect_negamax_result(random_endgame(rng, size, rng.between(0, 5)), options);
  }
}

TEST(Solve, AgreesWithNegamaxOnBitboards) {
  Rng rng(3);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    SolveOptions options;
    options.all_moves = round % 5 == 0;
    options.isa = round % 3 == 0 ? Isa::kPortable : best_isa();
    const Size size = round % 4 == 0 ? kStandardSize : Size{rng.between(1, 8), rng.between(1, 8)};
    expect_negamax_result(random_endgame(rng, size, rng.between(1, 8)), options);
  }
}

/// Plain alpha-beta on the library's rules, for trees too large for negamax.
int alpha_beta(const Position& position, int alpha, int beta) {
  const std::vector<Branch> branches = branches_of(position);
  if (branches.empty()) return final_margin(position.board, position.mover);
  for (const Branch& branch : branches) {
    if (alpha < beta) alpha = std::max(alpha, -alpha_beta(branch.next, -beta, -alpha));
  }
  return alpha;
}

TEST(Solve, AgreesWithAlphaBetaWhereTheTableIsUsedEvenIfItIsTiny) {
  Rng rng(4);
  for (const Size size : {Size{5, 5}, Size{7, 3}, Size{6, 6}, Size{8, 8}, Size{9, 3}, Size{10, 10}, Size{13, 11}}) {
    for (const std::size_t table_bytes : {std::size_t{0}, kDefaultTableBytes}) {
      const oracle::Board board = random_endgame(rng, size, size.area() < 64 ? 14 : 11);
      SolveOptions options;
      options.table_bytes = table_bytes;
      const Solution solution = solve(to_position(board), options);
      const int score = alpha_beta(to_position(board), -size.area(), size.area());
      EXPECT_EQ(solution.score, exactly(score)) << oracle::input("", board);
      EXPECT_EQ(fault_in_line(board, solution.line, score), "") << oracle::input("", board);
    }
  }
}

TEST(Solve, MatchesEveryScoreOfFForum1To19) {
  const auto path = public_data_path("fforum-1-19.obf");
  if (!path) GTEST_SKIP() << kNoPublicData;
  const std::vector<PublishedProblem> problems = read_problems(*path);
  ASSERT_EQ(problems.size(), 19U);
  for (const PublishedProblem& problem : problems) {
    SolveOptions options;
    options.all_moves = true;
    const Solution solution = solve(problem.position, options);
    std::map<std::string, int> scores;
    for (const auto& [move, bounds] : solution.moves) scores[square_name(move)] = bounds.lower;
    EXPECT_EQ(scores, problem.scores);
    EXPECT_EQ(solution.score, exactly(problem.best_score));
    EXPECT_EQ(solution.moves.front().move, solution.line.front());
    EXPECT_EQ(fault_in_line(to_oracle(problem.position), solution.line, problem.best_score), "");
  }
}

TEST(Solve, SearchesTheSameTreeWithEveryInstructionSet) {
  const Position position = endgame_from_play(5, 16);
  SolveOptions portable;
  portable.isa = Isa::kPortable;
  const Solution expected = solve(position, portable);
  const Solution solution = solve(position);
  EXPECT_EQ(std::tie(solution.score, solution.line, solution.nodes),
            std::tie(expected.score, expected.line, expected.nodes));
}

TEST(Solve, ProvesNothingInNoTime) {
  for (const Size size : {kStandardSize, Size{24, 24}}) {
    SolveOptions options;
    options.time_limit = std::chrono::seconds(0);
    const Solution solution = solve(start_position(Start::k1883, size), options);
    EXPECT_EQ(solution.score, (ScoreBounds{-size.area(), size.area()}));
    EXPECT_TRUE(solution.line.empty());
    EXPECT_FALSE(solution.complete);
  }
}

TEST(Search, StatesItsPreconditions) {
  const Position start = start_position(Start::kOthello, {4, 4});
  expect_violation("precondition of solve", [] { EXPECT_FALSE(solve(Position{}).complete); });
  expect_violation("precondition of solve", [&] {
    SolveOptions options;
    options.threads = 0;
    EXPECT_FALSE(solve(start, options).score.is_exact());
  });
  expect_violation("precondition of perft", [] { EXPECT_FALSE(perft(Position{}, 1)); });
  expect_violation("precondition of perft", [&] { EXPECT_FALSE(perft(start, -1)); });
}

}  // namespace
}  // namespace reversi::test
