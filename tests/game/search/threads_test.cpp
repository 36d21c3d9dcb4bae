#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>

#include "game/search/perft.h"
#include "game/search/solve.h"
#include "helpers/reference.h"

namespace reversi::test {
namespace {

using namespace game;

SolveOptions with_threads(int threads) {
  SolveOptions options;
  options.threads = threads;
  return options;
}

TEST(Threads, CountTheSameLeaves) {
  PerftOptions options;
  options.threads = 3;
  options.progress = [caller = std::this_thread::get_id()](std::size_t done, std::size_t parts) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_LE(done, parts);
  };
  EXPECT_EQ(perft(start_position(Start::kOthello), 9, options).value().leaves, 3005288U);
}

TEST(Threads, StopCountingWhenCancelled) {
  const std::atomic<bool> cancel = true;
  PerftOptions options;
  options.threads = 2;
  options.cancel = &cancel;
  EXPECT_FALSE(perft(start_position(Start::kOthello), 60, options));
}

TEST(Threads, FindTheSameScoresAndASoundLine) {
  const struct {
    const char* name;
    Size size;
    int empties;
    int threads;
    std::size_t table_bytes;
  } cases[] = {
      {"Two", kStandardSize, 17, 2, kDefaultTableBytes},  {"MoreThanCores", kStandardSize, 16, 7, kDefaultTableBytes},
      {"FightingOverOneBucket", kStandardSize, 15, 4, 0}, {"SmallBoard", {6, 6}, 17, 3, kDefaultTableBytes},
      {"WideBoard", {10, 4}, 14, 3, kDefaultTableBytes},
  };
  for (const auto& [name, size, empties, threads, table_bytes] : cases) {
    for (int seed = 0; seed < 3; ++seed) {
      const Position position = endgame_from_play(seed, empties, size);
      SolveOptions options = with_threads(threads);
      options.table_bytes = table_bytes;
      const Solution solution = solve(position, options);
      EXPECT_EQ(solution.score, solve(position).score) << name;
      EXPECT_EQ(fault_in_line(to_oracle(position), solution.line, solution.score.lower), "") << name;
    }
  }
}

TEST(Threads, MaySolveSeparatePositionsAtOnce) {
  const Position position = endgame_from_play(6, 15);
  Solution other;
  std::thread thread([&] { other = solve(position); });
  const Solution solution = solve(position);
  thread.join();
  EXPECT_EQ(std::tie(solution.score, solution.line, solution.nodes), std::tie(other.score, other.line, other.nodes));
}

bool lies_within(ScoreBounds inner, ScoreBounds outer) {
  return outer.lower <= inner.lower && inner.upper <= outer.upper;
}

// Where each limit strikes depends on the machine; what is checked must hold wherever that is.
TEST(Threads, ClaimOnlyWhatIsTrueWhereverTheyAreStopped) {
  const Position position = endgame_from_play(7, 15);
  SolveOptions options;
  options.all_moves = true;
  const Solution truth = solve(position, options);
  const auto true_score_of = [&](std::optional<Square> move) {
    const auto is_move = [&](const ScoredMove& scored) { return scored.move == move; };
    return truth.moves.at(std::find_if(truth.moves.begin(), truth.moves.end(), is_move) - truth.moves.begin()).score;
  };
  bool complete = false;
  for (double seconds = 1e-5; !complete; seconds *= 1.5) {
    options.threads = options.threads % 3 + 1;
    options.time_limit = std::chrono::duration<double>(seconds);
    const Solution solution = solve(position, options);
    EXPECT_TRUE(lies_within(truth.score, solution.score));
    EXPECT_TRUE(solution.line.empty() || true_score_of(solution.line.front()).lower >= solution.score.lower);
    for (const auto& [move, bounds] : solution.moves) {
      EXPECT_TRUE(lies_within(true_score_of(move), bounds));
      EXPECT_TRUE(bounds.is_exact() || !solution.complete);
    }
    complete = solution.complete;
  }
}

TEST(Threads, ReportToTheCallerWhoMayCancel) {
  std::atomic<bool> cancel = false;
  SolveOptions options = with_threads(3);
  options.cancel = &cancel;
  options.progress = [&, caller = std::this_thread::get_id()](const Solution& so_far) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    cancel = so_far.nodes > 100'000;
  };
  const Solution solution = solve(start_position(Start::kOthello, {10, 10}), options);
  EXPECT_FALSE(solution.complete);
  EXPECT_FALSE(solution.score.is_exact());
}

TEST(Threads, AreJoinedBeforeAnExceptionReachesTheCaller) {
  SolveOptions options = with_threads(3);
  options.progress = [](const Solution& so_far) {
    if (so_far.nodes > 100'000) throw std::range_error("from the caller");
  };
  EXPECT_THROW(static_cast<void>(solve(start_position(Start::kOthello, {8, 6}), options)), std::range_error);
}

}  // namespace
}  // namespace reversi::test
