// Real C programs, built as their authors would build them.

#include <gmock/gmock.h>

#include <csignal>

#include "core/contract/contract.h"
#include "helpers/c_compiler.h"
#include "helpers/input_cases.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class CProgram : public testing::TestWithParam<Linkage> {
 protected:
  std::string build(const std::string& source, const Arguments& more = {}) const {
    return build_c_program(source_path(source), GetParam(), folder_, false, more);
  }

  std::string build_text(const std::string& code, const Arguments& more = {}) const {
    return build_c_program(folder_.write("main.c", code + "\n"), GetParam(), folder_, false, more);
  }

  TempDir folder_;
};

TEST_P(CProgram, TheSkeletonsMainPrintsTheExpectedFiles) {
  const std::string program = build("docs/examples/legacy.c");
  for (const std::string name : {"test", "rules"}) {
    const Outcome outcome = run({program}, test_data(name + "_in"));
    EXPECT_EQ(outcome.out, test_data(name + "_out"));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.exit_code, 0);
  }
}

TEST_P(CProgram, ReadGameBoardReadsAndReportsAsTheProgramDoes) {
  const std::string program = build("docs/examples/legacy.c");
  std::vector<std::string> inputs{"T\n2 2 B\nB \n\n", test_data("rules_in") + test_data("rules_in") + "T\n0 0 B\n"};
  for (const std::string name :
       {"cut-in-last-row", "ends-among-rows", "extra-empty-line", "row-doubled", "row-one-short"})
    inputs.push_back(fixture("damaged/" + name + ".in"));
  for (const MalformedCase& malformed : malformed_cases()) inputs.push_back(malformed.input());
  for (const ReadableCase& readable : readable_cases()) {
    if (readable.name != "utf16") inputs.push_back(readable.input());
  }
  for (const std::string& input : inputs) {
    Outcome expected = run_reversi({}, input);
    const Outcome outcome = run({program}, input);
    EXPECT_EQ(outcome.out, expected.out);
    // It has no option to advise.
    if (const std::size_t advice = expected.err.find(" (--lenient"); advice != std::string::npos) {
      expected.err.erase(advice, expected.err.find('\n', advice) - advice);
    }
    EXPECT_EQ(outcome.err, expected.err);
  }
}

TEST_P(CProgram, AnEndlessLineIsRefused) {
  const TempDir folder;
  EXPECT_EQ(run_on_files({build("docs/examples/legacy.c")}, "/dev/zero", folder.path("out")).exit_code, 0);
}

TEST_P(CProgram, ItsOwnFunctionsAreCalledAndItsOutputSurvivesAViolation) {
  const Outcome outcome = run({build("tests/capi/linking/replacing.c")}, "T\n5 1 B\n BW  \n\n");
  EXPECT_THAT(outcome.out, HasSubstr("(5)\n 1| |B|W| | |1 \n(5)\n"));
  EXPECT_THAT(outcome.out, HasSubstr("is (d, 1), which will reverse 1 opponent piece(s)\n\n16 directions\n"));
  EXPECT_EQ(outcome.exit_code, kContractsAbort ? 128 + SIGABRT : 0);
  EXPECT_THAT(
      outcome.err,
      ContainsRegex(
          "^[./]*src/core/skeleton/reversi.cpp:[0-9]+: precondition of numAllReverse violated: board != nullptr\n"));
}

TEST_P(CProgram, AReleaseLibraryLogsTheFirstViolationUnlessTheEnvironmentAsksForAllOrNone) {
  const std::string program = build_text(R"(#include <reversi/skeleton.h>
    int main(void) {
      GameBoard board = {8, 31, BLACK, {{NONE}}, ""};
      const int playable = canPlayAt(&board, 0, 0);
      return 7 + playable + numAllReverse(&board, 0, 0);
    })");
  const Outcome first = run({"env", "-u", "REVERSI_LOG_VIOLATIONS", program});
  EXPECT_THAT(first.err, HasSubstr(": precondition of canPlayAt violated: the board is valid, with "
                                   "board->nColumns = 8, board->nRows = 31, board->player = 1\n"));
  EXPECT_THAT(first.err, testing::Not(HasSubstr("numAllReverse")));
  EXPECT_EQ(first.exit_code, kContractsAbort ? 128 + SIGABRT : 7);
  EXPECT_EQ(run({"env", "REVERSI_LOG_VIOLATIONS=0", program}).err.empty(), !kContractsAbort);
  EXPECT_THAT(run({"env", "REVERSI_LOG_VIOLATIONS=1", program}).err,
              HasSubstr(kContractsAbort ? "canPlayAt" : "numAllReverse"));
}

TEST_P(CProgram, AHandlerSeesTheValuesAndIsNotReentered) {
  const Outcome outcome = run({build_text(R"(#include <reversi/reversi.h>
    #include <reversi/skeleton.h>
    static void handle(const reversi_violation* violation, void* context) {
      const reversi_violation copy = *violation;
      checkstate(context);
      printf("[%s] [%s]\n", reversi_violation_values(violation), reversi_violation_values(&copy));
    }
    int main(void) {
      reversi_set_violation_handler(handle, NULL);
      printBoardColumnName(0);
      printBoardRowSeparator(26);
    })")});
  EXPECT_EQ(outcome.out, kContractsAbort ? "" : "[nColumns = 0] []\n[nColumns = 26] []\n");
  EXPECT_EQ(outcome.err.empty(), !kContractsAbort);
  EXPECT_EQ(outcome.exit_code, kContractsAbort ? 128 + SIGABRT : 0);
}

TEST_P(CProgram, OnlyAReleaseLibraryPrintsItsOwnCountAndNoneItsInvalidBoard) {
  const Outcome outcome = run({build_text(R"(#include <reversi/skeleton.h>
    static int rows = 1;
    boolean readGameBoard(GameBoard* board) {
      *board = (GameBoard){2, rows, BLACK, {{WHITE}}, ""};
      return true;
    }
    int numAllReverse(const GameBoard* board, int row, int col) { return board->nRows * 1000 + row + col; }
    int main(void) {
      computeBestMove();
      rows = 26;
      return computeBestMove();
    })")});
  if constexpr (kContractsAbort) {
    EXPECT_THAT(outcome.err, HasSubstr("postcondition of computeBestMove violated: the move is the best under"));
  } else {
    EXPECT_THAT(outcome.out, testing::EndsWith("is (b, 1), which will reverse 1001 opponent piece(s)\n\n"));
  }
  EXPECT_EQ(outcome.exit_code, kContractsAbort ? 128 + SIGABRT : 0);
}

TEST_P(CProgram, TheBareNamesTakeTheAssignmentsOwnStruct) {
  const std::string tall = "Tall\n8 25 W\n" + std::string(22, '\n') + "     W\n      B\nWBBBBBB\n\n";
  const Outcome outcome = run({build("tests/capi/linking/own_struct.c")}, tall + "Wide\n9 1 B\nBW\n\n");
  EXPECT_EQ(outcome.out, "Tall: 1 7\nnine columns: 0, guard: 7\n");
  EXPECT_THAT(outcome.err, HasSubstr("<stdin>:30:1: error: found 9 columns, expected at most 8"));
}

TEST_P(CProgram, EachFileGetsTheFunctionsOfItsOwnLayout) {
  const auto file_with = [&](const std::string& name) {
    return "#include <reversi/skeleton.h>\nint " + name + R"((int columns) {
      GameBoard board = {columns, 3, BLACK, {{BLACK}, {WHITE}, {BLACK}}, ""};
      return checkstate(&board) ? numAllReverse(&board, 0, 0) : -1;
    }
    )";
  };
  const std::string narrow = folder_.write("narrow.c", "#define REVERSI_NARROW_BOARD\n" + file_with("narrow") + "\n");
  const std::string wide = file_with("wide") + R"(#include <stdio.h>
    int narrow(int columns);
    int main(void) { printf("%d %d %d %d", narrow(8), narrow(9), wide(8), wide(9)); })";
  EXPECT_EQ(run({build_text(wide, {narrow, "-ffunction-sections", "-Wl,--gc-sections"})}).out, "1 -1 1 1");
}

TEST_P(CProgram, MixingTheTypedefWithOurHeaderIsNamedAndTheAdvisedFlagMendsIt) {
  const std::string typedefs = R"(
    typedef struct { int nColumns, nRows, player, state[26][8]; char title[512]; } GameBoard;
    int numAllReverse(const GameBoard* board, int row, int col);
    int with_header(const GameBoard* board);
  )";
  const std::string with_header = folder_.write("header.c", R"(#include <reversi/skeleton.h>
    int with_header(const GameBoard* board) { return numAllReverse(board, 0, 0); }
)");
  const std::string main = R"(int main(void) {
      static const GameBoard boards[3] = {{3, 3, 1, {{1}, {2}, {1}}, ""}};
      const int own = numAllReverse(boards, 0, 0);
      return 10 * own + with_header(boards);
    })";
  const std::string own_function = "int numAllReverse(const GameBoard* b, int r, int c) { return b->player + r + c; }";
  for (const std::string& definitions : {std::string(), own_function}) {
    SCOPED_TRACE(definitions);
    const std::string source = std::string(typedefs).append(definitions).append(main);
    EXPECT_THAT(run({build_text(source, {with_header})}).err,
                testing::MatchesRegex("reversi: error: this program mixes two kinds of GameBoard[^\n]*\n"));
    const Outcome mended = run({build_text(source, {with_header, "-DREVERSI_NARROW_BOARD", "-no-pie", "-fno-pie"})});
    EXPECT_EQ(mended.err, "");
    EXPECT_EQ(mended.exit_code, 11);
  }
}

TEST_P(CProgram, MixingIsNamedThoughOnlyOneOfTheFilesCallsTheLibrary) {
  const std::string with_header = folder_.write("header.c", R"(#include <reversi/skeleton.h>
    int with_header(const GameBoard* board) { return IN_HEADER_FILE; }
)");
  const std::string with_typedef = R"(
    typedef int boolean;
    enum { NONE, BLACK, WHITE };
    typedef struct { int nColumns, nRows, player, state[26][8]; char title[512]; } GameBoard;
    int numAllReverse(const GameBoard* board, int row, int col);
    int with_header(const GameBoard* board);
    int main(void);
    int main(void) {
      static const GameBoard board[3] = {{3, 3, BLACK, {{BLACK}, {WHITE}, {BLACK}}, ""}};
      return 10 * (IN_MAIN) + with_header(board);
    })";
  const std::string call = "numAllReverse(board, 0, 0)";
  const std::string read = "board->state[2][0]";
  for (const auto& [in_main, in_header_file] : {std::pair{call, read}, {read, call}}) {
    SCOPED_TRACE(in_main);
    Arguments flags{with_header, "-include", "reversi/legacy.h", "-DIN_MAIN=" + in_main,
                    "-DIN_HEADER_FILE=" + in_header_file};
    EXPECT_THAT(run({build_text(with_typedef, flags)}).err, HasSubstr("mixes two kinds of GameBoard"));
    flags.emplace_back("-DREVERSI_NARROW_BOARD");
    const Outcome mended = run({build_text(with_typedef, flags)});
    EXPECT_EQ(mended.err, "");
    EXPECT_EQ(mended.exit_code, 11);
  }
}

TEST_P(CProgram, TheAssignmentsMainNeedsNoHeaderAndMayKeepAVoidCheckstate) {
  for (const char* level : {"-O0", "-O2"}) {
    const Outcome outcome = run({build("tests/capi/linking/void_checkstate.c", {level})}, test_data("test_in"));
    EXPECT_EQ(outcome.out, test_data("test_out")) << level;
    EXPECT_EQ(outcome.err, "checkstate was called\n") << level;
  }
}

TEST_P(CProgram, ACompilerWithoutAssemblerNamesGetsTheWideFunctionsToo) {
  const Outcome outcome = run({build_text(R"(#include <limits.h>
    #undef __GNUC__
    #include <reversi/skeleton.h>
    int main(void) {
      GameBoard board = {25, 1, BLACK, {{NONE}}, ""};
      return 6 + checkstate(&board);
    })")});
  EXPECT_EQ(outcome.exit_code, 7);
}

TEST(Header, KeepsItsLayoutUnderAnOpenPackAndLeavesThatOpen) {
  const TempDir folder;
  const std::string source = folder.write("main.c", R"(#include <stdio.h>
    struct natural { int kind; const char* function; };
    #pragma pack(1)
    #include <reversi/reversi.h>
    #include <reversi/skeleton.h>
    struct own { char letter; int number; };
    _Static_assert(offsetof(reversi_violation, function) == offsetof(struct natural, function), "");
    _Static_assert(_Alignof(GameBoard) == _Alignof(int) && sizeof(struct own) == 1 + sizeof(int), "");
  )");
  const std::string script = c_compiler_command() + R"( -I"$0" -fsyntax-only "$1")";
  const Outcome outcome = run({"sh", "-c", script, source_path("include"), source});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
}

TEST(Header, ServesItsTypesWithNoLibrary) {
  const TempDir folder;
  const std::string source =
      folder.write("main.c", "#include <reversi/skeleton.h>\nint main(void) { return WHITE; }\n");
  const std::string script = c_compiler_command() + R"( -I"$0" "$1" -o "$1.out" && "$1.out")";
  EXPECT_EQ(run({"sh", "-c", script, source_path("include"), source}).exit_code, 2);
}

INSTANTIATE_TEST_SUITE_P(Linked, CProgram, testing::Values(Linkage::kStatic, Linkage::kShared),
                         [](const auto& row) { return row.param == Linkage::kStatic ? "Statically" : "Dynamically"; });

class Headers : public testing::TestWithParam<const char*> {};

TEST_P(Headers, AreWarningFreeInEveryLanguageAndOrder) {
  const std::string compiler = GetParam();
  if (run({"sh", "-c", "command -v " + compiler}).exit_code != 0) GTEST_SKIP() << compiler << " is not installed";
  const std::string others = "#include <limits.h>\n#include <stdbool.h>\n#include <stdio.h>\n";
  const std::string skeleton = "#include <reversi/skeleton.h>\n";
  const std::string uses =
      "typedef char layout[sizeof(GameBoard) == 3228 && sizeof(boolean) == sizeof(int) && LINE_MAX == 512 ? 1 : -1];\n"
      "int main(void) { return checkstate(0) == true || computeBestMove() == false; }\n";
  const TempDir folder;
  const Arguments files{folder.write("before", others + skeleton + uses),
                        folder.write("after", skeleton + others + uses),
                        folder.write("alone", skeleton + skeleton + uses)};
  const std::string both = folder.write("both", "#include <reversi/reversi.h>\n" + skeleton + uses);
  for (const std::string standard : {"c89", "gnu89", "c99", "c11", "gnu17", "c2x", "c++98", "c++20"}) {
    Arguments command{compiler,
                      "-x",
                      standard.starts_with("c++") ? "c++" : "c",
                      "-std=" + standard,
                      "-Wall",
                      "-Wextra",
                      "-Wpedantic",
                      "-Wundef",
                      "-Werror",
                      "-fshort-enums",
                      "-fsyntax-only",
                      "-I" + source_path("include")};
    command.insert(command.end(), files.begin(), files.end());
    if (!standard.ends_with("89")) command.push_back(both);
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.exit_code, 0) << standard << ": " << outcome.err;
  }
}

INSTANTIATE_TEST_SUITE_P(Compiled, Headers, testing::Values("gcc", "clang"), [](const auto& row) { return row.param; });

}  // namespace
}  // namespace reversi::test
