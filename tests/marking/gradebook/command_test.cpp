// `reversi mark` as a marker runs it. Compiling is slow, so most submissions here fail to build.

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "helpers/confinement.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "marking/gradebook/classes.h"
#include "marking/intake/zip.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MarkCommand : public testing::Test {
 protected:
  [[nodiscard]] Outcome mark(const Arguments& more = {}, const Arguments& variables = {}) const {
    Arguments arguments{"env"};
    arguments.insert(arguments.end(), variables.begin(), variables.end());
    arguments.insert(arguments.end(), {program_path(), "mark", submissions, "--out", out});
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run(arguments);
  }

  [[nodiscard]] std::string written(const std::string& name) const { return read_file(out + '/' + name); }

  const TempDir folder;
  std::string submissions = folder.path("class");
  std::string out = folder.path("marks");
};

TEST_F(MarkCommand, MarksACanvasZipAndRescoresIt) {
  const std::string own_zip = zipped({{"work/REVERSI.C", plain_solution("count++;", "count += 2;")}});
  submissions = folder.write(
      "submissions.zip",
      zipped({{"studenta_LATE_11_500_reversi-2.c", plain_solution("#define LINE_MAX 512", "#include \"reversi.h\"")},
              {"studenta_LATE_11_501_reversi-1.h", "#define LINE_MAX 512\n"},
              {"studentb_12_502_work.zip", own_zip},
              {"studentc_13_503_report.pdf", ""},
              {"whose.txt", ""}}));
  const Outcome first = mark();
  ASSERT_EQ(first.exit_code, 0) << first.err;
  EXPECT_THAT(first.out, AllOf(HasSubstr("Marked 3 students from Canvas."), HasSubstr("whose.txt")));
  EXPECT_THAT(written("grades.csv"), AllOf(HasSubstr("\r\nstudenta,11,20,2,1,1,2.5,1.5,1.5,3.5,1.5,1.5,2,1,1,0,yes,"),
                                           HasSubstr("\r\nstudentc,13,"), HasSubstr("report.pdf")));
  const std::string page = written("students/studentb-12.html");
  EXPECT_THAT(page, AllOf(HasSubstr("Fix this next"), HasSubstr("<svg"), HasSubstr("class=\"fault\""),
                          HasSubstr("count += 2;")));
  EXPECT_THAT(page, AllOf(HasSubstr(", on a board of "), HasSubstr("GameBoard board = {")));
  EXPECT_THAT(page + written("students/studentb-12.txt"),
              AllOf(Not(HasSubstr("studenta")), Not(HasSubstr("studentc")), Not(HasSubstr(folder.path()))));
  EXPECT_THAT(written("index.html"), AllOf(HasSubstr("href=\"students/studentb-12.html\""), HasSubstr("whose.txt")));

  const Outcome second = mark({"--rubric", folder.write("rubric.toml", "points = 100\n")});
  EXPECT_THAT(second.out, HasSubstr("(2 unchanged since the last run)"));
  EXPECT_THAT(written("grades.csv"), HasSubstr("\r\nstudenta,11,100,10,5,5,"));
}

TEST_F(MarkCommand, ASecondRunMarksOnlyWhatChangedAndSparesAnEdit) {
  out = folder.path("class/marks");
  for (const char* name : {"class/a.c", "class/b.c", "class/c.c"}) folder.write(name, "#error broken");
  ASSERT_EQ(mark().exit_code, 0);
  const std::string page = written("students/a.html");
  folder.write("class/b.c", "#error broken otherwise");
  folder.write("class/marks/.reversi-mark/facts/c.jsonl", written(".reversi-mark/facts/c.jsonl").substr(0, 100));
  folder.write("class/marks/grades.csv", "edited");

  const Outcome second = mark();
  EXPECT_EQ(second.exit_code, 0);
  EXPECT_THAT(second.out, AllOf(HasSubstr("Marked 3 students (1 unchanged"), HasSubstr("marks/grades.new.csv")));
  EXPECT_THAT(second.err, HasSubstr("grades.csv was edited"));
  EXPECT_EQ(written("grades.csv"), "edited");
  EXPECT_EQ(written("students/a.html"), page);
  EXPECT_THAT(written("students/b.html"), HasSubstr("#error broken otherwise"));
}

TEST_F(MarkCommand, ALateStudentJoinsTheClassAndNoOneLeavesUnasked) {
  folder.write("class/zed_1_5_r.c", "#error broken \xe9\r\"");
  folder.write("class/émile_2_6_r.c", "#error broken");
  ASSERT_EQ(mark({"--rubric", folder.write("r.toml", "points = 50")}).exit_code, 0);
  const std::string page = written("students/zed-1.html");
  const std::string decisions = written("decisions.csv");
  submissions = folder.write("late/fay_LATE_3_7_r.c", "#error broken");
  EXPECT_THAT(mark().out, HasSubstr("Marked 3 students from Canvas (2 unchanged"));
  EXPECT_EQ(written("students/zed-1.html"), page);
  EXPECT_EQ(written("decisions.csv"), decisions + "fay,3,,,,\r\n");
  EXPECT_THAT(written("grades.csv"), testing::ContainsRegex("\némile,2,.*\nfay,3,.*\nzed,1,"));
  EXPECT_THAT(mark({"--replace-class"}).err, HasSubstr("dropped zed-1"));
  EXPECT_FALSE(std::filesystem::exists(out + "/students/zed-1.html"));
  EXPECT_EQ(written("replaced/zed-1/r.c"), "#error broken \xe9\r\"");
}

TEST_F(MarkCommand, DecisionsReachEveryOutputAndABadOneChangesNothing) {
  folder.write("class/Al Ash_101_assignsubmission_file_/r.c", "#error broken");
  folder.write("class/Al Ash_101_assignsubmission_file_/README.txt", "I claim the bonus");
  folder.write("class/Bo Birch_102_assignsubmission_file_/r.pdf", "");
  const std::string headings = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)\n";
  const std::string sheet =
      folder.write("e.csv", headings + "Participant 101,Al Ash,,,46.00,-\nParticipant 102,Bo Birch,,,46.00,-\n");
  EXPECT_THAT(mark({"--gradebook", sheet, "--rubric", folder.write("r.toml", "by_hand.style = 3")}).out,
              HasSubstr("until you mark style"));
  EXPECT_EQ(written("upload.csv"), "Identifier,Grade,Last modified (grade)\n");

  const std::string decisions =
      "student,id,adjust,score,reason,comment,style\nAl Ash,101,,11.5,Seen in the lab,Well done,2\n";
  folder.write("marks/decisions.csv", decisions);
  const Outcome again = run_reversi({"mark", "--out", out});
  EXPECT_THAT(again.out, AllOf(HasSubstr("(1 unchanged"), HasSubstr("repair the work:\n  Bo Birch: ")));
  EXPECT_THAT(written("grades.csv"), AllOf(HasSubstr("\nAl Ash,101,11.5,"), HasSubstr("\nBo Birch,102,,")));
  EXPECT_EQ(written("upload.csv"), "Identifier,Grade,Last modified (grade)\nParticipant 101,23,-\n");
  const std::string page = written("students/Al-Ash-101.html");
  EXPECT_THAT(page, AllOf(HasSubstr("<b>11.5</b> out of 23"), HasSubstr("Seen in the lab"), HasSubstr("Well done"),
                          HasSubstr("I claim the bonus")));
  EXPECT_THAT(written("students/Al-Ash-101.txt"), HasSubstr("\nscore: 11.5 of 23\nreason: Seen in the lab\n"));
  EXPECT_THAT(written("index.html"), AllOf(HasSubstr("Score set to 11.5"), HasSubstr("href=\"upload.csv\"")));
  EXPECT_EQ(written("sources/Al-Ash-101/README.txt"), "I claim the bonus");
  EXPECT_THAT(intake::files_in_zip(out + "/feedback.zip"),
              testing::ElementsAre(testing::FieldsAre("Al Ash_101_assignsubmission_file_/feedback.html", page, false)));

  folder.write("marks/decisions.csv", decisions + "Bo Birch,102,x,,,,\n");
  folder.write("class/Cy Cedar_103_assignsubmission_file_/r.c", "#error broken");
  const std::string list = written(".reversi-mark/class");
  const Outcome refused = mark();
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("decisions.csv, row 3: adjust is 'x'"));
  EXPECT_EQ(written(".reversi-mark/class"), list);
  EXPECT_FALSE(std::filesystem::exists(out + "/sources/Cy-Cedar-103"));
}

TEST_F(MarkCommand, AMoodleTeamsPageNeverGoesToTheParticipantWithItsNumber) {
  folder.write("class/Al Ash_101_assignsubmission_file/r.pdf", "");
  folder.write("class/Owls_102_assignsubmission_file/r.pdf", "");
  folder.write("marks/decisions.csv", "student,id,adjust,score,reason,comment\nAl Ash,101,,1,,\nOwls,102,,2,,\n");
  ASSERT_EQ(mark().exit_code, 0);
  EXPECT_THAT(mark({"--accept", "all"}).out,
              testing::AllOf(HasSubstr("Give Moodle's worksheet"), testing::Not(HasSubstr("Hand out"))));
  EXPECT_FALSE(std::filesystem::exists(out + "/feedback.zip"));
  const std::string sheet =
      folder.write("e.csv", "a,b,c,d,e,f\nParticipant 101,Al Ash,,,20,-\nParticipant 102,Bo Birch,,,20,-\n");
  EXPECT_THAT(mark({"--gradebook", sheet}).out, HasSubstr("no such name:\n  " + out + "/students/Owls-102.html\n"));
  EXPECT_THAT(intake::files_in_zip(out + "/feedback.zip"),
              testing::ElementsAre(testing::Field(&intake::FileToZip::name, HasSubstr("Al Ash_101_"))));
  folder.write("marks/decisions.csv", "student,id,adjust,score,reason,comment\n");
  EXPECT_THAT(mark().out, HasSubstr("Owls: the row had score 2, and now has nothing"));
}

TEST_F(MarkCommand, DecisionsAloneNeedNoCompiler) {
  folder.write("class/a.c", "#error broken");
  folder.write("class/b.c", "#error broken");
  const auto compiler_is = [this](const std::string& script) {
    std::filesystem::permissions(folder.write("cc", "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
  };
  const auto again = [this] { return mark({"--sandbox", "off"}, {"CC=" + folder.path("cc")}); };
  compiler_is(R"(exec cc "$@")");
  ASSERT_EQ(again().exit_code, 0);
  compiler_is("exit 1");
  folder.write("marks/decisions.csv", "student,id,adjust,score,reason,comment\na,,,5,,\n");
  EXPECT_THAT(again().out, HasSubstr("(2 unchanged"));
  EXPECT_THAT(written("grades.csv"), HasSubstr("\na,,5,"));

  folder.write("class/b.c", "#error otherwise");
  EXPECT_THAT(again().err, HasSubstr("cannot compile"));
  EXPECT_EQ(written("sources/b/b.c"), "#error broken");

  // Another version of the compiler marks everyone anew, once anyone has to be compiled.
  folder.write("class/b.c", "#error broken");
  folder.write("marks/sources/b/b.c", "#error edited");
  compiler_is(R"([ "$1" != -dM ] || echo '#define __VERSION__ new'; exec cc "$@")");
  EXPECT_THAT(again().out, HasSubstr("Marked 2 students."));
}

TEST_F(MarkCommand, TheMarkersEditsAreMarkedAndOutliveNewWork) {
  const std::string middle(100, '\n');
  folder.write("class/a/r.c", "#error first\n" + middle);
  folder.write("class/a/old.c", "unwanted\n");
  folder.write("class/b/r.c", "#error broken");
  ASSERT_EQ(mark().exit_code, 0);
  const std::string edited = "\xef\xbb\xbf#error edited\n" + middle + "int far;\n";  // As Notepad saves it.
  folder.write("marks/sources/a/r.c", edited);
  std::filesystem::remove(out + "/sources/a/old.c");
  EXPECT_THAT(mark().out, HasSubstr("(1 unchanged"));
  EXPECT_THAT(written("students/a.html"), AllOf(HasSubstr("-#error first\n+#error edited"), HasSubstr("+int far;"),
                                                HasSubstr("old.c was deleted"), HasSubstr("<code>#error edited")));

  folder.write("marks/decisions.csv", "student,id,adjust,score,reason,comment\na,,,5,,\n");
  const std::string late = folder.write("late/a.c", "#error second\n");
  EXPECT_THAT(run_reversi({"mark", late, "--out", out}).out, HasSubstr("was about other work:\n  a: score 5"));
  EXPECT_EQ(written("replaced/a/r.c"), edited);
  EXPECT_EQ(written("sources/a/a.c"), "#error second\n");
  EXPECT_THAT(written("grades.csv"), HasSubstr("\na,,5,"));
  EXPECT_THAT(run_reversi({"mark", "--out", out, "--undo"}).out,
              HasSubstr("late/a.c:\n  a has the earlier work again"));
  EXPECT_EQ(written("sources/a/r.c"), edited);
}

TEST_F(MarkCommand, AnEmptyFileIsCalledEmptyAndTheTimeoutIsRemembered) {
  folder.write("class/a/reversi.c", "\n");
  folder.write("class/b/reversi.c", "#error broken");
  EXPECT_THAT(mark().out, HasSubstr("  a: reversi.c is empty\n"));
  EXPECT_THAT(mark({"--timeout", "20"}).out, Not(HasSubstr("unchanged")));
  EXPECT_THAT(mark().out, HasSubstr("(2 unchanged"));
}

TEST_F(MarkCommand, ListsTellNamesakesApartAndGiveEveryDoubt) {
  for (const char* name : {"class/a_1_5_r.pdf", "class/a_2_6_r.pdf", "class/b_3_7_r.c", "class/b_3_8_r.rar"}) {
    folder.write(name, "#error broken");
  }
  EXPECT_THAT(mark().out, AllOf(HasSubstr("  a (1): "), HasSubstr("  a (2): "), HasSubstr("  b: it does not build\n"),
                                HasSubstr("  b: a file was left out: r.rar")));
  EXPECT_THAT(written("index.html"), HasSubstr(">a (2)</a>"));
}

TEST_F(MarkCommand, OutIsNeverAStudentsFolder) {
  folder.write("class/a/r.c", "#error broken");
  folder.write("class/b/r.c", "#error broken");
  out = folder.path("class/a");
  const Outcome outcome = mark();
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("holds r.c, which would not be marked"));
  EXPECT_FALSE(std::filesystem::exists(out + "/grades.csv"));
}

TEST_F(MarkCommand, AnInterruptedRunGoesOn) {
  folder.write("class/a.c", "#error broken");
  folder.write("class/b.c", "#error broken otherwise");
  // The compiler that would build the second submission interrupts the run, once.
  const std::string compiler = folder.write("cc", R"sh(#!/bin/sh
    here=${0%/*}
    if [ -e "$here/marks/.reversi-mark/facts/a.jsonl" ] && mkdir "$here/once"; then kill -TERM "$(cat "$here/pid")"; sleep 60; fi
    exec cc "$@")sh");
  std::filesystem::permissions(compiler, std::filesystem::perms::owner_all);
  const Arguments command{
      "sh", "-c", R"(echo $$ > "$0/pid"; CC=$0/cc exec "$1" mark "$0/class" --out "$0/marks" --jobs 1 --sandbox off)",
      folder.path(), program_path()};
  const Outcome first = run(command);
  EXPECT_EQ(first.exit_code, 128 + SIGTERM);
  EXPECT_THAT(first.err, HasSubstr("the same command goes on"));
  EXPECT_THAT(run(command).out, HasSubstr("Marked 2 students (1 unchanged"));
}

TEST_F(MarkCommand, ASubmissionCannotIncludeAnother) {
  const std::string other = folder.write("class/a.c", "#error the secret of a\n");
  folder.write("class/b.c", "#include \"" + other + "\"\n");
  if (!can_confine()) GTEST_SKIP() << "this needs Landlock and libseccomp";
  EXPECT_EQ(mark().exit_code, 0);
  EXPECT_THAT(written("students/a.txt"), HasSubstr("secret"));
  EXPECT_THAT(written("students/b.txt") + written("students/b.html"), Not(HasSubstr("secret")));
}

TEST_F(MarkCommand, WrongUsageSaysWhatToDo) {
  const std::string text = folder.write("class/notes.txt", "");
  const std::pair<Arguments, const char*> cases[] = {
      {{"mark"}, "name the submissions"},
      {{"mark", submissions}, "--out marks"},
      {{"mark", folder.path("absent"), "--out", out}, "No such file"},
      {{"mark", submissions, "--out", out}, "found no student's work"},
      {{"mark", submissions, "--out", submissions}, "must not be the submissions"},
      {{"mark", submissions, "--out", out, "--undo"}, "--undo"},
      {{"mark", "--out", out, "--undo"}, "has no students yet"},
      {{"mark", text, "--out", out}, "zip"},
      {{"mark", folder.write("class.tar.gz", ""), "--out", out}, "unpack it"},
      {{"mark", folder.write("a/r.c", ""), folder.write("b/r.c", ""), "--out", out}, "two submissions are called r.c"},
  };
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_FALSE(std::filesystem::exists(out));
}

}  // namespace
}  // namespace reversi::test
