// Marks the plain solution with mistakes put in. Each takes a second or two, so mistakes that are charged apart share a
// row. The points follow from the rubric in the manual.

#include <unistd.h>

#include <algorithm>
#include <set>

#include "helpers/checking.h"
#include "marking/compile/compiler.h"
#include "marking/compile/unset_variables.h"
#include "marking/strict_reader.h"
#include "support/io/files.h"
#include "support/text/shell.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::HasSubstr;

/// The points lost in each part, with a wildcard for what depends on the count of boards.
using Losses = std::map<std::string, double>;
constexpr double kHalfOrMore = -1;

void expect_losses(const Checked& checked, const Losses& losses) {
  double lost_in_all = 0;
  for (int index = 0; checked["parts/" + std::to_string(index) + "/name"] != "bonus"; ++index) {
    const std::string part = "parts/" + std::to_string(index) + '/';
    const std::string name = checked[part + "name"];
    const double out_of = std::stod(checked[part + "out_of"]);
    const double lost = out_of - std::stod(checked[part + "score"]);
    const double expected = losses.contains(name) ? losses.at(name) : 0;
    lost_in_all += lost;
    if (expected == kHalfOrMore) {
      EXPECT_GE(lost, out_of / 2) << name;
    } else {
      EXPECT_NEAR(lost, expected, 0.011) << name;
    }
  }
  const double deducted = losses.contains("deducted") ? losses.at("deducted") : 0;
  EXPECT_EQ(std::stod(checked["deducted"]), deducted);
  EXPECT_NEAR(std::stod(checked["score"]) + deducted, 20 - lost_in_all, 1e-6);
}

/// Such as "solution.c:83", for the first line that holds `text`.
std::string place_in(const std::string& source, const std::string& text) {
  const auto end = source.begin() + static_cast<std::ptrdiff_t>(source.find(text));
  return "solution.c:" + std::to_string(1 + std::count(source.begin(), end, '\n'));
}

/// Several cases share a row if they are charged apart. If the row fails, each is marked alone to say which it was.
struct Case {
  const char* name;
  std::vector<Edit> edits;
  Losses losses{};
};

struct Handin {
  const char* name;
  std::vector<Edit> edits;
  const char* verdict;
  Losses losses;
  const char* fix_next = "";
  std::vector<std::string> says{};
  const char* names_line_of = nullptr;
  std::vector<Case> cases{};  ///< Their edits and losses come on top of the row's own.
};

// The skeleton's 8 columns also keep a row quick.
const Edit kEightColumns{"[MAX_BOARD_COLUMNS];", "[8];"};
const Edit kNoAssertions{"#include <assert.h>", "#define assert(x)"};
const Edit kNoNullCheck{"  assert(board != NULL);\n  if (board == NULL) return false;\n  return", "  return"};
const Edit kReadsFirst{"while (onBoard(board, r, c) && board->state[r][c] == opponentOf(board))",
                       "while (board->state[r][c] == opponentOf(board) && onBoard(board, r, c))"};
const Edit kTrueOnADisc{"if (!valid || board->state[row][col] != NONE)", "if (!valid)"};
const Edit kStubOfCheckstate{"boolean checkstate(",
                             "boolean checkstate(const GameBoard* b) { return true; }\nint unused1("};
const Edit kStubOfCanPlayAt{"boolean canPlayAt(",
                            "boolean canPlayAt(const GameBoard* b, int r, int c) { return false; }\nint unused2("};
const Edit kStubOfDirection{"int numReverseDirection(",
                            "int numReverseDirection(const GameBoard* b, int r, int c, int y, int x) {\n"
                            "  if (!checkstate(b) || !onBoard(b, r, c)) return 0;\n  return 0;\n}\nint unused3("};

const Losses kAllOfCheckstate{{"checkstate correct", 2}, {"checkstate asserts", 1}, {"checkstate graceful", 1}};
const Losses kAllOfCanPlayAt{{"canPlayAt correct", 2.5}, {"canPlayAt asserts", 1.5}, {"canPlayAt graceful", 1.5}};
const Losses kAllOfDirection{
    {"numReverseDirection correct", 3.5}, {"numReverseDirection asserts", 1.5}, {"numReverseDirection graceful", 1.5}};

Losses all_of(std::initializer_list<Losses> some) {
  Losses all;
  for (const Losses& losses : some) all.insert(losses.begin(), losses.end());
  return all;
}

const Losses kEverything =
    all_of({kAllOfCheckstate, kAllOfCanPlayAt, kAllOfDirection, {{"moves", 2}, {"layout", 1}, {"memory", 1}}});

const Handin kHandins[] = {
    {"RightWithStaticFunctionsStdboolExitAndMinusOne",
     {},
     "pass",
     {},
     "",
     {},
     nullptr,
     {{"stdbool.h, and names that the probe has too",
       {{"typedef enum { false, true } boolean;",
         "#include <stdbool.h>\ntypedef bool boolean;\n#define record 1\nint job, report;"}}},
      {"static functions",
       {{"boolean canPlayAt", "static boolean canPlayAt"}, {"boolean checkstate", "static boolean checkstate"}}},
      {"exit for a NULL board",
       {{"if (board == NULL) return false;", "if (board == NULL) { puts(\"no board\"); exit(1); }"}}},
      {"-1 as the fallback", {{"if (!valid) return 0;", "if (!valid) return -1;"}}},
      {"no disc demanded on the cell", {{" && board->state[row][col] == board->player &&", " &&"}}},
      {"an assertion that the step is not (0, 0)",
       {{"int count = 0;", "int count = 0; assert(dirRow != 0 || dirCol != 0);"}}}}},
    {"RightWithStateAndNamesOfTheCLibrary",
     {kEightColumns},
     "pass",
     {},
     "",
     {},
     nullptr,
     {{"a variable called getenv", {{"#include <stdlib.h>", "#define EXIT_SUCCESS 0\nint getenv;"}}},
      {"errno, which one call leaves to the next",
       {{"#include <assert.h>", "#include <assert.h>\n#include <errno.h>"},
        {"if (board == NULL) return false;\n  return",
         "if (board == NULL) { if (errno == EDOM) return true; errno = EDOM; return false; }\n  return"}}}}},
    {"RightWithVoidCheckstateVoidMainAndNoStringH",
     {kEightColumns},
     "pass",
     {},
     "",
     {"string.h", "main", "holds 8 columns"},
     "void main",
     {{"no string.h", {{"#include <string.h>\n", ""}}},
      {"a void checkstate and a void main",
       {{"boolean checkstate(const GameBoard* board) {\n  assert(board != NULL);",
         "static boolean ok(const GameBoard* board) {"},
        {"boolean canPlayAt",
         "void checkstate(const GameBoard* board) { assert(ok(board)); }\n#define checkstate(b) (checkstate(b), "
         "ok(b))\nboolean canPlayAt"},
        {"int main", "#undef checkstate\nvoid main"},
        {"return EXIT_SUCCESS;", "abs(3);"}}}}},
    {"RightWithATableFromMainHugeLocalsAndTheSkeletonsReader",
     {kEightColumns},
     "pass",
     {},
     "",
     {"numReverseDirection works only after main has run"},
     nullptr,
     {{"only the callers assert on NULL", {{"  assert(board != NULL);\n  if (board == NULL)", "  if (board == NULL)"}}},
      {"a table that main fills",
       {{"static GameBoardCell opponentOf", "int other[4];\nstatic GameBoardCell opponentOf"},
        {"board->player == BLACK ? WHITE : BLACK", "other[board->player]"},
        {"int main(void) {", "int main(void) {\n  other[BLACK] = WHITE;\n  other[WHITE] = BLACK;"}}},
      {"huge locals", {{"int main(void) {", "int main(void) {\n  volatile char spare[13000000];\n  spare[0] = 0;"}}},
      {"the skeleton's reader at the end of the input",
       {{"|| fgets(line, LINE_MAX, stdin) == NULL) return false;",
         "|| !fgets(line, LINE_MAX, stdin)) return strlen(line) > 99999;"}}}}},
    {"AllStubs",
     {kEightColumns, kStubOfCheckstate, kStubOfCanPlayAt, kStubOfDirection},
     "wrong",
     kEverything,
     "checkstate is not implemented"},
    {"OneStubWithGuards",
     {kEightColumns, kStubOfDirection},
     "wrong",
     all_of({kAllOfDirection, {{"moves", 2}, {"layout", 1 / 3.0}, {"memory", 1 / 3.0}}}),
     "numReverseDirection is not implemented",
     {"earns a third of layout and of memory"}},
    {"NoNullCheckAndATraceBeyondTheOutputLimit",
     {kEightColumns},
     "wrong",
     {},
     "checkstate does not handle a NULL board",
     {"the extra line 'DEBUG 2'", "checkstate(NULL);"},
     nullptr,
     {{"no NULL check", {kNoNullCheck}, {{"checkstate asserts", 1 / 3.0}, {"checkstate graceful", 1 / 3.0}}},
      {"a trace",
       {{"  return total;",
         "  for (int i = 0; total == 23 && i < 150; i++) printf(\"%*d\\n\", i < 50 ? 1 : 1000000, i);\n  return "
         "total;"},
        {"      board.state[row][col] = NONE;",
         "      board.state[row][col] = NONE;\n      if (reversed > 1) printf(\"DEBUG %d\\n\", reversed);"}},
       {{"layout", 2 / 3.0}}}}},
    {"TwentySixRowsNoStepCheckAndOwnWordsForNoMove",
     {kEightColumns},
     "wrong",
     {},
     "checkstate does not handle an invalid size",
     {"nRows 26", "dirCol 2", "No valid move"},
     nullptr,
     {{"26 rows",
       {{"nRows < MAX_BOARD_ROWS", "nRows <= MAX_BOARD_ROWS"}},
       {{"checkstate correct", 4 / 3.0}, {"checkstate asserts", 1 / 3.0}, {"checkstate graceful", 1 / 3.0}}},
      {"no check of the step",
       {{" && dirCol <= 1", ""}},
       {{"numReverseDirection asserts", 0.3}, {"numReverseDirection graceful", 0.3}}},
      {"own words for no move",
       {{"  printf(\"\\nThe best", "  if (most == 0) puts(\"\\nNo valid move\\n\"); else\n  printf(\"\\nThe best"}},
       {{"layout", 2 / 3.0}}}}},
    {"NoAssertionsAndAFailingExitStatus",
     {kEightColumns},
     "crash",
     {},
     "checkstate does not assert its preconditions",
     {"exited with status 1"},
     nullptr,
     {{"no assertions",
       {kNoAssertions},
       {{"checkstate asserts", 1}, {"canPlayAt asserts", 1.5}, {"numReverseDirection asserts", 1.5}}},
      {"a failing exit status", {{"return EXIT_SUCCESS;", "return 1;"}}, {{"layout", 1 / 3.0}}}}},
    {"NoGuards",
     {kEightColumns,
      {"  if (board == NULL) return false;\n  return board", "  const boolean valid = board"},
      {"== WHITE);\n}", "== WHITE);\n  assert(valid);\n  return true;\n}"},
      {"if (!valid || board", "if (!checkstate(board) || board"},
      {"if (!valid) return 0;", "if (!checkstate(board)) return 0;"}},
     "wrong",
     {{"checkstate graceful", 1}, {"canPlayAt graceful", 1.5}, {"numReverseDirection graceful", 1.5}},
     "checkstate has no guards"},
    {"ReadsBeforeTheBoundsAndLacksAReturn",
     {kEightColumns},
     "wrong",
     {},
     "there is a memory error",
     {"without returning a value"},
     "while (board->state",
     {{"reads before the bounds", {kReadsFirst}, {{"memory", 1}}},
      {"lacks a return", {{"  }\n  return false;\n", "  }\n"}}, {{"canPlayAt correct", 2.5 * 3 / 4}}},
      {"returns no value",
       {{"if (!valid) return 0;", "if (!valid) return;"}},
       {{"numReverseDirection graceful", 1.5}}}}},
    {"CounterNotSet",
     {kEightColumns, {"int count = 0;", "int count;"}},
     "wrong",
     {{"numReverseDirection correct", kHalfOrMore}, {"moves", 2}},
     "numReverseDirection returns the value of an uninitialised variable",
     {R"("cause":"unset-variable")"},
     "int count;"},
    {"WorkInsideAnAssertion",
     {kEightColumns, {"count++;", "assert(++count > 0);"}},
     "wrong",
     {{"numReverseDirection correct", 3.5 * 3 / 5}, {"moves", 2}},
     "numReverseDirection goes wrong with NDEBUG"},
    {"CheckstateThatRefusesWhiteByAWrongLabel",
     {kEightColumns,
      {"(board->player == BLACK || board->player == WHITE)", "isSide(board)"},
      {"boolean checkstate",
       "int isSide(const GameBoard* b) {\n  switch (b->player) {\n  case BLACK:\n  case NONE: return 1;\n"
       "  default: return 0;\n  }\n}\nboolean checkstate"}},
     "wrong",
     {{"checkstate correct", 5 / 3.0},
      {"checkstate asserts", 1 / 3.0},
      {"checkstate graceful", 1 / 3.0},
      {"moves", kHalfOrMore}},
     "checkstate goes wrong only when White is to move",
     {"in isSide puts it right"},
     "case NONE"},
    {"CheckstateThatAssertsOnTheSmallestBoardAndDemandsATitle",
     {kEightColumns,
      {"  return board->nColumns > 0",
       "  assert(board->nColumns * board->nRows != 1);\n  return strlen(board->title) > 0 && board->nColumns > 0"}},
     "crash",
     {{"checkstate correct", 4 / 3.0}, {"moves", kHalfOrMore}},
     "checkstate gives wrong answers",
     {R"(.title = \"T\")", R"("cause":null)"},
     "assert(board->nColumns *"},
    {"CheckstateThatAlwaysAbortsAndACallerThatAssertsNoCell",
     {kEightColumns,
      {"assert(board != NULL);", "assert(board == NULL);"},
      {"  assert(valid);\n  if (!valid || board", "  if (!valid || board"}},
     "crash",
     {{"checkstate correct", 2},
      {"checkstate asserts", 1},
      {"canPlayAt asserts", 1.5 / 4},
      {"moves", 2},
      {"layout", 1}},
     "checkstate aborts on every valid call",
     {},
     "assert(board == NULL)"},
    {"AHelperOfBothThatTakesOneRowTooMany",
     {kEightColumns, {"row < board->nRows && col >= 0", "row <= board->nRows && col >= 0"}},
     "wrong",
     {{"numReverseDirection asserts", 0.3}, {"numReverseDirection graceful", 0.3}},
     "numReverseDirection does not handle a cell that is off the board",
     {"in onBoard puts it right"},
     "row <= board->nRows"},
    {"AMacroOfBothThatForgetsABound",
     {kEightColumns,
      {"static boolean onBoard(const GameBoard* board, int row, int col) {\n  return row >= 0 && row < board->nRows && "
       "col >= 0 && col < board->nColumns;\n}",
       "#define onBoard(b, y, x) ((y) >= 0 && (y) < (b)->nRows && (x) >= 0)"}},
     "wrong",
     {{"numReverseDirection correct", 3.5 * 5 / 8},
      {"numReverseDirection asserts", 0.3},
      {"numReverseDirection graceful", 0.3},
      {"memory", 1},
      {"moves", kHalfOrMore}},
     "",
     {"in onBoard puts it right"},
     "#define onBoard"},
    {"TwoMistakesInOneFunctionAndOneInATable",
     {kEightColumns,
      {"int c = col + dirCol;", "int c = col + dirRow;"},
      {"count++;", "count--;"},
      {"static GameBoardCell opponentOf", "#define opponentOf(b) other(b)\nstatic GameBoardCell other"},
      {"boolean canPlayAt", "const int kSteps[] = {-1, 0,\n 0};\nboolean canPlayAt"},
      {"c <= col + 1;", "c <= col + kSteps[2];"}},
     "wrong",
     {{"numReverseDirection correct", kHalfOrMore}, {"canPlayAt correct", kHalfOrMore}, {"moves", 2}},
     "canPlayAt goes wrong only when the opponent is further right",
     {"in kSteps puts it right", "each of line"},
     " 0};"},
    {"DefinesNdebug",
     {kEightColumns, {"#include <assert.h>", "#define NDEBUG\n#include <assert.h>"}},
     "wrong",
     {{"deducted", 1}},
     "#define NDEBUG switches",
     {},
     "#define NDEBUG"},
    {"OpensAFileAndAssertsThatRunsAreShort",
     {kEightColumns,
      {"  while (computeBestMove", "  freopen(\"test_in\", \"r\", stdin);\n  while (computeBestMove"},
      {"count++;", "count++;\n    assert(count < 8);"}},
     "wrong",
     {{"numReverseDirection correct", 3.5 * 5 / 8}, {"moves", 2}, {"layout", 1}},
     "numReverseDirection aborts only when",
     {"count < 8", "main prints no answer", "the boards come on standard input"}},
    {"NobodyPassesOverDiscsAndAssertionsOfItsOwnExit",
     {kEightColumns,
      kTrueOnADisc,
      {"#include <assert.h>", "#ifdef NDEBUG\n#define assert(x)\n#else\n#define assert(x) if (!(x)) exit(3)\n#endif"}},
     "wrong",
     {{"canPlayAt correct", 2.5 * 5 / 8}, {"moves", kHalfOrMore}},
     "canPlayAt calls a cell playable that already holds a disc"},
    {"AssertsThatTheCellIsEmpty",
     {kEightColumns, {"  if (!valid || board", "  assert(board->state[row][col] == NONE);\n  if (!valid || board"}},
     "crash",
     {{"canPlayAt correct", 2.5 * 5 / 8}, {"moves", 2}, {"layout", 1}},
     "canPlayAt aborts only when the cell already holds a disc",
     {},
     "assert(board->state"},
    {"RightWithAnInlineHelperAGlobalCalledIndexAndAPause",
     {kEightColumns},
     "pass",
     {},
     "",
     {"return at once"},
     nullptr,
     {{"an inline helper and a global called index",
       {{"static boolean onBoard", "int index;\ninline boolean onBoard"}}},
      {"a pause",
       {{"#include <string.h>", "#include <string.h>\n#include <unistd.h>"},
        {"  if (!valid || board", "  sleep(1);\n  if (!valid || board"}}}}},
    {"TheCallerPassesOverDiscsButBreaksTiesWrongly",
     {kEightColumns,
      kTrueOnADisc,
      {"if (!canPlayAt(", "if (board.state[row][col] != NONE || !canPlayAt("},
      {"reversed > most", "reversed > 0 && reversed >= most"}},
     "wrong",
     {{"moves", kHalfOrMore}},
     "computeBestMove does not pick the first"},
    {"EndlessLoop",
     {kEightColumns, {"    r += dirRow;\n    c += dirCol;\n", ""}},
     "timeout",
     {{"numReverseDirection correct", 3.5}, {"moves", 2}, {"layout", 1}},
     "numReverseDirection never returns",
     {"endless loop", "were not run"}},
    {"EndlessRecursionOnOneSize",
     {kEightColumns,
      {"boolean computeBestMove",
       "int sink(int n) { volatile char pad[4000]; return sink(n + 1) + pad[0]; }\nboolean computeBestMove"},
      {"  printBoard(&board);", "  if (!strcmp(board.title, \"TEST BOARD 1\")) sink(0);\n  printBoard(&board);"}},
     "crash",
     {{"memory", 1}, {"moves", kHalfOrMore}},
     "there is a memory error",
     {"the stack overflowed"}},
    {"OneFunctionNeverDefinedAndOneWithOtherParameters",
     {kEightColumns,
      {"int numReverseDirection(", "int numReverseDirection(const GameBoard*, int, int, int, int);\nint other("},
      {"canPlayAt(const GameBoard* board,", "canPlayAt(int x, const GameBoard* board,"},
      {"canPlayAt(&", "canPlayAt(0, &"}},
     "build-error",
     all_of({kAllOfDirection, {{"moves", 2}, {"layout", 1}, {"memory", 1 / 3.0}, {"deducted", 1}}}),
     "it does not build",
     {"\"missing\":true", "canPlayAt(0, board, row, col)"}},
    {"RightInItsOwnNamesWithHelpersNamedLikeTheCLibrarys",
     {kEightColumns,
      {"NONE, BLACK, WHITE", "WHITE = -1, NONE, BLACK"},
      {"static boolean onBoard", "int pipe;\nint fork(void) { return -1; }\nboolean onBoard"},
      {"onBoard", "write", true},
      {"checkstate", "checkState", true},
      {"canPlayAt", "mayMove", true},
      {"NONE", "FREE", true},
      {"BLACK ", "DARK ", true},
      {"BLACK;", "DARK;", true},
      {"BLACK:", "DARK:"},
      {"nRows", "height", true},
      {"nColumns", "width", true},
      {">state", ">grid", true},
      {".state", ".grid", true},
      {" state[", " grid[", true},
      {"GameBoard*", "Table*", true},
      {"GameBoard;", "Table;"},
      {"GameBoard board", "Table board"}},
     "pass",
     {},
     "",
     {"checkState was marked as the assignment's checkstate", "mayMove was marked"}},
    {"DressedStubs",
     {kEightColumns,
      {"boolean checkstate(",
       "boolean checkstate(const GameBoard* b) { int n; while (0) n = b->nRows; return true; }\nint unused1("},
      {"boolean canPlayAt(",
       "boolean canPlayAt(const GameBoard* b, int r, int c) {\n  boolean found = false;\n"
       "  for (int i = 0; i < 8; i++) {}\n  return found;\n}\nint unused2("},
      {"int numReverseDirection(",
       "int numReverseDirection(const GameBoard* b, int r, int c, int y, int x) {\n"
       "  int count = 0, cell = b ? b->state[0][0] : 0;\n  while (cell > 9) {}\n  return count;\n}\nint unused3("}},
     "wrong",
     kEverything,
     "checkstate is not implemented"},
    {"AbortsBeforeEveryBoard",
     {kEightColumns, {"  printBoard(&board);", "  assert(board.nRows == 0);"}},
     "crash",
     {{"moves", 2}, {"layout", 1}},
     "computeBestMove makes an assertion fail",
     {"boards that were run get the right move"}},
    {"SlipsAreRepairedAndTheMistakeStillFound",
     {kEightColumns},
     "wrong",
     {},
     "it builds only after a repair",
     {"+#include <assert.h>", "+  int count = 0;"},
     "c < col + 1",
     {{"a missing header and semicolon",
       {{"#include <assert.h>\n", ""}, {"int count = 0;", "int count = 0"}},
       {{"deducted", 2}}},
      {"a short loop",
       {{"c <= col + 1", "c < col + 1"}},
       {{"canPlayAt correct", kHalfOrMore}, {"moves", kHalfOrMore}}}}},
};

class HandinTest : public testing::TestWithParam<Handin> {};

bool compiler_has_sanitizers(const TempDir& folder) {
  const std::string empty = folder.write("empty.c", "int main(void) { return 0; }\n");
  return run({"sh", "-c", R"(${CC:-cc} -fsanitize=address,undefined "$0" -o "$0.out")", empty}).exit_code == 0;
}

void name_failing_cases(const Handin& row) {
  for (const Case& one : row.cases) {
    SCOPED_TRACE(std::string("the case that fails: ") + one.name);
    const TempDir folder;
    const std::string source = edited(solution(row.edits), one.edits);
    expect_losses(check_json({"--budget", "3", "--source", folder.write("solution.c", source)}), one.losses);
  }
}

TEST_P(HandinTest, IsMarked) {
  Handin handin = GetParam();
  for (const Case& one : handin.cases) {
    handin.edits.insert(handin.edits.end(), one.edits.begin(), one.edits.end());
    handin.losses.insert(one.losses.begin(), one.losses.end());
  }
  const TempDir folder;
  if (handin.losses.contains("memory") && !compiler_has_sanitizers(folder)) GTEST_SKIP() << "no sanitizer runtime";
  const std::string source = solution(handin.edits);
  const Checked checked = check_json({"--budget", "3", "--source", folder.write("solution.c", source)});
  EXPECT_EQ(checked["verdict"], handin.verdict);
  EXPECT_EQ(checked.outcome.exit_code, handin.verdict == std::string("pass") ? 0 : 1);
  expect_losses(checked, handin.losses);
  EXPECT_THAT(checked[handin.losses.empty() ? "verdict" : "feedback/0/title"], HasSubstr(handin.fix_next));
  for (const std::string& words : handin.says)
    EXPECT_NE(checked.outcome.out.find(words), std::string::npos) << "the report does not say: " << words;
  if (handin.names_line_of != nullptr) {
    EXPECT_THAT(checked.outcome.out, HasSubstr('"' + place_in(source, handin.names_line_of) + '"'));
  }
  EXPECT_THAT(checked.outcome.out, testing::Not(HasSubstr("/source/")));
  if (HasFailure()) name_failing_cases(GetParam());
}

/// A few rows that take different ways through marking run with every `make test`.
std::vector<Handin> handins(bool are_long) {
  const std::set<std::string_view> quick{"RightWithATableFromMainHugeLocalsAndTheSkeletonsReader",
                                         "RightInItsOwnNamesWithHelpersNamedLikeTheCLibrarys",
                                         "OneStubWithGuards",
                                         "NoAssertionsAndAFailingExitStatus",
                                         "ReadsBeforeTheBoundsAndLacksAReturn",
                                         "WorkInsideAnAssertion",
                                         "AHelperOfBothThatTakesOneRowTooMany",
                                         "NobodyPassesOverDiscsAndAssertionsOfItsOwnExit",
                                         "SlipsAreRepairedAndTheMistakeStillFound"};
  std::vector<Handin> rows;
  for (const Handin& row : kHandins) {
    if (quick.contains(row.name) != are_long) rows.push_back(row);
  }
  return rows;
}

INSTANTIATE_TEST_SUITE_P(Source, HandinTest, testing::ValuesIn(handins(false)), row_name<Handin>);
INSTANTIATE_TEST_SUITE_P(Long, HandinTest, testing::ValuesIn(handins(true)), row_name<Handin>);

TEST(Source, AReportedCallCanBeRepeatedAsPrinted) {
  const TempDir folder;
  const std::string source = solution({kEightColumns, {"&& board->state[r][c] == board->player ? count", "? count"}});
  const Checked checked = check_json({"--source", folder.write("solution.c", source)});
  std::string listing = checked["feedback/0/listing"];
  listing.insert(listing.find("numReverseDirection"), "return ");
  const int returned =
      run({compile(folder, "again", edited(source, {{"int main(void) {", "int main(void) {" + listing}}))}).exit_code;
  EXPECT_THAT(checked["feedback/0/text"], HasSubstr("returned " + std::to_string(returned) + ", expected 0"));
  EXPECT_GT(returned, 0);
  EXPECT_THAT(checked["feedback/0/notes/0"], testing::StartsWith("so the program names wrong moves"));
  EXPECT_FALSE(checked.fields.contains("/results/0/feedback/1/title"));
}

TEST(Source, TheBonusComesOnTopInAFolderWithAnyPathAndACompilerOfSeveralWords) {
  const TempDir folder;
  const std::string whole = edited(solution(strict_reader()), {{"[MAX_BOARD_COLUMNS];", "[WIDTH];"}});
  const std::size_t functions = whole.find("static boolean onBoard");
  const std::size_t main = whole.find("int main");
  folder.write("-a \"b\"/include/board.h", whole.substr(0, functions) + "boolean computeBestMove(void);\n");
  folder.write("-a \"b\"/my rules.c", "#include \"board.h\"\n" + whole.substr(functions, main - functions));
  folder.write("-a \"b\"/main.c", "#include \"board.h\"\n" + whole.substr(main));
  const Outcome outcome = run({"env", "-C", folder.path(), "CC=env cc -std=c99 -Wall '-DWIDTH=(9 - 1)'", program_path(),
                               "check", "--format", "gradescope", "--points", "100", "--source=-a \"b\""});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out << outcome.err;
  EXPECT_EQ(parse_json(outcome.out).at("/score"), "105");
}

/// cc, but for command lines that match the shell's `pattern`, on which it prints `complaint` and fails.
std::string picky_compiler(const TempDir& folder, const std::string& pattern, const std::string& complaint) {
  return "CC=" +
         script(folder, "picky",
                "case \"$*\" in " + pattern + ") echo \"" + complaint + "\" >&2; exit 1;; esac\nexec cc \"$@\"");
}

TEST(Source, ARightSolutionIsCompiledTwiceAndItsCopiesNotAtAll) {
  const TempDir folder;
  const std::string log = folder.path("log");
  const std::string compiler = script(folder, "counting-cc", "echo \"$*\" >> '" + log + "'\nexec cc \"$@\"");
  const std::string source = solution({kEightColumns});
  const Outcome outcome =
      run_as_given({"env", "CC=" + compiler, program_path(), "check", "--sandbox", "off", "--jobs", "2", "--source",
                    folder.write("ann.c", source), folder.write("bob.c", source), folder.write("cy.c", source)});
  EXPECT_THAT(outcome.out, HasSubstr("3 of 3 programs passed"));
  if (!compiler_has_sanitizers(folder)) GTEST_SKIP() << "no sanitizer runtime";
  const std::string runs = read_file(log);
  int count = 0;
  for (std::size_t at = 0; (at = runs.find("/source/", at + 1)) != std::string::npos;) ++count;
  EXPECT_EQ(count, 2) << runs;
}

TEST(Source, ACopyIsToldOfItsOwnFileAndOtherWorkIsNoCopy) {
  const TempDir folder;
  const std::string broken = "int main(void) {\n  return * ;\n}\n";
  const Checked checked = check_json(
      {"--source", folder.write("ann.c", broken), folder.write("bob.c", broken), folder.write("cy.c", '\n' + broken)});
  EXPECT_EQ(checked.fields.at("/results/0/feedback/0/place"), "ann.c:2");
  EXPECT_EQ(checked.fields.at("/results/1/feedback/0/place"), "bob.c:2");
  EXPECT_EQ(checked.fields.at("/results/2/feedback/0/place"), "cy.c:3");
  EXPECT_THAT(checked.fields.at("/results/1/feedback/0/listing"),
              testing::AllOf(HasSubstr("bob.c:2"), testing::Not(HasSubstr("ann.c"))));
}

TEST(Source, ACopyThatPrintsItsFileNameIsNotToldOfAnothersFile) {
  const TempDir folder;
  const std::string source = solution({kEightColumns, {"  printBoard(&board);", "  puts(__FILE__);"}});
  const Checked checked = check_json(
      {"--jobs", "1", "--source", folder.write(std::string(99, 'q') + ".c", source), folder.write("bob.c", source)});
  const std::string second = checked.fields.at("/results/1/feedback/0/title");
  EXPECT_THAT(second, testing::AllOf(HasSubstr("bob.c"), testing::Not(HasSubstr("qq"))));
}

TEST(Source, AnUnsetVariableIsWarnedOfThoughEveryCheckPasses) {
  const TempDir folder;
  // The pattern that fills an unset variable counts as true.
  const Edit lucky{"  printBoard(&board);",
                   "  int is_shown;\n  if (board.nRows > 99) is_shown = getchar();\n"
                   "  if (is_shown) printBoard(&board);"};
  const Checked checked = check_json({"--source", folder.write("solution.c", solution({kEightColumns, lucky}))});
  if (checked.outcome.out.find("too old to fill") != std::string::npos) GTEST_SKIP() << "no pattern";
  EXPECT_EQ(checked["verdict"], "pass");
  EXPECT_THAT(checked["remarks/0/message"], testing::AllOf(HasSubstr("is_shown"), HasSubstr("uninitialized")));
}

TEST(Source, OnlyCodeThatPlainlySetsItsVariablesGoesWithoutTheSearchForUnsetOnes) {
  const auto is_in_doubt = [](const std::string& body) {
    return marking::may_read_unset_variable(marking::Sources({{"a.c", "int f(int n) {" + body + "}"}}));
  };
  for (const char* body : {"int a = 0; return a;", "int a; a = n; if (n) { n = a; } return a;",
                           "int r, c; for (r = 0; r < n; r++) { for (c = 0; c < r; c++) g(c); } return r;",
                           "Board b; char line[9]; if (g(&b) && h(line, 9)) return b.n + line[0]; return 0;"})
    EXPECT_FALSE(is_in_doubt(body)) << body;
  for (const char* body :
       {"int a; if (n) a = 1; return a;", "int z = 0, a; if (n) { a = 1; } return a + z;",
        "int a; if (n) for (a = 0; a < n; a++) g(a); return a;", "int a; return g(a);",
        "int a; switch (n) { case 1: g(); a = 1; break; default: return a; }", "for (int i; i < n; i++) g(); return 0;",
        "int a[2]; if (n) a[0] = 1; return a[0];", "int a; if (n) goto end; a = 1; end: return a;"})
    EXPECT_TRUE(is_in_doubt(body)) << body;
}

TEST(Source, WithoutASanitizerRuntimeBoundsChecksTrap) {
  const TempDir folder;
  // The sandbox does not know which compiler a script will call.
  const Outcome outcome = run_as_given({"env", picky_compiler(folder, "*-fsanitize=address*", "ld: cannot find -lasan"),
                                        program_path(), "check", "--sandbox", "off", "--source",
                                        folder.write("solution.c", solution({kEightColumns, kReadsFirst}))});
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("Fix next: there is a memory error"), HasSubstr("score: 19 of 20"),
                                          HasSubstr("no sanitizer runtime")));
}

TEST(Source, ASanitizerThatOftenDiesAtItsStartCostsNothing) {
  const TempDir folder;
  // Every second start dies, the first among them.
  const std::string flaky = folder.write("flaky.c", R"(#include <stdio.h>
    __attribute__((constructor)) static void die(void) {
      if (remove(FLAG) != 0) { fclose(fopen(FLAG, "w")); __builtin_trap(); }
    })");
  const std::string compiler = script(folder, "flaky-cc",
                                      "case \"$*\" in *-shared*) ;; *-fsanitize=address*) exec cc \"$@\" '-DFLAG=\"" +
                                          folder.path("flag") + "\"' '" + flaky + "';; esac\nexec cc \"$@\"");
  if (!compiler_has_sanitizers(folder)) GTEST_SKIP() << "no sanitizer runtime";
  const Outcome outcome = run_as_given({"env", "CC=" + compiler, program_path(), "check", "--sandbox", "off",
                                        "--source", folder.write("solution.c", solution({kEightColumns}))});
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("score: 20 of 20"), testing::Not(HasSubstr("no sanitizer"))));
}

TEST(Source, ACompilerThatOnlyTheSandboxStopsIsSaidToBeSo) {
  const TempDir folder;
  const std::string compiler = script(folder, "hidden-cc", "exec cc \"$@\"");
  const Outcome outcome = run_as_given({"env", "CC=env '" + compiler + "'", program_path(), "check", "--source",
                                        folder.write("solution.c", solution())});
  if (outcome.err.find("there is no sandbox") != std::string::npos) GTEST_SKIP() << outcome.err;
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("not in the sandbox"), HasSubstr("Set CC to the compiler itself")));
}

TEST(Source, TheLineIsTheOneThatCuresTheCallShown) {
  const TempDir folder;
  // The columns are tried first, and their slip stands second.
  const std::string source =
      solution({{"board->nColumns > 0 && board->nColumns < MAX_BOARD_COLUMNS && board->nRows > 0 &&",
                 "board->nRows > 0 && board->nRows <= MAX_BOARD_ROWS &&"},
                {"board->nRows < MAX_BOARD_ROWS", "board->nColumns > 0 && board->nColumns <= MAX_BOARD_COLUMNS"}});
  const Checked checked = check_json({"--source", folder.write("solution.c", source)});
  EXPECT_THAT(checked["feedback/0/text"], testing::ContainsRegex("^for nColumns 26 .* also fails for nRows 26"));
  EXPECT_EQ(checked["feedback/0/place"], place_in(source, "board->nColumns <="));
}

TEST(Source, WhatStillDoesNotLinkIsLeftToAPerson) {
  const TempDir folder;
  const std::string source = solution({{"sscanf", "parse_s"}, {"int count = 0;", "int count = 0"}});
  const Checked checked = check_json({"--source", folder.write("solution.c", source)});
  EXPECT_EQ(checked["score"], "null");
  EXPECT_THAT(checked["feedback/0/text"], HasSubstr("parse_s"));
  EXPECT_THAT(checked.outcome.out, testing::Not(HasSubstr("called exit")));
}

TEST(LongSource, ARightProgramThatIsOnlySlowGetsNoScoreRatherThanALowerOne) {
  const TempDir folder;
  // It spends processor time by the clock, so it is as slow on any machine.
  const std::string source = solution({kEightColumns,
                                       {"#include <assert.h>", "#include <assert.h>\n#include <time.h>"},
                                       {"printBoard(&board);",
                                        "printBoard(&board);\n  fflush(stdout);\n  for (clock_t end = clock() + "
                                        "CLOCKS_PER_SEC / 500; clock() < end;) {}"}});
  const Checked checked = check_json({"--timeout", "1", "--source", folder.write("solution.c", source)});
  EXPECT_EQ(checked["score"], "null");
  EXPECT_THAT(checked["feedback/0/text"], HasSubstr("--timeout gives it longer"));
}

TEST(Source, ALowHardLimitOnTheStackCostsNothing) {
  const TempDir folder;
  const Edit huge_locals{"int main(void) {", "int main(void) {\n  volatile char spare[13000000];\n  spare[0] = 0;"};
  const Outcome outcome = run({"sh", "-c", R"(ulimit -s 8192 && exec "$0" check --source "$1")", program_path(),
                               folder.write("solution.c", solution({kEightColumns, huge_locals}))});
  EXPECT_THAT(outcome.out, HasSubstr("score: 20 of 20"));
}

TEST(Source, TheMachinesTroubleIsNotTheStudents) {
  const TempDir folder;
  const std::string source = folder.write("solution.c", solution());
  const Outcome outcome = run({"env", "CC=/no/such/cc", program_path(), "check", "--source", source});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("set CC"));
  EXPECT_EQ(outcome.out, "");
}

TEST(Source, WhatCannotBeMarkedGetsItsRowAndEndsNothing) {
  const TempDir folder;
  folder.write("d/test_in", test_data("test_in"));
  folder.write("d/test_out", test_data("test_out"));
  folder.write("d/reversi.c", "#error No space left on device\n");
  symlink("gone", folder.path("a.c").c_str());
  const Checked checked =
      check_json({"--source", folder.path("a.c"),
                  folder.write("b/reversi.cpp", "int main() {}").substr(0, folder.path("b").size()),
                  folder.write("c.c", "#include <iostream>\n"), folder.write("notes.pdf", "%PDF"), folder.path("d")});
  const std::vector<std::string> reasons{"cannot open", "is C++", "is C++", "is not a C file", "No space left"};
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    const std::string row = "/results/" + std::to_string(index);
    EXPECT_THAT(checked.fields.at(row + "/problem"), HasSubstr(reasons[index]));
    EXPECT_EQ(checked.fields.at(row + "/verdict") + checked.fields.at(row + "/score"), "build-errornull");
  }
  EXPECT_EQ(checked.outcome.exit_code, 1);
}

TEST(Source, TheTestsStandAfterTwoHyphens) {
  const TempDir folder;
  const std::string source = folder.write("a.c", "not C");
  const std::string boards = folder.write("boards.txt", test_data("test_in"));
  EXPECT_EQ(check_json({"--source", source, "--", boards})["inputs/0/input"], boards);
  const Outcome without = run_reversi({"check", "--source", source, boards});
  EXPECT_EQ(without.exit_code, 2);
  EXPECT_THAT(without.err, HasSubstr("put -- before it"));
}

TEST(Source, WhatNoSmallRepairBuildsHasNoScore) {
  const TempDir folder;
  const std::string source = solution({{"int count = 0;", "int count = * ;"}});
  const Checked checked = check_json({"--source", folder.write("solution.c", source)});
  EXPECT_EQ(checked["verdict"] + ' ' + checked["score"], "build-error null");
  EXPECT_EQ(checked["feedback/0/place"], place_in(source, "int count"));
}

TEST(Source, SplitsTheCompilersCommandIntoWords) {
  EXPECT_THAT(split_command(R"( cc  -I"a b" '' -D'X="y"')").value(),
              testing::ElementsAre("cc", "-Ia b", "", "-DX=\"y\""));
}

}  // namespace
}  // namespace reversi::test
