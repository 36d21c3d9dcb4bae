// Postconditions that fail, because this program replaces two of the library's functions with wrong ones.

#include "core/rules/square.h"
#include "core/skeleton/fixture.h"
#include "helpers/contracts.h"

namespace {

int claimed_run = 0;
bool claimed_valid = true;

}  // namespace

int numReverseDirection(const GameBoard* /*board*/, int /*row*/, int /*col*/, int /*dirRow*/, int /*dirCol*/) {
  return claimed_run;
}

boolean checkstate(const GameBoard* /*board*/) { return claimed_valid; }

namespace reversi::test {
namespace {

TEST(Postcondition, AnImpossibleCountAbortsOrFallsBack) {
  const GameBoard board = to_game_board({{"BWB"}});
  claimed_valid = true;
  for (const int impossible : {-1, 100}) {
    claimed_run = impossible;
    expect_violation("postcondition of numAllReverse", [&] { EXPECT_EQ(numAllReverse(&board, 0, 0), 0); });
  }
}

TEST(Postcondition, OnlyADebugBuildRecountsAPlausibleOne) {
  const GameBoard board = to_game_board({{"BWB      "}});
  claimed_valid = true;
  claimed_run = 1;
  if constexpr (kContractsAbort) {
    EXPECT_DEATH(numAllReverse(&board, 0, 0),
                 "postcondition of numAllReverse violated: the count is .*, with count = 8");
  } else {
    EXPECT_EQ(numAllReverse(&board, 0, 0), 8);
  }
}

TEST(Precondition, HoldsWhateverTheProgramsOwnCheckstateSays) {
  claimed_valid = true;
  claimed_run = 1;
  for (const Size size : {Size{200, 2}, Size{-8, 2}, Size{2, 26}}) {
    GameBoard board = to_game_board({{"BWB"}});
    board.nColumns = size.columns;
    board.nRows = size.rows;
    expect_violation("precondition of numAllReverse", [&] { EXPECT_EQ(numAllReverse(&board, 0, 0), 0); });
    expect_violation("precondition of printBoard", [&] {
      testing::internal::CaptureStdout();
      printBoard(&board);
      EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
    });
  }
}

TEST(OwnCheckstate, CannotMakeAValidBoardInvalid) {
  claimed_valid = false;
  claimed_run = 0;
  feed_stdin("T\n2 1 B\nW \n\n");
  EXPECT_THAT(printed_by([] { EXPECT_TRUE(computeBestMove()); }), testing::HasSubstr(" 1|W| |1 \n"));
}

}  // namespace
}  // namespace reversi::test
