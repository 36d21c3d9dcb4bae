// The node counts of two searches on 8x8. Almost any change to the order of moves, the tables, the pruning or the
// weights alters them, so a change that is meant to alter nothing can be shown not to. A change that is meant to alter
// the search gives the new counts here, and says why in its commit.

#include <gtest/gtest.h>

#include "game/games.h"
#include "game/search/analyze.h"
#include "helpers/reference.h"

namespace reversi::test {
namespace {

TEST(Signature, OfAFixedDepthSearch) {
  for (const Isa isa : runnable_isas()) {
    AnalyzeOptions options;
    options.depth = 12;
    options.isa = isa;
    EXPECT_EQ(analyze(game_of("f5 d6 c3").position(), options).nodes, 22'918U);
  }
}

TEST(Signature, OfASolve) {
  const Game sixteen_empty = game_of(
      "d3 c3 b3 e3 f3 c5 f6 g2 b5 c6 f4 a5 h1 f5 d6 e7 d7 e6 d8 c4 c7 b7 a8 b6 a4 f8 g4 b4 e8 a3 a7 g5 g8 c2 h4 g3 a2 "
      "h3 c1 d1 d2 e1 f1 f7");
  for (const Isa isa : runnable_isas()) {
    SolveOptions options;
    options.isa = isa;
    EXPECT_EQ(solve(sixteen_empty.position(), options).nodes, 160'594U);
  }
}

}  // namespace
}  // namespace reversi::test
