#include "marking/gradebook/upload/upload.h"

#include "marking/gradebook/classes.h"
#include "marking/gradebook/importers.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using gradebook::GradesUpload;
using intake::Platform;
using testing::AllOf;
using testing::HasSubstr;

gradebook::StudentResult graded(Platform platform, const char* name, const char* id, std::optional<double> total) {
  gradebook::StudentResult result;
  result.platform = platform;
  result.name = name;
  result.id = id;
  result.grade.total = total;
  result.grade.out_of = 20;
  return result;
}

std::string said_of(const GradesUpload::Filled& filled) {
  return filled.step.text + '\n' + joined(filled.step.remarks, "\n");
}

constexpr const char* kCanvasExport =
    "\xef\xbb\xbfStudent,ID,SIS Login ID,Section,Quiz (2024) (1),Reversi (2),Final Score (Fall 2024)\n"
    ",,,,,Manual Posting,\n    Points Possible,,,,10.00,40.00,(read only)\n"
    "\"Ash, Al\",11,a,\"A\",EX,,9.00\n\"Birch, Bo\",12,b,A,,EX,\n\"Cedar, Cy\",13,c,A,,31.00,\n"
    "\"Dale, Di\",14,d,A,,5.00,\n\"Elm, Éva\",15,e,A,,3.00,\n\"Gum, Gil\",17,g,A,,,";

TEST(Upload, CanvasTakesOurGradesAndKeepsAllThatIsNewerThanTheExport) {
  const std::vector students{
      graded(Platform::kCanvas, "team_1", "11", 21), graded(Platform::kCanvas, "birchbo", "12", 10),
      graded(Platform::kCanvas, "cedarcy", "13", std::nullopt), graded(Platform::kNone, "Eva Elm", "", 8.33),
      graded(Platform::kCanvas, "firflo", "16", 1)};
  const auto filled = GradesUpload("e.csv", kCanvasExport, "reversi").fill(students);
  const Cells quiz{{"11", "7"}, {"15", "8"}};
  const Cells maxima{{"1", "12"}, {"2", "40"}};
  Canvas canvas{{{"1", quiz}, {"2", {{"12", "EX"}, {"13", "33"}, {"14", "6"}}}}, maxima, {{"11", "17"}}};
  canvas.import(filled.text);
  EXPECT_EQ(canvas.grades["2"],
            (Cells{{"11", "42"}, {"12", "EX"}, {"13", "33"}, {"14", "6"}, {"15", "16.66"}, {"17", "42"}}));
  EXPECT_EQ(canvas.grades["1"], quiz);
  EXPECT_EQ(canvas.maxima, maxima);
  EXPECT_THAT(
      said_of(filled),
      AllOf(HasSubstr("2 grades in 'Reversi (2)', scaled from 20 points to 40"), HasSubstr("in words: Birch, Bo"),
            HasSubstr("no total: Cedar, Cy"), HasSubstr("export only: Dale, Di; Gum, Gil"),
            HasSubstr("is replaced: Elm, Éva (3.00)"), HasSubstr("not in the export: firflo")));

  // The whole export would do the harm that this is to prevent.
  canvas.import(kCanvasExport);
  EXPECT_EQ(canvas.grades["2"]["17"], "");
}

TEST(Upload, CanvasMayHaveTwoNamesSemicolonsAndDecimalCommas) {
  const std::string headings = "LastName;FirstName;ID;Section;Aufgabe (7)\r\n";
  const GradesUpload upload("e.csv", headings + "    Points Possible;;;;1.000,00\r\nAsh;Al;11;A;\r\n", "");
  EXPECT_EQ(upload.fill({graded(Platform::kCanvas, "ashal", "11", 17.25)}).text, headings + "Ash;Al;11;A;862,5\r\n");
}

TEST(Upload, CanvasIdsOutlastASpreadsheet) {
  const std::vector students{graded(Platform::kCanvas, "a", "501", 9), graded(Platform::kCanvas, "b", "502", 9),
                             graded(Platform::kCanvas, "z", "5", 9)};
  const auto filled =
      GradesUpload("e.csv", "Student,ID,Reversi (7)\nAsh,501.0,\nBirch,\"502,00\",\nCedar,\"5,000\",\n", "")
          .fill(students);
  EXPECT_EQ(filled.text, "Student,ID,Section,Reversi (7)\nAsh,501.0,,9\nBirch,\"502,00\",,9\n");
  EXPECT_THAT(filled.step.text, HasSubstr("out of 20, as the export gives no maximum"));
}

TEST(Upload, AnExportThatASpreadsheetChangedGetsTheFormThatItsImporterNeeds) {
  const struct {
    const char* name;
    Platform platform;
    const char* exported;
    const char* upload;
  } rows[] = {
      {"CanvasWithTabs", Platform::kCanvas, "Student\tID\tSection\tR (7)\nAsh, Al\t1\tA\t\n",
       "Student,ID,Section,R (7)\n\"Ash, Al\",1,A,9.5\n"},
      {"CanvasWithoutSection", Platform::kCanvas, "Student,ID,SIS Login ID,R (7)\nAl,1,a,\n",
       "Student,ID,Section,R (7)\nAl,1,,9.5\n"},
      {"CanvasWithoutTheLogin", Platform::kCanvas, "Student,ID,SIS User ID,Section,R (7)\nAl,1,7,A,\n",
       "Student,ID,Section,R (7)\nAl,1,A,9.5\n"},
      {"MoodleWithSemicolons", Platform::kMoodle, "a;b;c;d;e;f\nP 1;Al;;20,00;Ja;-\n", "a,c,f\nP 1,\"9,5\",-\n"},
      {"MoodleWithCommentsLikeDates", Platform::kMoodle,
       "ID,Name,Note,Max,Offen,Abgabe,Bewertet,Kommentar\nP 1,Al,,20,Ja,9.10.2026 21:26,-,-\n",
       "ID,Note,Bewertet\nP 1,9.5,-\n"},
      {"BrightspaceWithTabs", Platform::kBrightspace,
       "Username\tFirst Name\tLast Name\tR Points Grade\tEnd-of-Line Indicator\n#a\tAl\t\t\t#\n",
       "Username,R Points Grade,End-of-Line Indicator\n#a,9.5,#\n"},
  };
  for (const auto& row : rows)
    EXPECT_EQ(GradesUpload("e.csv", row.exported, "").fill({graded(row.platform, "Al", "1", 9.5)}).text, row.upload)
        << row.name;
}

TEST(Upload, MoodlesZerosAreListedToEnterByHand) {
  const GradesUpload upload("e.csv", "a,b,c,d,e,f\nP 1,Al,,20,Yes,-\nP 2,Bo,,20,Yes,-\n", "");
  EXPECT_THAT(
      upload.fill({graded(Platform::kMoodle, "Al", "1", 0), graded(Platform::kMoodle, "Bo", "2", 0.5)}).step.remarks,
      testing::Contains("enter these by hand, since the newest Moodle skips a grade of 0: Al"));
}

TEST(Upload, AColumnInDoubtIsAskedFor) {
  const auto refuses = [](const std::string& text, const char* column, const char* message) {
    EXPECT_THAT([&] { std::ignore = GradesUpload("e.csv", text, column); },
                testing::ThrowsMessage<Failure>(testing::EndsWith(message)));
  };
  refuses(kCanvasExport, "", "--column:\n  Quiz (2024) (1)\n  Reversi (2)");
  refuses(kCanvasExport, "Section", "--column:\n  Quiz (2024) (1)\n  Reversi (2)");
  refuses("student,id,score\na,1,2\n", "", "nor Moodle's grading worksheet");
  refuses("Username,R Points Grade,End-of-Line Indicator\n#a,,#\n", "", "with First Name and Last Name");
  refuses("First Name,Last Name,R Points Grade,End-of-Line Indicator\na,b,,#\n", "", "with OrgDefinedId or Username");
  refuses("a,b,c,d,e,f\nParticipant 1,Al,,,20,Yes\n", "", "'Last modified (grade)'");
  refuses("a,b,c,d,e,Last modified (submission)\nParticipant 1,Al,,20,Yes,-\n", "", "'Last modified (grade)'");
  EXPECT_EQ(GradesUpload("e.csv", kCanvasExport, "", "Reversi (2)").heading(), "Reversi (2)");
}

TEST(Upload, MoodleTakesEveryGradeThatWeCountInAnyLanguage) {
  const auto row = [](int number, const char* name, const char* may_change, const char* graded_on) {
    return formatted("Teilnehmer/in{},{},ok,,\"10,00\",{},\"9. Oktober 2026, 21:26\",{},\"Gut,\nso\"\n", number, name,
                     may_change, graded_on);
  };
  const std::string worksheet =
      "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung),Kommentar\n" +
      row(101, "Al A/P Ash", "Ja", "-") + row(102, "Bo Birch", "Ja", "10. Oktober 2026 08:00") +
      row(103, "Cy Cedar", "Ja", "-") + row(104, "Di Dale", "Nein", "-") + row(105, "", "Ja", "-");
  const std::vector students{
      graded(Platform::kMoodle, "Al AP Ash", "101", 21), graded(Platform::kMoodle, "Team 1-Bo Birch", "102", 15),
      graded(Platform::kMoodle, "Team 2", "103", 9), graded(Platform::kMoodle, "Di Dale", "104", 9),
      graded(Platform::kMoodle, "Teilnehmerin", "105", 4)};
  const auto filled = GradesUpload("e.csv", worksheet, "").fill(students);
  Moodle moodle{
      {"ID", "Bewertung", "Geändert (Bewertung)", "Kommentar"},
      "Teilnehmer/in",
      10,
      {{"101", {"", "newer"}}, {"102", {"3", "", false, true}}, {"103", {}}, {"104", {"", "", true}}, {"105", {}}}};
  EXPECT_EQ(Moodle(moodle).import(filled.text, false), 2);
  EXPECT_EQ(moodle.import(filled.text, true), 3);
  EXPECT_THAT(said_of(filled), AllOf(HasSubstr("It has 3 grades"), HasSubstr("tick 'Allow updating"),
                                     HasSubstr("would be skipped: Al A/P Ash"), HasSubstr("cannot be changed: Di Dale"),
                                     HasSubstr("another name for the number: Team 2")));
  EXPECT_EQ(joined(moodle.participants, "|", [](const auto& one) { return one.second.grade + one.second.comment; }),
            "10newer|7.5|||2");
  EXPECT_FALSE(filled.confirmed.contains(&students[2]));
}

TEST(Upload, MoodlesLocksInAnUnknownLanguageAreNotPassedOver) {
  const GradesUpload upload("e.csv", "a,b,c,d,e,f,g\nP 1,Al,,,20,Ndiyo,-\nP 2,Bo,,,20,Hapana,-\n", "");
  EXPECT_THAT(said_of(upload.fill({graded(Platform::kMoodle, "Al", "1", 9)})),
              HasSubstr("skip those whose 'f' says no"));
}

TEST(Upload, BrightspaceGetsNoNamesAndNoGuessBetweenNamesakes) {
  const std::string sheet =
      "Username,Last Name,First Name,Q Points Grade,R Points Grade <Numeric MaxPoints:100 Weight:5>,End-of-Line "
      "Indicator\r\n"
      "#a,Ash,Al,1,,#\r\n#b,Birch,Bo,1,,#\r\n#b2,Birch,Bo,1,,#\r\n#c,Cedar,Cy,1,,#\r\n";
  const Platform platform = Platform::kBrightspace;
  const auto filled = GradesUpload("e.csv", sheet, "R")
                          .fill({graded(platform, "Al Ash", "1", 21), graded(platform, "Bo Birch", "2", 5),
                                 graded(platform, "Cy Cedar", "3", 6), graded(platform, "Cy Cedar", "4", 7)});
  Brightspace brightspace{{{"Q", {{"a", "2"}}}, {"R", {{"b", "50"}}}}};
  brightspace.import(filled.text);
  EXPECT_EQ(brightspace.grades["Q"], (Cells{{"a", "2"}}));
  EXPECT_EQ(brightspace.grades["R"], (Cells{{"a", "105"}, {"b", "50"}}));
  EXPECT_THAT(said_of(filled), AllOf(HasSubstr("several have the name: Bo Birch"),
                                     HasSubstr("could be meant: Cy Cedar"), HasSubstr("Can Exceed: Al Ash")));
}

TEST(Upload, FeedbackIsNamedSoThatThePlatformFindsItsOwner) {
  const struct {
    Platform platform;
    std::vector<std::string> uploads;
    std::optional<double> total;
    const char* file;
  } rows[] = {
      {Platform::kCanvas, {"ash_LATE_11_5_notes.pdf", "ash_LATE_11_6_r-1.c"}, 1, "ash_LATE_11_6_r-1.c: text"},
      {Platform::kCanvas, {"team_3_11_6_r.c"}, 1, "group_11_6_r.c: text"},
      {Platform::kCanvas, {"ash_11_6_linked.c"}, 1, "ash_11_6_your-linked.c: text"},
      {Platform::kCanvas, {"ash11_question_11_6_r.c"}, 1, ""},
      {Platform::kCanvas, {"ash_11_5_notes.pdf"}, 1, ""},
      {Platform::kCanvas, {"ash_11_6_r.c"}, std::nullopt, ""},
      {Platform::kMoodle, {}, 1, "Al 7 Ash_11_assignsubmission_file_/feedback.html: page"},
      {Platform::kBrightspace, {}, 1, ""},
  };
  for (const auto& row : rows) {
    SCOPED_TRACE(formatted("{}: {}", intake::platform_name(row.platform), joined(row.uploads, ", ")));
    gradebook::StudentResult student = graded(row.platform, "Al_7/Ash", "11", row.total);
    student.uploads = row.uploads;
    const auto file = gradebook::feedback_file(student, "page", "text");
    EXPECT_EQ(file ? file->name + ": " + file->bytes : "", row.file);
  }
}

}  // namespace
}  // namespace reversi::test
