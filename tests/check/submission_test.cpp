// Reads submissions as they come, without compiling them.

#include "check/checking.h"
#include "io/format.h"
#include "marking/build/sources.h"

namespace reversi::test {
namespace {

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
  const auto summary = [](const check::Definition& one) {
    return formatted("{}{}{}({}) {}-{}", one.is_static ? "static " : "", one.is_void ? "void " : "", one.name,
                     joined(one.parameters, ",", [](const check::Variable& parameter) { return parameter.name->text; }),
                     one.whole.front().line, one.whole.back().line);
  };
  const std::string_view text = GetParam().text;
  const auto is_other = [](const check::Definition& one) { return one.kind != check::Definition::Kind::kFunction; };
  for (std::size_t length = 0; length <= text.size(); ++length) {
    check::Outline outline = check::outline_of(text.substr(0, length));
    std::erase_if(outline.definitions, is_other);
    for (const check::Definition& one : outline.definitions) {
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
  const std::vector<check::SourceFile> files{{"a_skeleton.c", program + "  "},
                                             {"helper.c", "static int own() {}"},
                                             {"mine.c", program + "\n#include \"part.c\""},
                                             {"old/mine.c", program},
                                             {"part.c", "int part() {}"},
                                             {"test.c", "int main() {}"}};
  const check::Sources sources(files);
  EXPECT_THAT(sources.units(), ElementsAre("mine.c", "helper.c"));
  EXPECT_THAT(sources.left_out(), testing::UnorderedElementsAre("a_skeleton.c", "old/mine.c", "test.c"));
  EXPECT_EQ(sources.rival(), "old/mine.c");
  EXPECT_EQ(sources.function_at({"part.c", 1}), "part");
}

TEST(Sources, AMainForASelfTestIsNoSecondMain) {
  const auto units_with = [](const std::string& condition) {
    const std::vector<check::SourceFile> files{
        {"main.c", "int main() {}"}, {"rules.c", "int canPlayAt() {}\n" + condition + "\nint main() {}\n#endif"}};
    return check::Sources(files).units();
  };
  EXPECT_THAT(units_with("#ifdef SELF_TEST"), ElementsAre("rules.c", "main.c"));
  EXPECT_THAT(units_with("#if defined(SELF_TEST)"), ElementsAre("rules.c", "main.c"));
  EXPECT_THAT(units_with("#ifndef LIBRARY"), ElementsAre("rules.c"));
}

}  // namespace
}  // namespace reversi::test
