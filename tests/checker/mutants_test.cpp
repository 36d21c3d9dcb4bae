// Proves the built-in suite: each typical mistake, put into a right solution, is caught and shrunk.

#include "helpers/checking.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;

struct Mutant {
  const char* name;
  std::vector<Edit> edits;
  const char* explanation;
  int most_discs = 4;
  const char* verdict = "wrong";
};

const std::string kWalk = "while (onBoard(board, r, c) && board->state[r][c] == opponentOf(board)) {";
const std::string kClose = "return onBoard(board, r, c) && board->state[r][c] == board->player ? count : 0;";
const std::string kEveryDirection = "down != 0 || right != 0";

const Mutant kMutants[] = {
    {"LastOfATie", {{"reversed > most", "reversed > 0 && reversed >= most"}}, "loses the tie"},
    {"TieByColumn",
     {{"reversed > most", "reversed > most || (reversed > 0 && reversed == most && col < best_col)"}},
     "loses the tie"},
    {"FirstLegalMove", {{"reversed > most", "reversed > 0 && most == 0"}}, "but"},
    {"MoveThatCapturesNothing", {{"int most = 0", "int most = -1"}}, "", 1},
    {"UnclosedRunCounts", {{kClose, "return count;"}}, "is illegal", 1},
    {"EdgeClosesARun",
     {{kClose, "return !onBoard(board, r, c) || board->state[r][c] == board->player ? count : 0;"}},
     "is illegal",
     1},
    {"JumpsGaps",
     {{kWalk, "while (onBoard(board, r, c) && board->state[r][c] != board->player) {"},
      {"count++;", "count += board->state[r][c] != NONE;"}},
     "is illegal",
     2},
    {"CountsTheClosingDisc", {{"? count : 0", "&& count ? count + 1 : 0"}}, ", not 2", 2},
    {"NoTopRow", {{"row >= 0", "row > 0"}, {"#include <assert.h>", "#define assert(x)"}}, "no move was found", 2},
    {"NoLastColumn",
     {{"col < board->nColumns;\n}", "col < board->nColumns - 1;\n}"}, {"#include <assert.h>", "#define assert(x)"}},
     "no move was found",
     2},
    {"NoDiagonals", {{kEveryDirection, "(down == 0) != (right == 0)"}}, "no move was found", 2},
    {"NoUpRight", {{kEveryDirection, "(down != 0 || right != 0) && !(down == -1 && right == 1)"}}, "1 up-right", 2},
    {"OneDirectionOnly", {{kEveryDirection, "(down != 0 || right != 0) && total == 0"}}, "captures 2"},
    {"PlaysOnOccupiedCells",
     {{" || board->state[row][col] != NONE", ""},
      {"board.state[row][col] = board.player;",
       "const GameBoardCell was = board.state[row][col]; board.state[row][col] = board.player;"},
      {"board.state[row][col] = NONE;", "board.state[row][col] = was;"}},
     "occupied",
     3},
    {"NeverTakesTheDiscBack", {{"      board.state[row][col] = NONE;\n", ""}}, ""},
    {"OpponentIsAlwaysWhite", {{"board->player == BLACK ? WHITE : BLACK", "WHITE"}}, ""},
    {"WrapsAroundTheRow", {{"c += dirCol;", "c = (c + dirCol + board->nColumns) % board->nColumns;"}}, "is illegal", 2},
    {"FlatIndex", {{"c += dirCol;", "c += dirCol; if (c == board->nColumns) { c = 0; r++; }"}}, "is illegal", 2},
    {"RowsAndColumnsSwapped",
     {{"row < board->nRows && col >= 0 && col < board->nColumns",
       "row < board->nColumns && col >= 0 && col < board->nRows"},
      {"#include <assert.h>", "#define assert(x)"}},
     "",
     2},
    {"RunsOfAtMostSix", {{"count++;", "if (++count > 6) return 0;"}}, "captures 7", 8},
    {"RowsFromZero", {{"best_row + 1", "best_row"}}, "", 0},
    {"RefusesTwentyFiveColumns", {{"nColumns < MAX_BOARD_COLUMNS", "nColumns < 25"}}, "missing", 0},
    {"TitleAsFormat",
     {{"printf(\"%s\\n\\n\", board->title);", "printf(board->title); printf(\"\\n\\n\");"}},
     "the move agrees",
     0},
    {"NarrowRowNumbers", {{"%2d|", "%d|"}}, "only the whitespace differs", 0, "whitespace"},
    {"NoClosingLine", {{"  printf(\"\\n*** END OF PROCESSING ***\\n\\n\");\n", ""}}, "outside the boards", 0},
    {"AssertsThatAMoveExists",
     {{"  printf(\"\\nThe best", "  assert(most > 0);\n  printf(\"\\nThe best"}},
     "signal 6",
     0,
     "crash"},
};

class MutantTest : public testing::TestWithParam<Mutant> {};

TEST_P(MutantTest, IsCaughtAndShrunk) {
  const Mutant& mutant = GetParam();
  const TempDir folder;
  const std::string program = compile(folder, "mutant", solution(mutant.edits));
  const Checked checked = check_json({"--timeout", "30", "--budget", "0.3", "--program", program});
  EXPECT_EQ(checked.outcome.exit_code, 1);
  EXPECT_EQ(checked["verdict"], mutant.verdict);
  EXPECT_THAT(checked["problem"], HasSubstr(mutant.explanation));

  const std::string reproducer = checked["reproducer"];
  const std::vector<TitledOracleBoard> boards = read_boards(reproducer);
  ASSERT_EQ(boards.size(), 1U);
  EXPECT_LE(oracle::count(boards[0].board, 'B') + oracle::count(boards[0].board, 'W'), mutant.most_discs) << reproducer;
  EXPECT_NE(run({program}, reproducer).out, oracle_output(reproducer));
}

INSTANTIATE_TEST_SUITE_P(Long, MutantTest, testing::ValuesIn(kMutants), row_name<Mutant>);

TEST(Suite, PassesRightSolutions) {
  const TempDir folder;
  const Checked checked =
      check_json({"--timeout", "60", "--exact", "--program", compile(folder, "right", solution()), program_path()});
  EXPECT_EQ(checked.outcome.exit_code, 0) << checked.outcome.out;
  EXPECT_EQ(checked["verdict"], "pass");
  EXPECT_EQ(checked["passed"], checked["boards"]);
  EXPECT_EQ(checked["reproducer"], "null");
}

TEST(Suite, ShowsSeveralBoardsWhenAMistakeCarriesOver) {
  const TempDir folder;
  const std::string program = compile(folder, "mutant", solution({{"int most = 0", "static int most = 0"}}));
  const std::string reproducer = check_json({"--timeout", "30", "--program", program})["reproducer"];
  EXPECT_EQ(read_boards(reproducer).size(), 2U) << reproducer;
  EXPECT_NE(run({program}, reproducer).out, oracle_output(reproducer));
}

TEST(Suite, KnowsOfTheSkeletonsEightColumns) {
  const TempDir folder;
  const std::string program = compile(folder, "narrow", solution({{"[MAX_BOARD_COLUMNS];", "[8];"}}));
  EXPECT_THAT(run_reversi({"check", "--program", program}).out, HasSubstr("--max-columns 8"));
  EXPECT_EQ(check_json({"--max-columns", "8", "--program", program})["verdict"], "pass");
}

TEST(Suite, ShowsAStudentsOwnMistakeBeforeTheSkeletons) {
  const TempDir folder;
  const Edit eight_columns{"[MAX_BOARD_COLUMNS];", "[8];"};
  const Edit only_single_runs{"? count : 0;", "&& count == 1;"};
  const Checked both = check_json({"--program", compile(folder, "both", solution({eight_columns, only_single_runs}))});
  EXPECT_THAT(both["problem"], HasSubstr("captures 2"));
  EXPECT_THAT(both.outcome.out, testing::Not(HasSubstr("--max-columns")));

  const Checked narrow = check_json({"--program", compile(folder, "narrow", solution({eight_columns}))});
  EXPECT_LE(read_boards(narrow["reproducer"]).at(0).board.rows.size(), 3U) << narrow["reproducer"];
}

TEST(Suite, SavesAPairThatChecksAgain) {
  const TempDir folder;
  const std::string program = compile(folder, "mutant", solution(kMutants[0].edits));
  const Outcome outcome =
      run({"env", "-C", folder.path(), program_path(), "check", "--program", "mutant", "--save", "a/b"});
  const std::string input = read_file(folder.path("a/b/mutant-failure_in"));
  EXPECT_THAT(outcome.out, HasSubstr(":\n\n" + input));
  EXPECT_EQ(read_file(folder.path("a/b/mutant-failure_out")), oracle_output(input));
  EXPECT_EQ(check_json({folder.path("a")})["verdict"], "pass");
  EXPECT_EQ(check_json({"--program", program, "--", folder.path("a")})["verdict"], "wrong");
}

TEST(Suite, StartsWithTheAssignmentsBoardsAndHasRunsOfEveryLength) {
  const std::string suite = run_reversi({"generate", "--suite"}).out;
  EXPECT_THAT(suite, testing::StartsWith(test_data("test_in")));
  std::map<std::array<int, 3>, int> runs;
  for (const auto& [title, board] : read_boards(suite)) {
    if (!title.starts_with("run")) continue;
    const oracle::Move best = oracle::best_move(board);
    for (int step = 0; step < 9; ++step) {
      const int flips = step == 4 ? 0 : oracle::flips_towards(board, best.row, best.column, step / 3 - 1, step % 3 - 1);
      if (flips > 0) ++runs[{step / 3, step % 3, flips}];
    }
  }
  EXPECT_EQ(runs.size(), 8U * 23U);
}

}  // namespace
}  // namespace reversi::test
