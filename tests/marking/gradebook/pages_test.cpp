#include "marking/gradebook/pages/pages.h"

#include <gmock/gmock.h>

#include "marking/gradebook/pages/board_picture.h"
#include "marking/gradebook/pages/statistics.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

gradebook::StudentResult student_result_of(const std::string& name, double total,
                                           std::vector<std::string> mistakes = {}) {
  gradebook::StudentResult result;
  result.name = name;
  result.score = marking::score(marking::refused("none"), {});
  result.score.total = total;
  result.score.is_measured = true;
  result.grade = marking::grade(result.score, {}, {});
  result.mistakes = std::move(mistakes);
  result.page = "students/" + name + ".html";
  return result;
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

TEST(Grades, OpenInExcelWithoutAFormula) {
  gradebook::Gradebook book;
  book.students = {student_result_of("=1+1", 17.5), student_result_of("Étudiant, \"B\"", 0)};
  book.students[0].id = "@7";
  book.students[0].late = true;
  book.students[0].score.moves.earned = 1.25;
  book.students[1].problem = "-x";
  EXPECT_EQ(gradebook::grades_csv(book),
            "\xef\xbb\xbfstudent,id,score,checkstate_correct,checkstate_asserts,checkstate_graceful,canPlayAt_correct,"
            "canPlayAt_asserts,canPlayAt_graceful,numReverseDirection_correct,numReverseDirection_asserts,"
            "numReverseDirection_graceful,moves,layout,memory,bonus,late,problem\r\n"
            "'=1+1,'@7,17.5,0,0,0,0,0,0,0,0,0,1.25,0,0,0,yes,\r\n"
            "\"Étudiant, \"\"B\"\"\",,0,0,0,0,0,0,0,0,0,0,0,0,0,0,,'-x\r\n");
}

TEST(Spread, LeavesOutOnlyThoseWithoutATotal) {
  std::vector students{student_result_of("a", 21), student_result_of("b", 6), student_result_of("c", 5.99),
                       student_result_of("d", 18), student_result_of("e", 0)};
  students.back().grade.total.reset();
  const gradebook::Spread spread = gradebook::spread_of(students);
  EXPECT_EQ(spread.median, 12);
  EXPECT_EQ(spread.mean, 12.75);
  EXPECT_EQ(spread.lowest, 5.99);
  EXPECT_THAT(spread.tenths, testing::ElementsAre(0, 0, 1, 1, 0, 0, 0, 0, 0, 2));
}

TEST(Mistakes, CountEachStudentOnceAndComeCommonestFirst) {
  const std::vector students{student_result_of("a", 1, {"rare", "rare", "usual"}),
                             student_result_of("b", 1, {"usual"})};
  const std::vector<gradebook::Group> mistakes = gradebook::groups_by(students, &gradebook::StudentResult::mistakes);
  ASSERT_EQ(mistakes.size(), 2U);
  EXPECT_EQ(mistakes[0].title, "usual");
  EXPECT_THAT(mistakes[1].members, testing::ElementsAre(students.data()));
}

TEST(LookGroups, HaveOneEntryAndOneCommandForEachKind) {
  std::vector<gradebook::StudentResult> students(12);
  for (gradebook::StudentResult& student : students) student.looks = {{"common", ""}};
  students[0].key = "Zoë's";
  students[0].looks.push_back({"rare", "seen"});
  students[1].looks.push_back({"unmarked", "", gradebook::Look::Remedy::kGivePoints});
  const auto groups = gradebook::look_groups(students);
  EXPECT_EQ(joined(groups, "|", [](const auto& group) { return group.kind + ':' + group.accept; }),
            R"(common:all|rare:'Zoë'\''s'|unmarked:)");
}

TEST(Pages, KeepUsersTextAsText) {
  const std::string text = "<zap a=\"&\">{}\x1b";
  gradebook::Marked marked;
  marked.result = student_result_of(text, 3, {text});
  marked.result.id = marked.result.problem = text;
  marked.result.key = text;
  marked.result.looks = {{text, text}};
  marked.feedback.notes = marked.about_files = {text};
  marked.result.decision.reason = marked.result.decision.comment = marked.sources.edits = marked.feedback.repair = text;
  marked.result.grade.terms = {{text, text}};
  marked.result.score.bonus.why = text;
  marked.sources.work.readme = {text, text};
  marked.files = {{text, text}};
  marking::Advice& advice = marked.feedback.advice.emplace_back();
  advice.title = advice.text = advice.listing = text;
  advice.board.emplace().rows = {"<z"};
  advice.input = "<z input";
  advice.place = {text, 1};
  gradebook::Gradebook book{intake::Platform::kNone, {marked.result}, {}, {text}, {{text, text, {text}}}, text};
  book.real_out = text;
  for (const std::string& page : {gradebook::student_page(marked), gradebook::class_page(book)}) {
    EXPECT_THAT(page, AllOf(HasSubstr("&lt;zap a=&quot;&amp;&quot;&gt;{}\\x1b"), Not(HasSubstr("<z")),
                            Not(HasSubstr("\x1b")), Not(HasSubstr("http:")), Not(HasSubstr("https:"))));
  }
  EXPECT_THAT(gradebook::class_page(book), HasSubstr("href=\"students/%3Czap%20a%3D%22%26%22%3E%7B%7D%1B.html\""));
}

TEST(Pages, MarkTheLineThatTheCompilerMeans) {
  gradebook::Marked marked;
  marked.result = student_result_of("a", 3);
  marked.files = {{"r.c", "1\r\n2\r3\n4\n5\n6\nseven\n8"}};
  marked.feedback.remarks = {{{"r.c", 7}, "", "look here"}, {{"r.c", 99}, "", "past the end"}};
  EXPECT_THAT(
      gradebook::student_text(marked),
      testing::EndsWith("r.c\n     4 | 4\n     5 | 5\n     6 | 6\n>    7 | seven\n       ^ look here\n     8 | 8\n"));
  EXPECT_THAT(gradebook::student_page(marked),
              HasSubstr("class=\"fault\" id=\"line-0-7\"><code>seven</code></div>\n<p class=\"remark\">look here</p>"));
}

TEST(Pages, ClaimNoLineThatIsNotKnown) {
  gradebook::Marked marked;
  marked.result = student_result_of("a", 3);
  marked.files = {{"r.c", "int f();\n"}};
  marked.feedback.advice.emplace_back().place = {"r.c", 0};
  EXPECT_THAT(gradebook::student_page(marked), AllOf(Not(HasSubstr("class=\"fault\"")), Not(HasSubstr("#line-"))));
}

TEST(Pages, ShowTheWholeFunctionWhereNoLineIsKnownAndDrawItsCall) {
  gradebook::Marked marked;
  marked.result = student_result_of("a", 3);
  marked.files = {{"r.c", "int f() {\n2\n3\n4\n5\n6\n}\n8\n"}};
  marking::Advice& advice = marked.feedback.advice.emplace_back();
  advice.function = {"r.c", 1};
  advice.last_line = 7;
  advice.picture = {{"B", "W"}, {0, 0}, {1, 0}};
  EXPECT_THAT(gradebook::student_text(marked), AllOf(HasSubstr(">    1 | int f"), testing::EndsWith("7 | }\n")));
  EXPECT_THAT(gradebook::student_page(marked), HasSubstr("translate(15 15) rotate(90)"));
}

TEST(Pages, LeaveTheCodeOfEveryEntryUnfoldedWithItsHelpers) {
  gradebook::Marked marked;
  marked.result = student_result_of("a", 3);
  const std::string gap(9, '\n');
  marked.files = {{"r.c", "int helper() {}" + gap + "int unused() {}" + gap + "int f() { helper(); }" + gap +
                              "int g() {\n" + gap + "last(); }" + gap}};
  marked.feedback.advice.resize(2);
  marked.feedback.advice[0].function = {"r.c", 19};
  marked.feedback.advice[1].place = {"r.c", 28};
  EXPECT_THAT(gradebook::student_text(marked),
              AllOf(HasSubstr("int helper"), HasSubstr("last();"), Not(HasSubstr("int unused"))));
  EXPECT_THAT(gradebook::student_page(marked),
              AllOf(Not(HasSubstr("<details open")), Not(HasSubstr("details-content"))));
  // A mistake without a place could be anywhere.
  marked.feedback.advice.emplace_back();
  EXPECT_THAT(gradebook::student_page(marked), AllOf(HasSubstr("<details open"), Not(HasSubstr("<details>"))));
}

TEST(Pages, ExplainOnlyTheMarksThatAreDrawn) {
  const auto drawn = [](const checker::FailingBoard& board) {
    return gradebook::html_document("", gradebook::board_pictures(board), false);
  };
  EXPECT_THAT(drawn({{" "}, false, {}, {}}), Not(HasSubstr("A ring")));
  EXPECT_THAT(drawn({{" "}, false, {}, {{0, 0, 1}}}), HasSubstr("A ring marks the move."));
  EXPECT_THAT(drawn({{" WB"}, false, {0, 0, 1}, {}}), HasSubstr("A ring marks the move, and a dot"));
}

TEST(Pages, DoNotCallWorkFaultlessThatTheMarkerRepaired) {
  gradebook::Marked marked;
  marked.result = student_result_of("a", 20);
  marked.sources.edits = "+;";
  const std::string page = gradebook::student_page(marked);
  EXPECT_THAT(page, AllOf(HasSubstr("Nothing else to fix"), Not(HasSubstr("Nothing to fix"))));
  EXPECT_LT(page.find("What the marker changed"), page.find("Nothing else to fix"));
}

TEST(Pages, GiveEachMistakeItsOwnBoardAndSayWhatCost) {
  gradebook::Marked marked;
  marked.result = student_result_of("a", 3);
  marked.result.score.bonus.why = "it reads 0 rows";
  marked.about_files = {"a file was left out"};
  marked.feedback.advice.resize(2);
  marked.feedback.advice[1].board = {{" WB"}, false, {0, 0, 1}, {}};
  const std::string page = gradebook::student_page(marked);
  EXPECT_GT(page.find("<svg"), page.find("<article class=\"card later\""));
  EXPECT_LT(page.rfind("</svg>"), page.rfind("</article>"));
  EXPECT_THAT(page, AllOf(HasSubstr("it reads 0 rows"),
                          HasSubstr("About your files</h2>\n<ul class=\"card notes\">\n<li>A file was left out")));
}

TEST(Pages, GiveNoNumberForAMarkThatWasNotMeasured) {
  gradebook::Marked marked;
  marked.result = student_result_of("a", 7.77);
  marked.result.score.is_measured = false;
  marked.result.grade = marking::grade(marked.result.score, {}, {});
  marked.text = "score: 7.77 of 20\n";
  gradebook::Gradebook book;
  book.students = {marked.result};
  EXPECT_THAT(gradebook::grades_csv(book), testing::EndsWith("\r\na,,,,,,,,,,,,,,,,,\r\n"));
  EXPECT_THAT(gradebook::student_page(marked), AllOf(HasSubstr("No total yet"), Not(HasSubstr("Nothing to fix"))));
  EXPECT_THAT(gradebook::student_page(marked) + gradebook::student_text(marked) + gradebook::class_page(book) +
                  gradebook::class_summary(book, 0, ""),
              Not(HasSubstr("7.77")));
}

TEST(Pages, DrawBothMovesAndWhatTheyReallyReverse) {
  checker::FailingBoard board{{" WWB", "  W "}, false, {0, 0, 2}, {{1, 3, 1}}};
  const auto drawn = [&board] { return gradebook::html_document("", gradebook::board_pictures(board), false); };
  EXPECT_THAT(drawn(), AllOf(HasSubstr("The best move for Black</b> a1, which reverses 2"),
                             HasSubstr("d2, said to reverse 1; it reverses 0")));
  EXPECT_EQ(occurrences(drawn(), "class=\"white\""), 6U);
  EXPECT_EQ(occurrences(drawn(), "class=\"move\""), 2U);
  EXPECT_EQ(occurrences(drawn(), "class=\"reversed\""), 2U);
  board.given = {2'000'000'000, -7, 1};
  EXPECT_THAT(drawn(), HasSubstr("not on the board"));
  EXPECT_EQ(occurrences(drawn(), "class=\"move\""), 1U);
}

}  // namespace
}  // namespace reversi::test
