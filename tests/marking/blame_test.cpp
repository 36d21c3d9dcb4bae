// The feedback must name the function that holds a mistake, whichever of the nine it is, and say nothing untrue.

#include "helpers/checking.h"
#include "marking/strict_reader.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Checked check_edited(std::vector<Edit> edits) {
  const TempDir folder;
  // The skeleton's 8 columns keep a test quick.
  edits.push_back({"[MAX_BOARD_COLUMNS];", "[8];"});
  return check_json({"--budget", "3", "--source", folder.write("solution.c", solution(edits))});
}

std::vector<std::string> titles_in(const Checked& checked) {
  std::vector<std::string> titles;
  while (checked.fields.contains("/results/0/feedback/" + std::to_string(titles.size()) + "/title"))
    titles.push_back(checked["feedback/" + std::to_string(titles.size()) + "/title"]);
  return titles;
}

struct Blamed {
  const char* name;
  std::vector<Edit> edits;
  std::vector<std::string> titles;  ///< Each entry's title starts so.
  bool needs_ndebug = false;
};

const Edit kLastOfEquals{"reversed > most", "reversed > 0 && reversed >= most"};
const Edit kCapitalNames{"'a' + col)", "'A' + col)"};
const Edit kUnclosedRun{"&& board->state[r][c] == board->player ? count", "? count"};

const Blamed kQuickBlame[] = {
    {"ReaderStopsAtEightRows",
     {{"if (!checkstate(board)) return false;", "if (!checkstate(board) || board->nRows > 8) return false;"}},
     {"readGameBoard returns false for a valid board of 1x9"}},
    {"TwoMistakesGetTwoEntries",
     {kUnclosedRun, kLastOfEquals},
     {"numReverseDirection ", "computeBestMove does not pick the first of equally good moves"}},
    {"TwoPrintersSpoilOneBoard",
     {kCapitalNames, {"\"-+\"", "\"=+\""}},
     {"printBoardColumnName spoils the layout: it prints '   A'", "printBoardRowSeparator spoils the layout"}},
};

const Blamed kLongBlame[] = {
    {"ReaderReadsInsideAnAssertion",
     {{"if (fgets(line, LINE_MAX, stdin) == NULL) return false;", "assert(fgets(line, LINE_MAX, stdin));"}},
     {"readGameBoard "},
     true},
    {"ReaderSwapsTheSizes",
     {{"&board->nColumns, &board->nRows", "&board->nRows, &board->nColumns"},
      {"if (!checkstate(board)) return false;", "if (!checkstate(board) || board->nColumns > 8) return false;"}},
     {"readGameBoard swaps the numbers of columns and rows"}},
    {"ReaderMissesWhite", {{"player == 'W'", "player == 'w'"}}, {"readGameBoard reads the player wrongly when White"}},
    {"ReaderLeavesCellsUnset", {{"memset(board, 0, sizeof *board);", ""}}, {"readGameBoard reads the cells wrongly"}},
    {"ReaderLeavesTheEmptyLine",
     {{"return fgets(line, LINE_MAX, stdin) != NULL || feof(stdin);", "return true;"}},
     {"readGameBoard returns false for a valid board of 1x1, but only when another board comes first"}},
    {"ReaderAssertsThatInputGoesOn",
     {{"fgets(line, LINE_MAX, stdin) == NULL) return false;\n  board->title",
       "!fgets(line, 99, stdin)) abort();\n  board->title"}},
     {"readGameBoard aborts at the end of the input"}},
    {"ReaderKeepsTheLineEnd", {{"strcspn(board->title, \"\\n\")", "511"}}, {"readGameBoard spoils the layout"}},
    {"TotalMissesADirection", {{"down != 0 || right != 0", "down != 0 || right > 0"}}, {"numAllReverse gives wrong"}},
    {"DiscIsLeftOn", {{"board.state[row][col] = NONE;", ""}}, {"computeBestMove "}},
    {"DiscIsNeverPlaced", {{"board.state[row][col] = board.player;", ""}}, {"computeBestMove makes an assertion fail"}},
    {"AnswerIsReworded",
     {{"The best move for %s is", "%s should play"}},
     {"computeBestMove does not word the answer as test_out does"}},
    {"WhiteIsPrintedAsBlack", {{"printf(\"W|\")", "printf(\"B|\")"}}, {"printBoard spoils the layout"}},
    {"ATraceInARightFunction",
     {{"  return total;", "  printf(\"%d\\n\", total);\n  return total;"}},
     {"numAllReverse spoils"}},
    {"MainAnswersOnce", {{"while (computeBestMove", "if (computeBestMove"}}, {"main prints no answer"}},
    {"AGuardIsMissing",
     {{"  if (board == NULL) return false;\n  return", "  return"}},
     {"checkstate does not handle a NULL board"},
     true},
};

class BlameTest : public testing::TestWithParam<Blamed> {};

TEST_P(BlameTest, NamesTheFunctionFirst) {
  const Blamed& row = GetParam();
  const Checked checked = check_edited(row.edits);
  const std::vector<std::string> titles = titles_in(checked);
  ASSERT_THAT(titles, testing::SizeIs(row.titles.size()));
  for (std::size_t index = 0; index < titles.size(); ++index) EXPECT_THAT(titles[index], StartsWith(row.titles[index]));
  EXPECT_EQ((row.needs_ndebug ? titles[0] : checked.outcome.out).find("NDEBUG") != std::string::npos, row.needs_ndebug);
}

INSTANTIATE_TEST_SUITE_P(Source, BlameTest, testing::ValuesIn(kQuickBlame), row_name<Blamed>);
INSTANTIATE_TEST_SUITE_P(Long, BlameTest, testing::ValuesIn(kLongBlame), row_name<Blamed>);

TEST(Blame, AMissingBoundsCheckIsOneEntryAndNoCallToPaste) {
  const Checked checked = check_edited({{"if (onBoard(board, r, c) && board", "if (board"}});
  if (checked.outcome.out.find("no sanitizer runtime") != std::string::npos) GTEST_SKIP() << "no sanitizer runtime";
  EXPECT_THAT(titles_in(checked), testing::ElementsAre("canPlayAt reads cells that are outside the board"));
  EXPECT_EQ(checked["feedback/0/parts/0"] + ", " + checked["feedback/0/parts/1"], "canPlayAt correct, memory");
  EXPECT_EQ(checked["feedback/0/listing"], "null");
}

TEST(Blame, AStaticCounterIsNotSaidToReadOutsideAndHasNoCallToPaste) {
  const Checked checked = check_edited({{"int count = 0;", "static int count = 0;"}});
  EXPECT_EQ(checked["feedback/0/cause"], "leftover-state");
  EXPECT_THAT(checked.outcome.out, Not(HasSubstr("memory around the board")));
  EXPECT_EQ(checked["feedback/0/listing"], "null");
}

struct Reader {
  const char* name;
  std::vector<Edit> edits;
  const char* problem;
};

const Reader kReaders[] = {
    {"RefusesLargeBoards",
     {{"if (!checkstate(board)) return false;", "if (!checkstate(board) || board->nRows > 24) return false;"}},
     "bonus: readGameBoard returns false for a valid board of 1x25"},
    {"AssertsAtTheEnd",
     {{"  memset(board", "  assert(ungetc(getchar(), stdin) != EOF);\n  memset(board"}},
     "bonus: readGameBoard aborts at the end of the input"},
    {"ChecksOnlyInAnAssertion",
     {{" || !strchr(\"BW\", player)) return false;", ") return false;\n  assert(strchr(\"BW\", player));"}},
     "bonus: with NDEBUG"},
};

class ReaderTest : public testing::TestWithParam<Reader> {};

/// Source.TheBonusComesOnTop shows that this strict reader earns the bonus as long as it is not spoilt.
TEST_P(ReaderTest, EarnsNoBonus) {
  std::vector<Edit> edits = strict_reader();
  edits.insert(edits.end(), GetParam().edits.begin(), GetParam().edits.end());
  const Checked checked = check_edited(edits);
  EXPECT_EQ(checked["bonus"], "false");
  EXPECT_THAT(checked.outcome.out, HasSubstr(GetParam().problem));
}

INSTANTIATE_TEST_SUITE_P(Source, ReaderTest, testing::ValuesIn(kReaders, kReaders + 1), row_name<Reader>);
INSTANTIATE_TEST_SUITE_P(Long, ReaderTest, testing::ValuesIn(kReaders + 1, std::end(kReaders)), row_name<Reader>);

}  // namespace
}  // namespace reversi::test
