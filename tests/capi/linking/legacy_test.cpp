// Programs that keep their own typedef, linked by the README's line.

#include <gmock/gmock.h>

#include <csignal>

#include "core/contract/contract.h"
#include "helpers/c_compiler.h"
#include "helpers/oracle.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/failure.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;

/// The library reads and prints, and the program has the rest of what takes a board: both must agree on the struct.
constexpr const char* kOwnRule = R"(
  boolean canPlayAt(const GameBoard* board, int row, int col) { return board->state[row][col] == NONE; }
)";

/// As the skeleton's, it leaves the size to checkstate().
constexpr const char* kOwnReader = R"(
  boolean readGameBoard(GameBoard* board) {
    char line[512];
    *board = (GameBoard){.player = BLACK};
    if (!fgets(board->title, 512, stdin) || !fgets(line, 512, stdin)) return false;
    sscanf(line, "%d %d", &board->nColumns, &board->nRows);
    for (int row = 0; row <= board->nRows; ++row) fgets(line, 512, stdin);
    return VERDICT;
  }
)";

class Legacy : public testing::Test {
 protected:
  std::string build(const std::string& fields, const std::string& functions, Arguments flags) const {
    const std::string source = R"(#include <stdio.h>
      #ifndef BOOLEAN
      #define BOOLEAN enum { false, true }
      #endif
      typedef BOOLEAN boolean;
      typedef enum { NONE, BLACK, WHITE } GameBoardCell;
      typedef struct { int nColumns; int nRows; GameBoardCell player; )" +
                               fields + R"( } GameBoard;
      boolean checkstate(const GameBoard* board);
      boolean computeBestMove(void);
      int main(int count, char** words) {
        while (computeBestMove()) printf("%s\n\n", DIVIDER);
        return count == 1 && words[0] != NULL ? 0 : 1;
      })" + functions;
    flags.insert(flags.end(), {"-Wno-unused-result", "-DDIVIDER=\"" + std::string(80, '=') + '"'});
    return build_c_program(folder_.write("main.c", source + '\n'), Linkage::kStatic, folder_, false, flags);
  }

  /// What the compiler says, or nothing if it builds.
  std::string refusal(const std::string& fields, const Arguments& flags) const {
    try {
      build(fields, "", flags);
    } catch (const Failure& failure) {
      return failure.what();
    }
    return "";
  }

  const std::string narrow_ = "GameBoardCell state[26][8]; char title[512];";
  const std::string wide_ = "GameBoardCell state[26][26]; char title[512];";
  const Arguments checked_{"-include", source_path("include/reversi/legacy.h")};
  const Arguments checked_wide_{"-include", source_path("include/reversi/legacy.h"), "-DREVERSI_WIDE_BOARD"};
  TempDir folder_;
};

TEST_F(Legacy, EitherStructAnswersWithItsFlag) {
  EXPECT_EQ(run({build(narrow_, kOwnRule, checked_)}, test_data("test_in")).out + oracle::kClosing,
            test_data("test_out"));
  const oracle::Board board{{std::string(25, 'W'), "B" + std::string(23, 'W') + " "}};
  EXPECT_EQ(run({build(wide_, kOwnRule, checked_wide_)}, test_data("test_in") + oracle::input("T", board)).out,
            test_data("test_out").substr(0, test_data("test_out").size() - oracle::kClosing.size()) +
                oracle::report("T", board));
}

TEST_F(Legacy, NoOtherStructCompiles) {
  EXPECT_THAT(refusal(wide_, checked_), HasSubstr("compile with -DREVERSI_WIDE_BOARD"));
  EXPECT_THAT(refusal(narrow_, checked_wide_), HasSubstr("compile without -DREVERSI_WIDE_BOARD"));
  for (const char* fields :
       {"GameBoardCell state[26][25]; char title[512];", "int state[8][26]; char title[512];",
        "char state[26][32]; char title[512];", "char title[512]; GameBoardCell state[26][8];",
        "GameBoardCell state[26][8]; char title[512]; int score;", "float state[26][8]; char title[512];"}) {
    EXPECT_THAT(refusal(fields, checked_), HasSubstr("must be as in the assignment")) << fields;
  }
}

TEST_F(Legacy, ABooleanOfOneByteDoesNotCompile) {
  Arguments flags = checked_;
  flags.emplace_back("-DBOOLEAN=_Bool");
  EXPECT_THAT(refusal(narrow_, flags), HasSubstr("boolean must be an enum or int"));
}

TEST_F(Legacy, TheLineAlsoServesAProgramThatUsesOurHeader) {
  for (const Arguments& flags : {checked_, checked_wide_}) {
    const std::string program =
        build_c_program(source_path("docs/examples/legacy.c"), Linkage::kStatic, folder_, false, flags);
    EXPECT_EQ(run({program}, test_data("rules_in")).out, test_data("rules_out"));
  }
}

TEST_F(Legacy, AWidenedReaderThatWasLinkedUncheckedHarmsNothingAndIsNamed) {
  const Outcome outcome = run({build(wide_, kOwnReader, {"-DVERDICT=true"})}, test_data("test_in"));
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("<reversi/legacy.h>"));
  EXPECT_EQ(outcome.exit_code, kContractsAbort ? 128 + SIGABRT : 0);
}

TEST_F(Legacy, ABoardTooWideIsNamedWhenTheProgramReadsItItself) {
  for (const char* verdict : {"-DVERDICT=checkstate(board)", "-DVERDICT=true"}) {
    const Outcome outcome = run({build(narrow_, kOwnReader, {verdict})}, "T\n9 1 B\nBW       \n\n");
    EXPECT_THAT(outcome.err, testing::StartsWith("reversi: error: found a board of 9 columns, expected at most 8"));
  }
}

}  // namespace
}  // namespace reversi::test
