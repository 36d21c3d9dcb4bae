// Explains the answers of wrong functions that are written here, apart from the tables. Nothing is compiled or run.

#include "checker/boards/suite.h"
#include "helpers/checking.h"
#include "marking/diagnosis/explain.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

/// A call as a student's code sees it. `ray` holds the cells that follow: 'o' for the opponent, 'p' for the player.
struct Asked {
  Asked(const ValidCall& valid_call, Direction way)
      : size(valid_call.position->board.size()),
        from(valid_call.from),
        step(way),
        is_white(valid_call.position->mover == Cell::kWhite),
        right(valid_call.right),
        source(&valid_call) {
    for (Square at = from + step; step != Direction{} && size.contains(at); at = at + step) {
      const Cell cell = valid_call.position->board.at(at);
      ray += cell == Cell::kEmpty ? '.' : cell == valid_call.position->mover ? 'p' : 'o';
    }
  }

  [[nodiscard]] int leading() const { return static_cast<int>(std::min(ray.find_first_not_of('o'), ray.size())); }
  [[nodiscard]] int opponents_before(std::size_t end) const {
    return end == std::string::npos ? 0 : static_cast<int>(std::count(ray.data(), ray.data() + end, 'o'));
  }
  [[nodiscard]] bool is_empty() const { return source->position->board.at(from) == Cell::kEmpty; }
  [[nodiscard]] int neighbours(bool (*counts)(const Asked&)) const {
    return static_cast<int>(std::count_if(kDirections.begin(), kDirections.end(), [&](Direction way) {
      const Asked one(*source, way);
      return one.leading() > 0 && counts(one);
    }));
  }

  Size size;
  Square from;
  Direction step;
  bool is_white;
  int right;
  const ValidCall* source;
  std::string ray;
};

bool always(const Asked&) { return true; }

struct WrongFunction {
  const char* name;
  int function;
  int (*answer)(const Asked&);
  const char* causes;
  const char* words = "";
};

constexpr int kLook = PROBE_CAN_PLAY_AT;
constexpr int kWalk = PROBE_NUM_REVERSE_DIRECTION;

const WrongFunction kWrongFunctions[] = {
    {"Right", kWalk, [](const Asked& call) { return call.right; }, ""},
    {"Unclosed", kWalk, [](const Asked& call) { return call.leading(); }, "unclosed-run"},
    {"OverGapsOnceBegun", kWalk,
     [](const Asked& call) { return call.leading() > 0 ? call.opponents_before(call.ray.find('p')) : 0; },
     "skips-gaps"},
    {"ToTheFarthestOwnDisc", kWalk, [](const Asked& call) { return call.opponents_before(call.ray.rfind('p')); },
     "skips-gaps past-own-disc"},
    {"OnlyOneDisc", kWalk, [](const Asked& call) { return call.ray.starts_with("op") ? 1 : 0; }, "long-run",
     "than one"},
    {"Doubled", kWalk, [](const Asked& call) { return 2 * call.right; }, ""},
    {"NeverUpwards", kWalk, [](const Asked& call) { return call.step.rows < 0 ? 0 : call.right; }, "direction",
     "only when the run lies higher up"},
    {"UnclosedInOneDirection", kWalk,
     [](const Asked& call) {
       return call.step == Direction{1, 1} ? call.leading() : call.right;
     },
     "unclosed-run", "closes, but only when the run lies below and to the right"},
    {"UnclosedForBlack", kWalk, [](const Asked& call) { return call.is_white ? call.right : call.leading(); },
     "unclosed-run", "but only when Black is to move"},
    {"NothingForWhite", kWalk, [](const Asked& call) { return call.is_white ? 0 : call.right; }, "player"},
    {"OneLoopStopsShortOfTheEdge", kWalk,
     [](const Asked& call) {
       return call.step == Direction{0, -1} && call.right + 1 == call.from.column ? 0 : call.right;
     },
     "direction", "only when the run lies straight to the left"},
    {"RecursionAddsToItsFailure", kWalk,
     [](const Asked& call) { return call.right > 0 ? call.right : std::max(call.leading() - 1, 0); }, "unclosed-run",
     "all but one disc"},
    {"UnclosedAndNothingForWhite", kWalk, [](const Asked& call) { return call.is_white ? 0 : call.leading(); },
     "unclosed-run player", "goes wrong when White"},
    {"NothingForBlackOrLeftwards", kWalk,
     [](const Asked& call) { return !call.is_white || call.step.columns < 0 ? 0 : call.right; }, "player direction"},
    {"AbortsAtTheEdge", kWalk,
     [](const Asked& call) { return call.leading() == std::ssize(call.ray) ? Answer::kAborted : call.right; }, "border",
     "aborts only when the walk reaches the edge"},
    {"WrongOnEveryFifthCell", kWalk,
     [](const Asked& call) { return (call.from.row + 2 * call.from.column) % 5 == 0 ? 0 : call.right; }, ""},
    {"UnclosedButForRunsOfThree", kWalk,
     [](const Asked& call) { return call.leading() == 3 ? call.right : call.leading(); }, "no-capture"},
    {"WrongOnAFewLargeBoards", kWalk, [](const Asked& call) { return call.size.rows == 17 ? 0 : call.right; }, ""},
    {"NeedsTwo", kLook, [](const Asked& call) -> int { return call.is_empty() && call.neighbours(always) > 1; },
     "several-opponents"},
    {"NeedsAnOddNumber", kLook, [](const Asked& call) { return call.is_empty() ? call.neighbours(always) % 2 : 0; },
     ""},
    {"OccupiedAndNoDiagonals", kLook,
     [](const Asked& call) -> int {
       return call.neighbours([](const Asked& one) { return one.step.rows * one.step.columns == 0; }) > 0;
     },
     "occupied-cell direction", "on a diagonal"},
    {"BlindToTheLastRow", kLook,
     [](const Asked& call) -> int {
       return call.is_empty() &&
              call.neighbours([](const Asked& one) { return one.from.row + one.step.rows < one.size.rows - 1; }) > 0;
     },
     "border", "the last row"},
    {"NoSingleRow", PROBE_CHECKSTATE,
     [](const Asked& call) -> int { return call.size.rows > 1 && call.size.columns > 1; }, "board-size",
     "a single row or column"},
};

class WrongFunctionTest : public testing::TestWithParam<WrongFunction> {};

TEST_P(WrongFunctionTest, GetsItsCausesAndNoOthers) {
  static const std::vector<Sweep> kSweeps = sweeps_over(checker::built_in_suite());
  const WrongFunction& wrong = GetParam();
  std::vector<Answer> answers;
  for (const Sweep& sweep : kSweeps) {
    if (sweep.function != wrong.function) continue;
    for (const ValidCall& valid_call : sweep.calls)
      answers.push_back({&sweep, &valid_call, wrong.answer({valid_call, valid_call.step})});
  }
  const std::vector<Explanation> found = explain(wrong.function, answers);
  const std::string words = joined(found, "; ", [](const Explanation& one) { return one.cause.words; });
  EXPECT_EQ(joined(found, " ", [](const Explanation& one) { return one.cause.name; }), wrong.causes) << words;
  EXPECT_THAT(words, testing::HasSubstr(wrong.words));
  for (const Explanation& one : found) EXPECT_TRUE(one.witness.is_wrong());
}

INSTANTIATE_TEST_SUITE_P(Causes, WrongFunctionTest, testing::ValuesIn(kWrongFunctions), row_name<WrongFunction>);

}  // namespace
}  // namespace reversi::test
