// The nine functions on arguments that keep their contracts.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>

#include "core/skeleton/fixture.h"
#include "core/skeleton/output_line.h"
#include "helpers/contracts.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

bool has_opponent_beside(const oracle::Board& board, int row, int col) {
  for (int r = std::max(row - 1, 0); r <= row + 1 && r < static_cast<int>(board.rows.size()); ++r) {
    const std::string beside = board.rows[r].substr(std::max(col - 1, 0), col > 0 ? 3 : 2);
    if (beside.find(board.player == 'B' ? 'W' : 'B') != std::string::npos) return true;
  }
  return false;
}

void expect_oracles_answers(const oracle::Board& expected, GameBoard board, int row, int col) {
  EXPECT_EQ(canPlayAt(&board, row, col), expected.rows[row][col] == ' ' && has_opponent_beside(expected, row, col));
  board.state[row][col] = board.player;
  EXPECT_EQ(numAllReverse(&board, row, col), oracle::flips(expected, row, col));
  for (int step = 0; step < 9; ++step) {
    EXPECT_EQ(numReverseDirection(&board, row, col, step / 3 - 1, step % 3 - 1),
              oracle::flips_towards(expected, row, col, step / 3 - 1, step % 3 - 1));
  }
}

TEST(Skeleton, CheckstateAnswersForEverySizeAndPlayer) {
  GameBoard board{};
  for (const int columns : {INT_MIN, -1, 0, 1, 8, 25, 26, INT_MAX}) {
    for (const int rows : {INT_MIN, -1, 0, 1, 8, 25, 26, INT_MAX}) {
      for (const int player : {-1, 0, 1, 2, 3, 257}) {
        board.nColumns = columns;
        board.nRows = rows;
        board.player = player;
        const auto is_side = [](int side) { return side == 1 || side == 8 || side == 25; };
        EXPECT_EQ(checkstate(&board), is_side(columns) && is_side(rows) && (player == 1 || player == 2));
      }
    }
  }
}

TEST(Skeleton, CellFunctionsAgreeWithTheOracleOnAllSizes) {
  Rng rng(7);
  for (int area = 0; area < kMaxSide * kMaxSide && !HasFailure(); ++area) {
    const Size size{area % kMaxSide + 1, area / kMaxSide + 1};
    const oracle::Board expected = random_board(rng, size);
    SCOPED_TRACE(oracle::input("", expected));
    GameBoard board = to_game_board(expected);
    // What lies beyond the edge must not matter.
    for (int cell = 0; cell < MAX_BOARD_ROWS * MAX_BOARD_COLUMNS; ++cell) {
      const Square square{cell / MAX_BOARD_COLUMNS, cell % MAX_BOARD_COLUMNS};
      if (!size.contains(square)) board.state[square.row][square.column] = rng.between(BLACK, WHITE);
    }
    for (const Square square : Board(size).empty_squares())
      expect_oracles_answers(expected, board, square.row, square.column);
  }
}

TEST(Skeleton, AStrayCellValueReadsAsEmpty) {
  for (const int stray : {3, 7, 257, 258, -1, INT_MIN}) {
    GameBoard board = to_game_board({{"BW BW"}});
    board.state[0][2] = stray;
    EXPECT_TRUE(canPlayAt(&board, 0, 2));
    EXPECT_EQ(numAllReverse(&board, 0, 0), 0);
    EXPECT_THAT(printed_by([&] { printBoard(&board); }), HasSubstr(" 1|B|W| |B|W|1 \n"));
  }
}

TEST(Skeleton, ATitleWithoutItsNulPrints511Bytes) {
  GameBoard board = to_game_board({{"B"}});
  std::memset(board.title, 't', sizeof board.title);
  EXPECT_THAT(printed_by([&] { printBoard(&board); }), StartsWith(std::string(511, 't') + "\n\n"));
}

TEST(Skeleton, ComputeBestMovePrintsWhatTheOracleDoesOnAllSizes) {
  Rng rng(8);
  std::string input;
  std::string expected;
  for (int area = 0; area < kMaxSide * kMaxSide; ++area) {
    const oracle::Board board = random_board(rng, {area % kMaxSide + 1, area / kMaxSide + 1});
    input += oracle::input("Board " + std::to_string(area), board);
    expected += oracle::report("Board " + std::to_string(area), board);
  }
  feed_stdin(input);
  EXPECT_TRUE(expected == printed_by([] {
                while (computeBestMove()) std::printf("%s\n\n", std::string(80, '=').c_str());
              }));
}

TEST(Skeleton, ReadGameBoardMixesWithTheCallersOwnReading) {
  const std::string mine = std::string(100, 'x') + "\n";
  feed_stdin(mine + "One\n3 1 W\nBW \n\n" + mine + "Two\r\n3 2 B\r\nW\r\n\r\n\r\n" + mine);
  const auto next_line = [] {
    char line[LINE_MAX];
    return std::string(std::fgets(line, sizeof line, stdin) == nullptr ? "" : line);
  };
  GameBoard board;
  for (const auto& [title, expected] :
       {std::pair{"One", oracle::Board{{"BW "}, 'W'}}, std::pair{"Two", oracle::Board{{"W  ", "   "}, 'B'}}}) {
    EXPECT_EQ(next_line(), mine);
    std::memset(&board, 0x55, sizeof board);
    ASSERT_TRUE(readGameBoard(&board));
    GameBoard wanted = to_game_board(expected);
    std::memcpy(wanted.title, title, 4);
    EXPECT_EQ(std::memcmp(&board, &wanted, sizeof board), 0) << title;
  }
  EXPECT_EQ(next_line(), mine);
}

TEST(Skeleton, ReadGameBoardZeroesTheBoardWhenItFails) {
  const struct {
    const char* name;
    const char* input;
    testing::Matcher<std::string> errors;
  } cases[] = {
      {"CleanEnd", "", ""},
      {"EmptyLinesAtTheEnd", "\n\n", ""},
      {"BadCell", "T\n2 2 B\nBW\nBQ\n\n", HasSubstr(":2: error: found 'Q'")},
      {"Utf16", "\xff\xfeT", HasSubstr("UTF-16")},
  };
  for (const auto& failure : cases) {
    SCOPED_TRACE(failure.name);
    feed_stdin(failure.input);
    GameBoard board;
    std::memset(&board, 0x55, sizeof board);
    testing::internal::CaptureStderr();
    EXPECT_FALSE(readGameBoard(&board));
    EXPECT_THAT(testing::internal::GetCapturedStderr(), failure.errors);
    const GameBoard zeroed{};
    EXPECT_EQ(std::memcmp(&board, &zeroed, sizeof board), 0);
  }
}

TEST(Skeleton, ReadGameBoardReportsAStreamThatCannotBeRead) {
  ASSERT_NE(std::freopen("/", "r", stdin), nullptr);
  GameBoard board;
  testing::internal::CaptureStderr();
  EXPECT_FALSE(readGameBoard(&board));
  EXPECT_THAT(testing::internal::GetCapturedStderr(), StartsWith("<stdin>: error: cannot read"));
}

TEST(Skeleton, ReadGameBoardGoesOnAfterATypingErrorAtATerminal) {
  const int user = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_EQ(grantpt(user) | unlockpt(user), 0);
  const int terminal = open(ptsname(user), O_RDONLY | O_NOCTTY);
  feed_stdin("");
  ASSERT_GE(dup2(terminal, fileno(stdin)), 0);
  const std::string typed = "Typo\n3 3 B\nBQ\nWB\nBW\n\nNext\n3 1 B\nBW\n\n\x04";
  ASSERT_EQ(write(user, typed.data(), typed.size()), std::ssize(typed));
  GameBoard board;
  testing::internal::CaptureStderr();
  EXPECT_TRUE(readGameBoard(&board));
  EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::AllOf(HasSubstr("found 'Q'"), HasSubstr("is skipped")));
  EXPECT_STREQ(board.title, "Next");
  EXPECT_FALSE(readGameBoard(&board));
  feed_stdin("");
  close(terminal);
  close(user);
}

TEST(OutputLine, HoldsItsCapacityAndNoMore) {
  const std::string most(OutputLine::kCapacity - 3, 'x');
  OutputLine line;
  line << most << 12 << '!';
  expect_violation("precondition of operator<<", [&] { line << '?'; });
  expect_violation("precondition of operator<<", [&] { line << "?"; });
  expect_violation("precondition of operator<<", [&] { line << 3; });
  EXPECT_EQ(printed_by([&] { line.print(); }), most + "12!");
}

}  // namespace
}  // namespace reversi::test
