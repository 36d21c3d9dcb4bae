// Moves and layout are judged apart.

#include "checker/judge/moves.h"

#include "checker/judge/layout.h"
#include "helpers/checking.h"

namespace reversi::test {
namespace {

const char* const kThreeBoards = "One\n3 1 B\n WB\n\nTwo\n1 1 B\n \n\nThree\n4 1 W\nWBB \n\n";
const std::string kFirstMove = "The best move for BLACK is (a, 1), which will reverse 1 opponent piece(s)";
const std::string kNoMove = "The best move for BLACK is (`, 0), which will reverse 0 opponent piece(s)";

struct Printed {
  const char* name;
  std::vector<Edit> edits;
  const char* moves;  ///< For each board, y if its move is right.
  const char* layout;
};

const Printed kPrinted[] = {
    {"Right", {}, "yyy", ""},
    {"WrongMove", {{"(a, 1)", "(c, 12)"}}, "-yy", ""},
    {"WrongCount", {{"reverse 2", "reverse -7"}}, "yy-", ""},
    {"CountOfAnUnsetVariable", {{"reverse 2", "reverse 1431655764"}}, "yy-", ""},
    {"MoveWhereThereIsNone", {{"(`, 0)", "(a, 1)"}}, "y-y", ""},
    {"Trace", {{kFirstMove, "best so far (c, 1) 5\n" + kFirstMove}}, "yyy", "the extra line 'best so far (c, 1) 5'"},
    {"TraceWithoutALineEnd", {{kFirstMove, "x=1 " + kFirstMove}}, "yyy", "prints 'x=1 The best"},
    {"RuledTrace", {{kFirstMove, "==============\n" + kFirstMove}}, "yyy", "the extra line '===="},
    {"Prompts", {{"One", "Board? One"}, {"Two", "Board? Two"}}, "yyy", "prints 'Board? One', expected 'One'"},
    {"WrongMoveAmidATrace", {{"(a, 1)", "(b, 1)"}, {"Two", "x\nTwo"}}, "-yy", "the extra line 'x'"},
    {"OwnWordsForNoMove", {{kNoMove, "Pass."}}, "yyy", "prints 'Pass.'"},
    {"OwnSquareForNoMove", {{"(`, 0)", "(a, 0)"}}, "yyy", "prints 'The best move for BLACK is (a, 0)"},
    {"PassWhereThereIsAMove", {{kFirstMove, "Pass."}}, "-yy", "prints 'Pass.'"},
    {"OtherWords", {{kFirstMove, "Best: A1 takes 1"}}, "yyy", "prints 'Best: A1"},
    {"OtherWordsAndAWrongCount", {{kFirstMove, "Best: A1 takes 2"}}, "-yy", "prints 'Best: A1"},
    {"NoTitles",
     {{"One\n", ""}, {"Two\n", ""}, {"Three\n", ""}, {kNoMove, "Pass."}},
     "yyy",
     "leaves out the line 'One'"},
    {"OneTitleGarbled", {{"Two", "Tw0"}}, "yyy", "prints 'Tw0', expected 'Two'"},
    {"Spacing", {{" 1| |W", "1| |W"}}, "yyy", "prints '1| |W|B|1', expected ' 1| |W|B|1'"},
    {"NoClosingLine", {{"*** END OF PROCESSING ***", ""}}, "yyy", "leaves out the line '*** END"},
};

class PrintedTest : public testing::TestWithParam<Printed> {};

TEST_P(PrintedTest, HasItsMovesAndItsLayout) {
  const std::string expected = oracle_output(kThreeBoards);
  const std::string printed = edited(expected, GetParam().edits);
  TextStream output(printed);
  TextStream answers(expected);
  TextStream answers_again(expected);
  checker::MoveWatcher watcher(output, answers);
  checker::Layout layout;
  for (checker::Comparison comparison(answers_again, watcher, {}); const auto pairing = comparison.next();) {
    layout.add(checker::layout_of(*pairing, {}));
  }
  std::string moves;
  for (std::size_t index = 0; index < 3; ++index) moves += watcher.is_right(index) ? 'y' : '-';
  EXPECT_EQ(moves, GetParam().moves);
  EXPECT_EQ(layout.verdict == checker::Verdict::kPass, GetParam().layout == std::string());
  EXPECT_THAT(layout.problem, testing::HasSubstr(GetParam().layout));
}

INSTANTIATE_TEST_SUITE_P(Moves, PrintedTest, testing::ValuesIn(kPrinted), row_name<Printed>);

}  // namespace
}  // namespace reversi::test
