// `reversi mark` as a marker runs it. Compiling is slow, so most submissions here fail to build.

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "gradebook/classes.h"
#include "intake/zip.h"
#include "io/files.h"
#include "support/confinement.h"
#include "support/paths.h"
#include "support/process.h"

namespace reversi::test {
namespace {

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
                                           HasSubstr("\r\nstudentc,13,0,"), HasSubstr("report.pdf")));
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
  for (const char* name : {"class/a.c", "class/b.c", "class/c.c", "class/d.c"}) folder.write(name, "broken");
  ASSERT_EQ(mark().exit_code, 0);
  const std::string page = written("students/a.html");
  folder.write("class/b.c", "broken otherwise");
  folder.write("class/marks/.reversi-mark/facts/c.jsonl", written(".reversi-mark/facts/c.jsonl").substr(0, 100));
  std::filesystem::remove(folder.path("class/d.c"));
  folder.write("class/marks/grades.csv", "edited");

  const Outcome second = mark();
  EXPECT_EQ(second.exit_code, 0);
  EXPECT_THAT(second.out, AllOf(HasSubstr("Marked 3 students (1 unchanged"), HasSubstr("marks/grades.new.csv")));
  EXPECT_THAT(second.err,
              AllOf(HasSubstr("grades.csv was edited"), HasSubstr("removed the row and pages of 1 student ")));
  EXPECT_EQ(written("grades.csv"), "edited");
  EXPECT_EQ(written("students/a.html"), page);
  EXPECT_THAT(written("students/b.html"), HasSubstr("broken otherwise"));
  EXPECT_FALSE(std::filesystem::exists(out + "/students/d.html"));
}

TEST_F(MarkCommand, ListsTellNamesakesApartAndGiveEveryDoubt) {
  for (const char* name : {"class/a_1_5_r.pdf", "class/a_2_6_r.pdf", "class/b_3_7_r.c", "class/b_3_8_r.rar"}) {
    folder.write(name, "broken");
  }
  EXPECT_THAT(mark().out, AllOf(HasSubstr("  a (1): "), HasSubstr("  a (2): "),
                                HasSubstr("  b: it does not build; a file was left out: r.rar")));
  EXPECT_THAT(written("index.html"), HasSubstr(">a (2)</a>"));
}

TEST_F(MarkCommand, OutIsNeverAStudentsFolder) {
  folder.write("class/a/r.c", "broken");
  folder.write("class/b/r.c", "broken");
  out = folder.path("class/a");
  const Outcome outcome = mark();
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("holds r.c, which would not be marked"));
  EXPECT_FALSE(std::filesystem::exists(out + "/grades.csv"));
}

TEST_F(MarkCommand, AnInterruptedRunGoesOn) {
  folder.write("class/a.c", "broken");
  folder.write("class/b.c", "broken");
  // The compiler that would build the second submission interrupts the run, once.
  const std::string compiler = folder.write("cc", R"sh(#!/bin/sh
    here=${0%/*}
    if [ -e "$here/marks/students/a.html" ] && mkdir "$here/once"; then kill -TERM "$(cat "$here/pid")"; sleep 60; fi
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
      {{"mark", text, "--out", out}, "zip"},
      {{"mark", folder.write("class.tar.gz", ""), "--out", out}, "unpack it first"},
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
