// Nothing that the marker saved is ignored: it is used, or the run stops and names it.

#include <chrono>

#include "marking/gradebook/week.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SavedFiles : public MarkersWeek {
 protected:
  SavedFiles() {
    mark_by("points = 20", {{"al_1_5_r.c", "9"}});
    run_job(job_with_export(export_out_of(20)));
    decide("al,1,,10,,\n");
    mark();
  }

  static std::string export_out_of(int points) {
    return formatted("Student,ID,Section,R (2)\nPoints Possible,,,{}\nAl,1,A,\n", points);
  }

  void expect_stop_at(const std::string& name) const {
    EXPECT_THAT(mark(), AllOf(testing::StartsWith("refused"), HasSubstr(name)));
    EXPECT_FALSE(std::filesystem::exists(out + "/upload.csv")) << name;
    EXPECT_FALSE(std::filesystem::exists(out + "/feedback.zip")) << name;
  }
};

TEST_F(SavedFiles, AChangedRubricOrExportIsUsedAndAMissingOneIsRemembered) {
  decide("al,1,0,,,\n");
  folder.write("rubric.toml", "points = 40");
  folder.write("export.csv", export_out_of(80));
  EXPECT_THAT(mark(), AllOf(HasSubstr("rubric.toml has changed"), HasSubstr("scaled from 40 points to 80")));
  std::filesystem::remove(folder.path("rubric.toml"));
  std::filesystem::remove(folder.path("export.csv"));
  EXPECT_THAT(mark(), HasSubstr("scaled from 40 points to 80"));
  folder.write("export.csv", "Student,ID,Section,Quiz (3)\nAl,1,A,\n");
  expect_stop_at("export.csv");
}

TEST_F(SavedFiles, AFolderThatHasMovedTakesNoOtherRubricUnasked) {
  gradebook::ClassJob moved = job();
  moved.out = folder.path("copy/marks");
  folder.write("copy/rubric.toml", "points = 20");
  std::filesystem::rename(out, moved.out);
  EXPECT_THAT(run_job(moved), HasSubstr("No total has changed"));
  folder.write("copy/rubric.toml", "points = 40");
  EXPECT_THAT(run_job(moved), AllOf(HasSubstr("copy/rubric.toml differs"), HasSubstr("--rubric")));
}

TEST_F(SavedFiles, ACopyOfTheDecisionsStopsTheRunIfItMayHoldMore) {
  const std::string headings = "student,id,adjust,score,reason,comment\n";
  const struct {
    const char* name;
    std::string text;
    int hours_newer;
    bool stops;
  } copies[] = {
      {"decisions (conflicted copy).csv", headings + "al,1,,0,Copied,\n", -1, true},
      {"decisions-LAPTOP.csv", headings, 1, true},
      {"Copy of Decisions.csv", "not a table", -1, true},
      {"decisions.xlsx", "PK", 1, true},
      {"decisions.ods", "PK", -1, false},
      {"decisions old.csv", headings, -1, false},
      {"decisions 2.csv", headings + "al,1,,10,,\n", 1, false},
      {"~$decisions.xlsx", "", 1, false},
      {".~lock.decisions.csv#", "", 1, false},
  };
  for (const auto& copy : copies) {
    SCOPED_TRACE(copy.name);
    const std::string path = folder.write(std::string("marks/") + copy.name, copy.text);
    std::filesystem::last_write_time(
        path, std::filesystem::last_write_time(out + "/decisions.csv") + std::chrono::hours(copy.hours_newer));
    if (copy.stops) expect_stop_at(copy.name);
    if (copy.stops) std::filesystem::remove(path);
    EXPECT_THAT(mark(), HasSubstr("It has 1 grade"));
  }
}

TEST_F(SavedFiles, ARunThatStopsSaysThatItsDownloadWasNotAdded) {
  decide("al,1,,ten,,\n");
  EXPECT_THAT(mark(), AllOf(HasSubstr("score is 'ten'"), Not(HasSubstr("download"))));
  EXPECT_THAT(mark({{"al_1_6_r.c", "9"}}), AllOf(HasSubstr("score is 'ten'"), HasSubstr("The download was not added")));
}

TEST_F(SavedFiles, WorkBesideTheStudentsFoldersStopsTheRun) {
  save("notes.txt", "");
  EXPECT_THAT(mark(), Not(HasSubstr("refused")));
  save("Dan/reversi.c", "9");
  expect_stop_at("sources/Dan is in no student's folder");
}

TEST_F(SavedFiles, ACopyOfTheRecordStopsTheRunIfItHasOtherEntries) {
  const std::string record = read(".reversi-mark/class");
  folder.write("marks/.reversi-mark/class 2", record);
  EXPECT_THAT(mark({{"bo_2_6_r.c", "9"}}), Not(HasSubstr("refused")));
  folder.write("marks/.reversi-mark/class 2", record.substr(0, record.size() - 4) + "undo\nend\n");
  expect_stop_at("class 2");
}

TEST_F(SavedFiles, FilesThatAPowerCutLeftUnwrittenAreMadeAgain) {
  const std::string upload = read("upload.csv");
  folder.write("marks/upload.csv", std::string(upload.size(), '\0'));
  mark();
  EXPECT_EQ(read("upload.csv"), upload);
  folder.write("marks/.reversi-mark/written", std::string(300, '\0'));
  EXPECT_THAT(mark(), HasSubstr("It has 1 grade"));
}

}  // namespace
}  // namespace reversi::test
