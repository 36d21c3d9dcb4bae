#include "core/rules/capture.h"

#include <gtest/gtest.h>

#include "core/rules/most_captures.h"
#include "helpers/contracts.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

TEST(Capture, RunsEndAsTheRulesSay) {
  const struct {
    const char* name;
    const char* row;
    int flips;
  } cases[] = {
      {"ClosedByOwnDisc", " WWB", 2},
      {"StopsAtFirstOwnDisc", " WBWB", 1},
      {"BrokenByGap", " W B", 0},
      {"OpenAtTheEdge", " WWW", 0},
      {"OwnNeighbour", " BWB", 0},
      {"NoNeighbour", " ", 0},
      {"Longest", " WWWWWWWWWWWWWWWWWWWWWWWB", 23},
  };
  for (const auto& run : cases) {
    EXPECT_EQ(captured_run(to_position({{run.row}}).board, Cell::kBlack, {0, 0}, {0, 1}), run.flips) << run.name;
  }
}

TEST(MostCaptures, AgreesWithTheOracle) {
  Rng rng(3);
  for (int area = 0; area < kMaxSide * kMaxSide; ++area) {
    const oracle::Board board = random_board(rng, {area % kMaxSide + 1, area / kMaxSide + 1});
    const Position position = to_position(board);
    const oracle::Move best = oracle::best_move(board);
    ASSERT_EQ(most_captures(position.board, position.mover), (Capture{{best.row, best.column}, best.flips}))
        << oracle::input("", board);
  }
}

TEST(MostCaptures, NeedsAPlayer) {
  expect_violation("precondition of most_captures",
                   [] { EXPECT_FALSE(most_captures(start_position(Start::kOthello).board, Cell::kEmpty).exists()); });
}

}  // namespace
}  // namespace reversi::test
