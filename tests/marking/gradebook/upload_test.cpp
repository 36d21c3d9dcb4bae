#include "marking/gradebook/upload/upload.h"

#include "marking/gradebook/classes.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using gradebook::GradesUpload;
using intake::Platform;
using testing::AllOf;
using testing::HasSubstr;

gradebook::Standing graded(Platform platform, const char* name, const char* id, std::optional<double> total) {
  gradebook::Standing standing;
  standing.platform = platform;
  standing.name = name;
  standing.id = id;
  standing.grade.total = total;
  standing.grade.out_of = 20;
  return standing;
}

std::string said_of(const GradesUpload::Filled& filled) {
  return filled.step.text + '\n' + joined(filled.step.remarks, "\n");
}

std::string canvas_text(const char* first, const char* second) {
  return formatted(
      "\xef\xbb\xbfStudent,ID,Section,Quiz (2024) (1),Reversi (2),Final Score (Fall 2024)\n"
      ",,,,Manual Posting,\n    Points Possible,,,10.00,40.00,(read only)\n"
      "\"Ash, Al\",11,\"A\",EX,{},9.00\n\"Birch, Bo\",12,A,,EX,\n\"Cedar, Cy\",13,A,,31.00,\n"
      "\"Dale, Di\",14,A,,5.00,\n\"Elm, Éva\",15,A,,{},",
      first, second);
}

TEST(Upload, CanvasGetsOneColumnScaledAndEveryOtherByteAsItWas) {
  const std::vector students{
      graded(Platform::kCanvas, "ashal", "11", 21), graded(Platform::kCanvas, "birchbo", "12", 10),
      graded(Platform::kCanvas, "cedarcy", "13", std::nullopt), graded(Platform::kNone, "Eva Elm", "", 8.33),
      graded(Platform::kCanvas, "firflo", "16", 1)};
  const auto filled = GradesUpload("e.csv", canvas_text("", "3.00"), "reversi").fill(students);
  EXPECT_EQ(filled.text, canvas_text("42", "16.66"));
  EXPECT_THAT(said_of(filled),
              AllOf(HasSubstr("2 grades in 'Reversi (2)', scaled from 20 points to 40"), HasSubstr("Birch, Bo (EX)"),
                    HasSubstr("without a total, and left as exported: Cedar, Cy"),
                    HasSubstr("export only, and left as exported: Dale, Di"), HasSubstr("is replaced: Elm, Éva (3.00)"),
                    HasSubstr("not in the export: firflo")));
}

TEST(Upload, CanvasMayHaveTwoNamesSemicolonsAndDecimalCommas) {
  const std::string start =
      "LastName;FirstName;ID;Section;Aufgabe (7)\r\n    Points Possible;;;;1.000,00\r\nAsh;Al;11;A;";
  EXPECT_EQ(GradesUpload("e.csv", start + "\r\n", "").fill({graded(Platform::kCanvas, "ashal", "11", 17.25)}).text,
            start + "862,5\r\n");
}

TEST(Upload, CanvasIdsOutlastASpreadsheet) {
  const auto sheet = [](const char* grade) {
    return formatted("Student,ID,Reversi (7)\nAsh,501.0,{0}\nBirch,\"502,00\",{0}\nCedar,\"5,000\",\n", grade);
  };
  const std::vector students{graded(Platform::kCanvas, "a", "501", 9), graded(Platform::kCanvas, "b", "502", 9),
                             graded(Platform::kCanvas, "z", "5", 9)};
  const auto filled = GradesUpload("e.csv", sheet(""), "").fill(students);
  EXPECT_EQ(filled.text, sheet("9"));
  EXPECT_THAT(filled.step.text, HasSubstr("out of 20, as the export gives no maximum"));
}

TEST(Upload, AColumnInDoubtIsAskedFor) {
  const auto refuses = [](const std::string& text, const char* column, const char* message) {
    EXPECT_THAT([&] { std::ignore = GradesUpload("e.csv", text, column); },
                testing::ThrowsMessage<Failure>(testing::EndsWith(message)));
  };
  refuses(canvas_text("", ""), "", "--column:\n  Quiz (2024) (1)\n  Reversi (2)");
  refuses(canvas_text("", ""), "Section", "--column:\n  Quiz (2024) (1)\n  Reversi (2)");
  refuses("student,id,score\na,1,2\n", "", "nor Moodle's grading worksheet");
  refuses("Username,R Points Grade,End-of-Line Indicator\n#a,,#\n", "", "with First Name and Last Name");
  EXPECT_EQ(GradesUpload("e.csv", canvas_text("", ""), "", "Reversi (2)").heading(), "Reversi (2)");
}

TEST(Upload, MoodleIsReadInAnyLanguageCappedAndHeldToTheNames) {
  const auto worksheet = [](const char* first, const char* second) {
    return formatted(
        "ID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,Änderbar,\"Zuletzt geändert\",Kommentar\n"
        "Teilnehmer/in101,\"Al Ash\",ok,{},\"10,00\",Ja,-,\"Gut,\nso\"\nTeilnehmer/in102,\"Bo "
        "Birch\",ok,{},\"10,00\",Ja,-,\n"
        "Teilnehmer/in103,\"Cy Cedar\",ok,,\"10,00\",Ja,-,\n",
        first, second);
  };
  const std::vector students{graded(Platform::kMoodle, "Al Ash", "101", 21),
                             graded(Platform::kMoodle, "Team 1-Bo Birch", "102", 15),
                             graded(Platform::kMoodle, "Team 2", "103", 9)};
  const auto filled = GradesUpload("e.csv", worksheet("", ""), "").fill(students);
  EXPECT_EQ(filled.text, worksheet("10", "\"7,5\""));
  EXPECT_THAT(said_of(filled),
              AllOf(HasSubstr("would be skipped: Al Ash"), HasSubstr("another name for the number: Team 2")));
  EXPECT_THAT(filled.confirmed, testing::ElementsAre(students.data(), &students[1]));
}

TEST(Upload, BrightspaceNeverGuessesBetweenNamesakes) {
  const auto sheet = [](const char* grade) {
    return formatted(
        "Username,Last Name,First Name,R Points Grade <Numeric MaxPoints:100 Weight:5>,End-of-Line Indicator\r\n"
        "#a,Ash,Al,{},#\r\n#b,Birch,Bo,,#\r\n#b2,Birch,Bo,,#\r\n#c,Cedar,Cy,,#\r\n",
        grade);
  };
  const Platform platform = Platform::kBrightspace;
  const auto filled = GradesUpload("e.csv", sheet(""), "")
                          .fill({graded(platform, "Al Ash", "1", 19), graded(platform, "Bo Birch", "2", 5),
                                 graded(platform, "Cy Cedar", "3", 6), graded(platform, "Cy Cedar", "4", 7)});
  EXPECT_EQ(filled.text, sheet("95"));
  EXPECT_THAT(said_of(filled),
              AllOf(HasSubstr("several have the name: Bo Birch"), HasSubstr("could be meant: Cy Cedar")));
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
      {Platform::kCanvas, {"ash_11_5_notes.pdf"}, 1, ""},
      {Platform::kCanvas, {"ash_11_6_r.c"}, std::nullopt, ""},
      {Platform::kMoodle, {}, 1, "Al 7 Ash_11_assignsubmission_file_/feedback.html: page"},
      {Platform::kBrightspace, {}, 1, ""},
  };
  for (const auto& row : rows) {
    gradebook::Standing student = graded(row.platform, "Al_7/Ash", "11", row.total);
    student.uploads = row.uploads;
    const auto file = gradebook::feedback_file(student, "page", "text");
    EXPECT_EQ(file ? file->name + ": " + file->bytes : "", row.file);
  }
}

}  // namespace
}  // namespace reversi::test
