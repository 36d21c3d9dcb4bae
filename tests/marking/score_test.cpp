// The pure steps: rubrics, scores, feedback and reports, on facts that are made up.

#include "checker/report/report.h"
#include "helpers/checking.h"
#include "marking/report/row.h"
#include "support/io/failure.h"

namespace reversi::test {
namespace {

using namespace marking;

using marking::Check;
using marking::CheckName;
using marking::Facts;
using marking::Mark;
using testing::HasSubstr;

/// Of a right solution, on 100 boards of which 70 have a move.
Facts perfect_facts() {
  Facts facts = marking::refused("");
  for (std::size_t index = 0; index < facts.functions.size(); ++index) {
    marking::FunctionFacts& function = facts.functions[index];
    function.state = marking::FunctionFacts::State::kWritten;
    function.beats_a_stub = true;
    for (const marking::CheckRow& row : marking::kChecks) {
      if (!row.concerns(static_cast<int>(index))) continue;
      for (const Mark mark : marking::kMarks) {
        const bool is_answer = row.takes != nullptr || (index == 0 && row.name != CheckName::kNull);
        if (mark == Mark::kCorrect ? is_answer : !row.invalid_calls.empty())
          function.checks.push_back({mark, row.name});
      }
    }
  }
  facts.program.verdict = checker::Verdict::kPass;
  facts.program.layout.was_seen = true;
  checker::InputResult& input = facts.program.inputs.emplace_back();
  input.name = "boards";
  input.boards = input.passed = 100;
  input.boards_with_move = input.found = 70;
  input.declined = 30;
  return facts;
}

void spoil(Facts& facts, std::size_t function, Mark mark, const std::string& name,
           Check::Outcome outcome = Check::Outcome::kFailed) {
  for (Check& check : facts.functions[function].checks) {
    if (check.mark != mark || marking::row_of(check.name).key != name) continue;
    check = {mark, check.name, outcome, name + " went wrong", "", {{{"a.c", mark == Mark::kCorrect ? 8 : 7}, "", ""}}};
  }
}

Facts without_null_check() {
  Facts facts = perfect_facts();
  for (const Mark mark : {Mark::kAsserts, Mark::kGraceful}) {
    spoil(facts, 0, mark, "null");
    spoil(facts, 1, mark, "null", Check::Outcome::kExcused);
  }
  return facts;
}

struct Scored {
  const char* name;
  void (*change)(Facts&);
  const char* rubric;
  double total;
};

const Scored kScored[] = {
    {"Perfect", [](Facts&) {}, "", 20},
    {"BonusOnTop", [](Facts& facts) { facts.bonus.earned = true; }, "points = 100", 105},
    {"WeightsAreScaled", [](Facts& facts) { facts.faults.emplace_back(); }, "program.memory = 21", 20 - 20 * 21 / 40.0},
    {"ThirdsStillAddUp", [](Facts&) {}, "points = 7\n[checkstate]\ncorrect = 3", 7},
    {"OneSlipIsChargedOnce", [](Facts& facts) { facts = without_null_check(); }, "", 20 - 2 / 3.0},
    {"AWaivedSlipIsFree", [](Facts& facts) { facts = without_null_check(); }, "waive = ['null']", 20},
    {"WrongAnywhereIsAtMostHalf", [](Facts& facts) { spoil(facts, 2, Mark::kCorrect, "gap"); }, "", 20 - 3.5 * 5 / 8},
    {"TheInstructorsFunctionIsFree", [](Facts& facts) { spoil(facts, 3, Mark::kCorrect, "run"); }, "", 20},
    {"ExcusesAloneEarnNothing",
     [](Facts& facts) {
       for (const char* name : {"null", "size", "player"})
         spoil(facts, 1, Mark::kAsserts, name, Check::Outcome::kExcused);
       spoil(facts, 1, Mark::kAsserts, "cell");
     },
     "", 18.5},
    {"AbortingOnEveryCallIsNoAssertion", [](Facts& facts) { facts.functions[1].always_aborts = true; }, "", 18.5},
    {"DecliningAloneEarnsNothing", [](Facts& facts) { facts.program.inputs[0].found = 0; }, "", 18},
    {"HalfTheMovesEarnAQuarter", [](Facts& facts) { facts.program.inputs[0].found = 35; }, "", 18.5},
    {"SpacingIsAThirdOfTheLayout", [](Facts& facts) { facts.program.layout.verdict = checker::Verdict::kWhitespace; },
     "", 20 - 1 / 3.0},
    {"WaivedTextIsFree", [](Facts& facts) { facts.program.layout.verdict = checker::Verdict::kWrong; },
     "waive = ['text']", 20},
    {"RepairsAreChargedOnce", [](Facts& facts) { facts.repairs.resize(3); }, "", 18},
    {"ARepairIsScaledLikeTheWeights", [](Facts& facts) { facts.repairs.resize(1); }, "points = 100", 90},
    {"EachDepartureCostsHalfARepair",
     [](Facts& facts) {
       facts.signatures.resize(2);
       facts.ndebug = {"a.c", 1};
     },
     "", 18},
    {"ARepairCostsNoMoreThanThereIs", [](Facts& facts) { facts.repairs.resize(1); }, "repair = 30", 0},
};

class ScoredTest : public testing::TestWithParam<Scored> {};

TEST_P(ScoredTest, HasItsTotalAndAReasonForEachLostPoint) {
  Facts facts = perfect_facts();
  GetParam().change(facts);
  const marking::Score score = marking::score(facts, marking::parse_rubric(GetParam().rubric, "rubric"));
  EXPECT_NEAR(score.total, GetParam().total, 0.011);
  double earned = 0;
  for (const marking::Part& part : score.parts()) earned += part.earned;
  EXPECT_NEAR(earned - score.deducted, score.total, 1e-9);
  double lost = 0;
  for (const marking::Advice& advice : marking::feedback(facts, score).advice) lost += advice.lost;
  EXPECT_NEAR(lost, score.out_of - score.total + score.bonus.earned, 1e-9);
}

INSTANTIATE_TEST_SUITE_P(Score, ScoredTest, testing::ValuesIn(kScored), row_name<Scored>);

TEST(Feedback, PutsTheDeepestCauseFirstAndEachMistakeOnce) {
  Facts facts = without_null_check();
  facts.program.layout = {checker::Verdict::kWrong, true, "a trace"};
  facts.program.inputs[0].found = 60;
  spoil(facts, 2, Mark::kCorrect, "gap");
  spoil(facts, 2, Mark::kCorrect, "edge");
  ProgramMistake& mistake = facts.mistakes.emplace_back();
  mistake.function = "numReverseDirection";
  mistake.spoils = kSpoilsMoves;
  mistake.fails_own_checks = true;
  facts.faults.push_back({{"a.c", 9}, "canPlayAt", "index -1"});
  std::vector<std::string> titles;
  for (const marking::Advice& advice : marking::feedback(facts, marking::score(facts, {})).advice)
    titles.push_back(advice.title);
  EXPECT_THAT(titles, testing::ElementsAre(
                          "there is a memory error in canPlayAt", "numReverseDirection gives wrong answers",
                          "checkstate does not handle a NULL board", "the output is not laid out as in test_out"));
}

TEST(Feedback, GivesEachCauseItsOwnCallAndOnlyTheLinesOfThatCall) {
  Facts facts = perfect_facts();
  spoil(facts, 2, Mark::kCorrect, "gap");
  Check first{Mark::kCorrect, CheckName::kGap, Check::Outcome::kFailed, "one call"};
  first.cause = {"skips-gaps", "jumps"};
  first.picture = {{"BW B"}, {0, 0}, {0, 1}};
  Check second = first;
  second.cause = {"player", "slips for White"};
  second.listing = "another call";
  second.seen_at = {"a.c", 30};
  facts.functions[2].causes = {first, second};
  const SourceResult result = assess(facts_from_json(facts_to_json(facts)).value(), {});
  const std::vector<Advice>& advice = result.feedback.advice;
  ASSERT_EQ(advice.size(), 2U);
  EXPECT_EQ(advice[0].topic() + ' ' + place_text(advice[0].place), "numReverseDirection jumps a.c:8");
  EXPECT_EQ(advice[1].cause + ' ' + place_text(advice[1].place), "player a.c:30");
  EXPECT_NEAR(advice[0].lost + advice[1].lost, 3.5 * 5 / 8, 0.011);
  EXPECT_THAT(result.text(facts.program, {}), HasSubstr("\n      0  1  2  3\n   0 [B] W  .  B\n"));
}

TEST(Reports, AllShowTheScore) {
  Facts facts = without_null_check();
  std::vector<checker::Row> rows{marking::row_of("a.c", facts, {})};
  EXPECT_THAT(checker::text_report(rows, 10, {}),
              testing::AllOf(testing::StartsWith("Fix next: checkstate does not handle a NULL board (a.c:7)\n"),
                             HasSubstr("score: 19.34 of 20\n")));
  const Fields json = parse_json(checker::json_report(rows));
  EXPECT_EQ(json.at("/results/0/score") + '/' + json.at("/results/0/out_of"), "19.34/20");
  EXPECT_EQ(json.at("/results/0/functions/checkstate/asserts"), "false");
  EXPECT_THAT(
      checker::csv_report(rows),
      testing::AllOf(HasSubstr("unchecked,checkstate_correct,checkstate_asserts,checkstate_graceful,canPlayAt_"),
                     HasSubstr("numAllReverse_graceful,bonus,problem,score,out_of\n"),
                     HasSubstr("a.c,wrong,100,100,0,1,0,0,1,1,1,1,1,1,1,1,1,0,"), testing::EndsWith(",19.34,20\n")));
  EXPECT_THAT(checker::junit_report(rows), testing::AllOf(HasSubstr("score 19.34 of 20"), HasSubstr("<skipped ")));
  const Fields graded = parse_json(checker::gradescope_report(rows, 20));
  EXPECT_EQ(graded.at("/score"), "19.34");
  EXPECT_EQ(graded.at("/tests/7/name"), "bonus");
  EXPECT_FALSE(graded.contains("/tests/7/status"));

  facts.program.inputs[0].unchecked = 42;
  rows.push_back(marking::row_of("b.c", facts, {}));
  EXPECT_THAT(checker::text_report(rows, 0, {}), testing::ContainsRegex("unchecked.*score.*\n.* 42 .* 19.34/20  b.c"));
}

TEST(Reports, GiveOnlyTheReasonWhenNothingCouldBeRun) {
  Facts unbuilt = marking::refused("");
  unbuilt.errors.push_back({{"a.c", 3}, "", "error: a typo"});
  unbuilt.program.problem = "a.c:3: error: a typo";
  for (const Facts& facts : {marking::refused("no file was handed in"), unbuilt}) {
    const std::vector<checker::Row> rows{marking::row_of("a.c", facts, {})};
    const std::string report = checker::gradescope_report(rows, 20);
    const Fields graded = parse_json(report);
    EXPECT_THAT(graded.at("/tests/0/output"), HasSubstr(facts.program.problem));
    EXPECT_EQ(graded.at("/tests/0/score") + '/' + graded.at("/tests/0/max_score"), "0/20");
    EXPECT_FALSE(graded.contains("/tests/1/name"));
    EXPECT_EQ(parse_json(checker::json_report(rows)).at("/results/0/score"), "null");
    EXPECT_THAT(checker::csv_report(rows), testing::EndsWith(",,20\n"));
    EXPECT_THAT(report, testing::Not(testing::ContainsRegex("checkstate|readGameBoard|boards")));
  }
}

TEST(Facts, SurviveAsJsonOfTheirOwnVersionOnly) {
  Facts facts = without_null_check();
  facts.files = {{"a.c", "int é;\n"}};
  facts.warnings.push_back({{"a.c", 1}, "main", "a warning"});
  facts.program.failing_board = {{" WB"}, true, {0, 0, 1}, checker::FailingBoard::Move{0, 2, 3}};
  const std::string text = marking::facts_to_json(facts);
  const std::optional<Facts> read = marking::facts_from_json(text);
  ASSERT_TRUE(read);
  EXPECT_EQ(read->files, facts.files);
  EXPECT_EQ(read->program.failing_board.value().given.value().flips, 3);
  EXPECT_EQ(assess(*read, {}).text(read->program, {}), assess(facts, {}).text(facts.program, {}));
  for (const std::string& bad : {text.substr(0, text.size() / 2), edited(text, {{"\"version\":4", "\"version\":3"}}),
                                 edited(text, {{"\"mark\":0", "\"mark\":9"}}), std::string("[]")}) {
    EXPECT_FALSE(marking::facts_from_json(bad));
  }
}

TEST(Rubric, NamesTheLineOfEachMistake) {
  const struct {
    const char* text;
    const char* message;
  } rows[] = {
      {"points = 20\npionts = 3", "r.toml:2: unknown key 'pionts'"},
      {"[canPlayAt]\n\ncorect = 1", "r.toml:3: unknown key 'corect'"},
      {"[program]\npoints = 1", "before the first table"},
      {"[numAllReverse]", "r.toml:1: unknown key"},
      {"waive = [\n'nul']", "r.toml:2: there is no check 'nul'"},
      {"waive = 'null'", "r.toml:1: waive must be a list"},
      {"points = '20'", "r.toml:1: points must be a number"},
      {"points = nan", "r.toml:1: points must be a number"},
      {"program.moves = -1", "r.toml:1: moves must be a number"},
      {"checkstate = 3", "r.toml:1: checkstate must be a table"},
      {"\npoints 20", "r.toml:2: "},
      {"program = {moves = 0, layout = 0, memory = 0}\ncheckstate = {correct = 0, asserts = 0, graceful = 0}\n"
       "canPlayAt = {correct = 0, asserts = 0, graceful = 0}\nnumReverseDirection = {correct = 0, asserts = 0, "
       "graceful = 0}",
       "every weight is 0"},
  };
  for (const auto& row : rows) {
    EXPECT_THAT([&] { static_cast<void>(marking::parse_rubric(row.text, "r.toml")); },
                testing::ThrowsMessage<Failure>(HasSubstr(row.message)));
  }
}

TEST(Rubric, IsPrintedAsItIsRead) {
  const std::string printed = run_reversi({"check", "--print-rubric"}).out;
  EXPECT_THAT(printed, HasSubstr("[numReverseDirection]\ncorrect = 3.5\nasserts = 1.5\n"));
  for (const std::string_view name : marking::kCheckNames) EXPECT_THAT(printed, HasSubstr(std::string(name)));
  const std::string own = edited(
      printed,
      {{"points = 20", "points = 12.5"}, {"waive = []", "waive = [\"null\", \"step\"]"}, {"moves = 2", "moves = 4"}});
  EXPECT_EQ(run_reversi({"check", "--print-rubric", "--rubric", "-"}, own).out, own);
  EXPECT_EQ(run_reversi({"check", "--print-rubric", "--rubric", "/dev/zero"}).exit_code, 2);
}

}  // namespace
}  // namespace reversi::test
