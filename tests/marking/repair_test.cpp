// Slips that stop a build, with each compiler that is installed. The repair must be the right solution again, token for
// token, so that the score cannot depend on the compiler.

#include <cstdlib>

#include "helpers/checking.h"
#include "marking/compile/program.h"
#include "support/launch/process.h"

namespace reversi::test {
namespace {

using namespace marking;

struct Slip {
  const char* name;
  std::vector<Edit> edits;
  std::vector<Edit> left{};  ///< What the repair adds to the right solution.
  std::vector<std::string> headers{};
};

const Slip kSlips[] = {
    {"AClosingBrace", {{"return true;\n    }\n", "return true;\n"}}},
    {"AWordProcessorsQuotes", {{"printf(\"B|\")", "printf(\u201cB|\u201d)"}}},
    {"Semicolons",
     {{"} GameBoard;", "} GameBoard"},
      {"int count = 0;", "int count = 0"},
      {"r += dirRow;", "r += dirRow"},
      {"c <= col + 1;", "c <= col + 1,"},
      {"return total;", "return total"}}},
    {"Brackets",
     {{"== opponentOf(board)) {", "== opponentOf(board) {"}, {"if (!valid) return 0;", "if (!valid)) return 0;"}}},
    {"AroundMacrosAndInOne",
     {{"assert(board != NULL);", "NEED(board != NULL)"},
      {"assert(valid);", "assert(valid;"},
      {"if (!valid) return 0;", "NEED(valid)\n  NEED(board);"},
      {"typedef", "#define NEED(x) do { if (!(x)) return 0 } while (0)\ntypedef"}},
     {{"assert(board != NULL);", "NEED(board != NULL);"},
      {"if (!valid) return 0;", "NEED(valid);\n  NEED(board);"},
      {"typedef", "#define NEED(x) do { if (!(x)) return 0; } while (0)\ntypedef"}}},
    {"NamesThatClash",
     {{"onBoard", "div", true},
      {"boolean valid", "bool valid"},
      {"static boolean", "boolean checkstate(GameBoard*);\nboolean canPlayAt();\nstatic boolean"},
      {"boolean canPlayAt(const", "boolean canplayat(const"}},
     {{"onBoard", "div_", true},
      {"boolean valid", "bool valid"},
      {"enum { false, true }", "_Bool"},
      {"static boolean", "boolean checkstate(const GameBoard* board);\nboolean canPlayAt();\nstatic boolean"}},
     {"stdbool.h"}},
    {"AnOpeningBrace", {{"== opponentOf(board)) {", "== opponentOf(board))"}}},
    {"ABraceTooMany", {{"  return total;\n}", "  return total;\n}\n}"}}},
    {"SpellingAndAnArrow",
     {{"count++", "cuont++"},
      {"row < board->nRows", "row < board.nRows"},
      {"col < board->nColumns", "col < board->ncolumns"},
      {"return total", "retrun total"},
      {"return false;", "return False;"},
      {"total += numReverseDirection", "total += numReverseDirecton"}}},
    {"Headers",
     {{"#include <assert.h>\n", "#include <conio.h>\n"}, {"#include <stdlib.h>\n", ""}},
     {{"#include <assert.h>\n", ""}, {"#include <stdlib.h>\n", ""}},
     {"stdlib.h", "assert.h"}},
    {"AWaitForAKeyOnWindows",
     {{"#include <stdio.h>", "#include <stdio.h>\n#include <conio.h>"}, {"return EXIT_S", "getch(); return EXIT_S"}},
     {{"return EXIT_S", "; return EXIT_S"}}},
    {"AnInlineHelperAndNamesThatOnlyGnuTakes",
     {{"static boolean onBoard", "int index, unix;\ninline boolean onBoard"}, {"int count = 0;", "int count = 0"}},
     {{"static boolean onBoard", "int index, unix;\nstatic inline boolean onBoard"}}},
    {"ACounterThatIsNotDeclared", {{"for (int down", "for (down"}}},
    {"AHelperWithoutAPrototype",
     {{"static boolean onBoard",
       "int f(void) { return g(); }\nstatic char g(void) { return 0; }\nstatic boolean onBoard"}},
     {{"static boolean onBoard",
       "static char g(void);\nint f(void) { return g(); }\nstatic char g(void) { return 0; }\nstatic boolean "
       "onBoard"}}},
};

class SlipTest : public testing::TestWithParam<Slip> {};

TEST_P(SlipTest, IsRepairedAlikeByEveryCompiler) {
  prepare_to_run_programs();
  const std::string right = solution(GetParam().left);
  int compilers = 0;
  for (const char* name : {"gcc", "clang"}) {
    if (run({"sh", "-c", R"(command -v "$0")", name}).exit_code != 0) continue;
    ++compilers;
    setenv("CC", name, 1);
    const marking::Compiler compiler(SandboxMode::kOff, {});
    const marking::Program program = marking::build_program(compiler, {{"a.c", solution(GetParam().edits)}});
    EXPECT_EQ(program.messages, "") << name;
    EXPECT_EQ(marking::text_of(marking::tokens_of(program.sources->files()[0].text)),
              marking::text_of(marking::tokens_of(right)))
        << name;
    EXPECT_EQ(program.sources->headers(), GetParam().headers) << name;
  }
  if (compilers == 0) GTEST_SKIP() << "neither gcc nor clang goes by that name here";
}

TEST(Source, ALabelThatOnlyNewerCompilersAcceptIsNoSlip) {
  prepare_to_run_programs();
  if (run({"sh", "-c", "command -v clang"}).exit_code == 0) setenv("CC", "clang", 1);
  const marking::Compiler compiler(SandboxMode::kOff, {});
  const marking::Program program =
      marking::build_program(compiler, {{"a.c", "int main(void) { switch (0) { case 1: int n;\n default:\n} }"}});
  EXPECT_EQ(program.messages + program.repair_diff, "");
  EXPECT_TRUE(program.repairs.empty());
}

constexpr std::size_t kQuickSlips = 2;
INSTANTIATE_TEST_SUITE_P(Source, SlipTest, testing::ValuesIn(kSlips, kSlips + kQuickSlips), row_name<Slip>);
INSTANTIATE_TEST_SUITE_P(Long, SlipTest, testing::ValuesIn(kSlips + kQuickSlips, std::end(kSlips)), row_name<Slip>);

}  // namespace
}  // namespace reversi::test
