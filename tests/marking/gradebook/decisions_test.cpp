#include "marking/gradebook/decisions.h"

#include "marking/gradebook/classes.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::HasSubstr;

class Decisions : public testing::Test {
 protected:
  Decisions() {
    for (const auto& [name, id] : Files{{"Zoë A", "007"}, {"Sam", "1"}, {"Sam", "2"}, {"=Bo, Jr", "123456789012"}}) {
      enrol(name, id);
    }
  }

  void enrol(const std::string& name, const std::string& id) {
    gradebook::Member& member = all.members[id];
    member.key = id;
    intake::Student& student = member.hand_ins.emplace_back().student;
    student.name = name;
    student.id = id;
  }

  [[nodiscard]] gradebook::Decisions read(const std::string& text) const {
    return gradebook::read_decisions("d.csv", text, all);
  }

  [[nodiscard]] Decision decision_in(const std::string& text, const std::string& id) const {
    return read(text).by_key.at(id).decision;
  }

  const std::string headings = "student,id,adjust,score,reason,comment\n";
  gradebook::Class all;
  marking::Rubric& rubric = all.rubric;
};

TEST_F(Decisions, StartWithARowForEachStudent) {
  rubric.by_hand = {{"style", 3}};
  const std::string first = read("").text;
  EXPECT_EQ(first,
            "\xef\xbb\xbfstudent,id,adjust,score,reason,comment,style\r\n\"'=Bo, Jr\",123456789012,,,,,\r\n"
            "Sam,1,,,,,\r\nSam,2,,,,,\r\nZoë A,007,,,,,\r\n");
  EXPECT_EQ(read(first).text, first);
}

TEST_F(Decisions, AreReadAsASpreadsheetSavesThemAndOnlyAddedTo) {
  const std::string saved =
      "Week 3;;;;;;\r\nmine;Comment;ID;Student;Adjust;score;reason\r\n;;;;;;\r\n\r\n"
      "x;\"Good; \"\"very\"\"\r\nneat\";2,00;Sam;+1,5;;\r\n"
      ";;1,23457E+11;=Bo, Jr;;12;\r\n"
      "Total;;;;;;\r\n"
      ";;7;ZOE\u0308 A;\u22122;;late";
  EXPECT_EQ(read(saved).text, saved + "\r\n;;1;Sam;;;\r\n");
  EXPECT_EQ(read(saved + "\n;; 1 ;\"Sam\"").text, saved + "\n;; 1 ;\"Sam\"");
  EXPECT_EQ(decision_in(saved, "007").adjust, -2);
  EXPECT_EQ(decision_in(saved, "007").reason, "late");
  EXPECT_EQ(decision_in(saved, "1").adjust, std::nullopt);
  EXPECT_EQ(decision_in(saved, "2").adjust, 1.5);
  EXPECT_EQ(decision_in(saved, "2").comment, "Good; \"very\"\nneat");
  EXPECT_EQ(decision_in(saved, "123456789012").score, 12);
}

TEST_F(Decisions, ACommentFullOfOtherSeparatorsIsOneCell) {
  EXPECT_EQ(decision_in("student;id;adjust;score;reason;comment\nSam;1;-1,5;;;a, b, c, d, e, f, g\n", "1").comment,
            "a, b, c, d, e, f, g");
  EXPECT_EQ(decision_in(headings + "Sam,1,,,a; b; c; d; e; f; g\n", "1").reason, "a; b; c; d; e; f; g");
  EXPECT_EQ(
      decision_in("Reversi, week 3, group A;;;;;\nstudent;id;adjust;score;reason;comment\nSam;1;2;;;\n", "1").adjust,
      2);
}

TEST_F(Decisions, FindANameThatEndsInANoBreakSpace) {
  enrol("Zoë\u00a0", "");
  EXPECT_EQ(read(read("").text).text, read("").text);
}

TEST_F(Decisions, AMistakeNamesItsRow) {
  rubric.by_hand = {{"style", 3}};
  const std::pair<std::string, const char*> cases[] = {
      {headings + "\nSam,1,two,,,", "d.csv, row 3: adjust is 'two'"},
      {headings + "Sam,1,10%,,,", "row 2: adjust is '10%'"},
      {headings + "Sam,1,,185,,", "row 2: score is '185'; expected a number from 0 to 24"},
      {headings + "Sam,1,,nan,,", "row 2: score is 'nan'"},
      {headings + "Sam,1,1,15,,", "row 2: score replaces the total"},
      {headings + "Sam,1,,17,5,,", "row 2: there are more cells than headings"},
      {headings + "Sam,1,,,\"open,\nSam,2,1,,,", "row 2: a quotation mark"},
      {headings + "Sam,1,,,,tr\xe8s bien", "row 2: the text is not UTF-8"},
      {headings + "Nobody,9,1,,,", "row 2: the name 'Nobody' and the id '9'"},
      {headings + "Nobody,1,1,,,", "row 2: the name 'Nobody' and the id '1'"},
      {headings + "Zoë A,,1,,,", "row 2: the name 'Zoë A' and the id ''"},
      {headings + "Zoë A,1.2E+11,1,,,", "row 2: the name 'Zoë A' and the id '1.2E+11'"},
      {headings + ",007,1,,,", "row 2: the name '' and the id '007'"},
      {headings + "Sam,,1,,,", "row 2: the name 'Sam' and the id ''"},
      {headings + "Zoë A,1,1,,,", "row 2: the name 'Zoë A' and the id '1'"},
      {headings + "Sam,1,1,,,\nSam,1,,,,again", "row 3: row 2 has a decision"},
      {"style," + headings + "4,Sam,1,,,,", "row 2: style is '4'; expected a number from 0 to 3"},
      {"score," + headings, "row 1: two columns are headed 'score'"},
      {"student,id,adjustment,score,reason,comment\n", "row 1: no column is headed 'adjust'"},
      {"PK\x03\x04", "must be saved as CSV"},
  };
  for (const auto& one : cases) {
    SCOPED_TRACE(one.first);
    EXPECT_THAT([&] { std::ignore = read(one.first); }, testing::ThrowsMessage<Failure>(HasSubstr(one.second)));
  }
}

TEST(Grade, FollowsTheMarkersLastWord) {
  constexpr auto kNone = std::nullopt;
  const struct {
    const char* name;
    bool is_measured;
    std::optional<double> adjust, score, style, total;
  } rows[] = {
      {"PartByHandAdds", true, kNone, kNone, 2, 17.1}, {"AdjustAdds", true, -0.2, kNone, 0, 14.9},
      {"NeverBelowZero", true, -20, kNone, 1, 0},      {"WaitsForAPartByHand", true, 1, kNone, kNone, kNone},
      {"ScoreNeedsNoPart", true, kNone, 7, kNone, 7},  {"UnmeasuredIsNotZero", false, 1, kNone, 3, kNone},
      {"ScoreNeedsNoMeasure", false, kNone, 0, 3, 0},
  };
  const marking::Rubric rubric = marking::parse_rubric("[by_hand]\nstyle = 3", "r");
  for (const auto& row : rows) {
    marking::Score score;
    score.total = 15.1;
    score.is_measured = row.is_measured;
    const marking::Grade grade = marking::grade(score, rubric, {row.adjust, row.score, "", "", {row.style}});
    EXPECT_EQ(grade.total, row.total) << row.name;
    EXPECT_EQ(grade.out_of, 23) << row.name;
  }
}

TEST(Grade, PartsByHandAndRepairsComeFromTheRubric) {
  const marking::Rubric rubric = marking::parse_rubric(
      marking::rubric_text(marking::parse_rubric("repair = 0.5\n[by_hand]\n'code style' = 2.5", "r")), "r");
  EXPECT_EQ(rubric.repair, 0.5);
  ASSERT_EQ(rubric.by_hand.size(), 1U);
  EXPECT_EQ(rubric.by_hand[0].name, "code style");
  EXPECT_EQ(rubric.by_hand[0].out_of, 2.5);
  for (const std::string key : {"Score", "points", "'=1'", "''"}) {
    SCOPED_TRACE(key);
    EXPECT_THAT([&] { std::ignore = marking::parse_rubric("[by_hand]\n" + key + " = 1", "r"); },
                testing::ThrowsMessage<Failure>(HasSubstr("r:2: ")));
  }
}

}  // namespace
}  // namespace reversi::test
