// Reads submissions as they come, without compiling them.

#include <random>

#include "helpers/checking.h"
#include "marking/compile/edits.h"
#include "marking/compile/fix_its.h"
#include "marking/compile/hooks.h"
#include "marking/compile/switch.h"
#include "marking/diagnosis/stubs.h"
#include "support/launch/process.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::ElementsAre;
using testing::HasSubstr;

struct Outlined {
  const char* name;
  const char* text;
  const char* outline;
};

const Outlined kOutlined[] = {
    {"PrototypesAndTypes", "int f(int);\nstruct s { int (*g)(void); };\nint t[] = {1};\nint f(int a)\n{ if (a) {}\n}",
     "f(a) 4-6"},
    {"Parameters", "static void f(const Board* const b, int rows[MAX], int c) {}\nint g(void) {}",
     "static void f(b,rows,c) 1-1; g() 2-2"},
    {"BracesInCommentsAndLiterals", "int f() { /* }\n */ // }\n puts(\"\\\"}\"); return '}';\n}", "f() 1-4"},
    {"Macros", "#define OPEN {\\\n {\nint f() {}", "f() 3-3"},
    {"HiddenCode", "#if 0\nint f() { it's\n#else\nint g() {}\n#endif", "g() 4-4"},
    {"BranchesThatRepeatABrace", "int f() {\n#ifdef A\nif (a) {\n#else\nif (b) {\n#endif\n}}\nint g() {}",
     "f() 1-7; g() 8-8"},
    {"OtherLineEnds", "// a\rint f() {\r\n}", "f() 2-3"},
    {"Unfinished", "int f() {}\nint g( { /* \"", "f() 1-1"},
};

class OutlinedTest : public testing::TestWithParam<Outlined> {};

TEST_P(OutlinedTest, HasItsFunctions) {
  const auto summary = [](const marking::Definition& one) {
    return formatted(
        "{}{}{}({}) {}-{}", one.is_static ? "static " : "", one.is_void ? "void " : "", one.name,
        joined(one.parameters, ",", [](const marking::Variable& parameter) { return parameter.name->text; }),
        one.whole.front().line, one.whole.back().line);
  };
  const std::string_view text = GetParam().text;
  const auto is_other = [](const marking::Definition& one) { return one.kind != marking::Definition::Kind::kFunction; };
  for (std::size_t length = 0; length <= text.size(); ++length) {
    marking::Outline outline = marking::outline_of(text.substr(0, length));
    std::erase_if(outline.definitions, is_other);
    for (const marking::Definition& one : outline.definitions) {
      EXPECT_EQ(formatted("{}{}", one.body.data()[-1].text, one.whole.back().text), "{}");
    }
    if (length == text.size()) {
      EXPECT_EQ(joined(outline.definitions, "; ", summary), GetParam().outline);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Outline, OutlinedTest, testing::ValuesIn(kOutlined), row_name<Outlined>);

TEST(Sources, AreTheLikeliestProgramWithItsHelpers) {
  const std::string program = "static int own() {}\nint canPlayAt() {}\nint main() {}";
  const std::vector<marking::SourceFile> files{{"a_skeleton.c", program + "  "},
                                               {"helper.c", "static int own() {}"},
                                               {"mine.c", program + "\n#include \"part.c\""},
                                               {"old/mine.c", program},
                                               {"part.c", "int part() {}"},
                                               {"test.c", "int main() {}"}};
  const marking::Sources sources(files);
  EXPECT_THAT(sources.units(), ElementsAre("mine.c", "helper.c"));
  EXPECT_THAT(sources.left_out(), testing::UnorderedElementsAre("a_skeleton.c", "old/mine.c", "test.c"));
  EXPECT_EQ(sources.rival(), "old/mine.c");
  EXPECT_EQ(sources.function_at({"part.c", 1}), "part");
}

TEST(Sources, AMainForASelfTestIsNoSecondMain) {
  const auto units_with = [](const std::string& condition) {
    const std::vector<marking::SourceFile> files{
        {"main.c", "int main() {}"}, {"rules.c", "int canPlayAt() {}\n" + condition + "\nint main() {}\n#endif"}};
    return marking::Sources(files).units();
  };
  EXPECT_THAT(units_with("#ifdef SELF_TEST"), ElementsAre("rules.c", "main.c"));
  EXPECT_THAT(units_with("#if defined(SELF_TEST)"), ElementsAre("rules.c", "main.c"));
  EXPECT_THAT(units_with("#ifndef LIBRARY"), ElementsAre("rules.c"));
}

marking::Sources sources_of(const std::string& text) { return marking::Sources({{"a.c", text}}); }

TEST(Sources, AnAttemptTellsTheSidesApartAndCouldAnswerOrWalks) {
  const auto is_attempt = [](int function, const std::string& body) {
    const std::string text =
        formatted("int {}(GameBoard* b) {{ int n = 0; {} }}", marking::kFunctionNames.at(function), body);
    return marking::is_an_attempt(sources_of(text), {}, function);
  };
  EXPECT_FALSE(is_attempt(PROBE_CHECKSTATE, "int ok = 1; if (b->nRows > 0) ok = true; return ok;"));
  EXPECT_TRUE(is_attempt(PROBE_CHECKSTATE, "int ok = 1; if (b->nRows > 99) ok = 0; return ok;"));
  EXPECT_FALSE(is_attempt(PROBE_CAN_PLAY_AT, "if (b->state[0][0] == NONE) n++; return n * 0;"));
  EXPECT_FALSE(is_attempt(PROBE_CAN_PLAY_AT, "if (b->state[0][0] != b->player) return 0; while (0) {} return n;"));
  EXPECT_TRUE(is_attempt(PROBE_CAN_PLAY_AT, "while (n < 8) { if (b->state[n++][0] == b->player) break; } return 0;"));
}

TEST(Sources, AreCalledAsTheirOwnCallerDoes) {
  prepare_to_run_programs();
  const marking::Compiler compiler(SandboxMode::kOff, {});
  const marking::Sources sources = sources_of(
      "int readGameBoard(struct GameBoard* b) {}\nint canPlayAt(struct GameBoard* b, int x, int y, int side) {}\n"
      "int computeBestMove() { int turn; turn = board.player; canPlayAt(&board, col, row, turn); }");
  const marking::Interface interface = marking::interface_of(compiler, sources).value_or(marking::Interface());
  EXPECT_EQ(interface.names.board, "struct GameBoard");
  EXPECT_EQ(interface.signatures[PROBE_CAN_PLAY_AT].value_or(marking::Signature()).call({"&b", "r", "c"}, "b"),
            "canPlayAt(&b, c, r, (b.player))");
}

TEST(Sources, KeepStateOnlyInAStaticOrGlobalVariableThatTheFunctionsUse) {
  const auto keeps_state = [](const std::string& more) {
    return sources_of(
               "int checkstate() {} int canPlayAt() { f(); } int numReverseDirection() {} int numAllReverse() {}" +
               more)
        .may_keep_state();
  };
  EXPECT_FALSE(keeps_state("int unused; const int kSteps[] = {1}; static int f() { return kSteps[0]; }"));
  EXPECT_TRUE(keeps_state("int f() { static int calls; }"));
  EXPECT_TRUE(keeps_state("int other, calls; int f() { calls++; }"));
}

TEST(Sources, OnlyARecursionIsCutShort) {
  const marking::Sources sources =
      sources_of("int f() {}\nint g() { return g(); }\nint canPlayAt() { f(); g(); }\nint main() { main(); }");
  const std::vector<marking::Splice> hooks = marking::recursion_hooks(sources);
  ASSERT_EQ(hooks.size(), 1U);
  EXPECT_THAT(sources.spliced(hooks)[0].text, HasSubstr("int g() { int probe_descend"));
}

/// Everything that reads a function's tokens, short of compiling them.
void read_closely(const marking::Sources& sources, int function) {
  static_cast<void>(marking::is_an_attempt(sources, {}, function));
  for (const marking::Definition* one : sources.with_helpers(sources.function(function))) {
    for (const marking::Expression& expression : marking::expressions_in(*one)) {
      const std::vector<marking::Edit> edits = marking::edits_of(expression, sources, {}, false);
      EXPECT_NO_THROW(static_cast<void>(sources.spliced(marking::switch_for({&expression, 1}, edits))));
    }
  }
}

TEST(Sources, NoDamageStopsTheirReadersAndNoFixItMovesALine) {
  const std::string whole =
      "#define M(b) do { if (!(b)->nRows) return 0; } while (0)\nenum { false, true };\nint t[] = {1};\nint f(int);\n"
      "int canPlayAt(GameBoard* b, int r) {\n  M(b);\n  int n, k = t[r];\n  for (n = 0; n < k; n++)\n"
      "    switch (b->state[n][0]) { case BLACK: k = f(n); default: ; }\n  assert(k);\n  return k;\n}\n";
  const auto lines = [](const std::string& text) { return std::count(text.begin(), text.end(), '\n'); };
  for (unsigned round = 0; round < 300; ++round) {
    std::mt19937 random(round);
    const std::vector<marking::Token> tokens = marking::tokens_of(whole);
    std::string text = round == 0 ? "}" : "";
    for (const marking::Token& token :
         std::span(tokens).first(round % 4 == 1 ? random() % tokens.size() : tokens.size())) {
      text += token.starts_line ? '\n' : ' ';
      if (random() % 40 != 0) text += random() % 40 != 0 ? token.text : tokens[random() % tokens.size()].text;
    }
    const marking::Sources sources = sources_of(text);
    read_closely(sources, PROBE_CAN_PLAY_AT);
    const marking::Remark error{{"a.c", static_cast<int>(random() % 14)}, "", "", static_cast<int>(random() % 30)};
    for (const marking::FixIt& fix_it : marking::fix_its_for(sources, error)) {
      EXPECT_EQ(lines(sources.spliced(fix_it.splices)[0].text), lines(text)) << fix_it.what << '\n' << text;
    }
  }
}

}  // namespace
}  // namespace reversi::test
