// Sequences of a marker's steps, each of which could end in a wrong grade or a lost edit.

#include <filesystem>

#include "marking/gradebook/week.h"
#include "marking/intake/zip.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST_F(MarkersWeek, ADroppedTeamsDecisionGoesToNoOneElse) {
  mark({moodle("Team Red_101", "2"), moodle("Student One_101", "9")});
  decide("Team Red,101,,0,Copied,\n");
  expect_refusal(job({moodle("Student One_101", "9")}, true), "row 2: to drop Team-Red-101, delete this decision");
  decide("");
  EXPECT_THAT(mark({moodle("Student One_101", "9")}, true), Not(HasSubstr("need a look")));
  EXPECT_THAT(totals(), testing::ElementsAre(testing::Pair("Student One,101", right)));
}

TEST_F(MarkersWeek, OneNumberUnderTwoNamesIsNotUploadedUntilItIsSettled) {
  mark({moodle("Stu One_101", "9")});
  decide("Stu One,101,-10,,Late,\n");
  run_job(job_with_export(worksheet("Participant 101,Stu One,,,20.00,Yes,-\n")));
  EXPECT_THAT(mark({moodle("Student One_101", "9")}), HasSubstr("  Student One: Student-One-101 may be Stu-One-101"));
  run_job(job_with_export(worksheet("Participant 101,Student One,,,20.00,Yes,-\n")));
  EXPECT_EQ(read("upload.csv"), "Identifier,Grade,Last modified (grade)\n");
  EXPECT_FALSE(std::filesystem::exists(out + "/feedback.zip"));
  decide("Student One,101,,10,Late,\n");
  EXPECT_THAT(mark(), Not(HasSubstr("  Student One: Student-One-101 may")));
  EXPECT_THAT(read("upload.csv"), testing::EndsWith("\nParticipant 101,10,-\n"));
}

TEST_F(MarkersWeek, ACanvasGroupUnderASecondMembersIdIsUploadedOnce) {
  mark({{"team1_502_5_r.c", "2"}});
  run_job(job_with_export("Student,ID,Section,R (2)\nAl,501,A,\nBo,502,A,\n"));
  EXPECT_THAT(mark({{"team1_501_7_r.c", "9"}}), HasSubstr("team1-501 may be team1-502"));
  EXPECT_EQ(read("upload.csv"), "Student,ID,Section,R (2)\n");
  decide("team1,501,0,,,\n");
  mark();
  EXPECT_EQ(read("upload.csv"), "Student,ID,Section,R (2)\nAl,501,A," + right + '\n');
  mark({{"team1_502_8_r.c", "9 again"}});
  EXPECT_EQ(held(), "team1-501 team1-502");
  EXPECT_THAT(accept("team1-501", {"team1-502"}), Not(HasSubstr("need a look")));
}

TEST_F(MarkersWeek, LateWorkUnderABareNameMayBeThatOfSomeoneInTheClass) {
  mark({moodle("Al Ash_1", "2")});
  run_job(job_with_export(worksheet("Participant 1,Al Ash,,,20.00,Yes,-\n")));
  EXPECT_THAT(mark({{"Al Ash.c", "9"}}), AllOf(HasSubstr("Al-Ash may be Al-Ash-1"), Not(HasSubstr("To accept"))));
  EXPECT_FALSE(std::filesystem::exists(out + "/feedback.zip"));
  decide("Al Ash,,0,,,\n");
  mark();
  EXPECT_THAT(read("upload.csv"), testing::EndsWith("\nParticipant 1," + right + ",-\n"));

  decide("");
  EXPECT_THAT(mark({{"a/Li/r.c", "2"}, {"a/Bo/r.c", "2"}, {"b/Li/r.c", "2"}, {"b/Cy/r.c", "2"}}, true),
              Not(HasSubstr("may be one")));
  accept("all");
  EXPECT_THAT(mark({{"Li.c", "9"}, {"Bo.c", "2"}}), AllOf(HasSubstr("Li may be a-Li; Li may be b-Li"),
                                                          HasSubstr("b/Li: b-Li may be Li"), Not(HasSubstr("Bo may"))));
}

TEST_F(MarkersWeek, OfCanvasDownloadsGivenAtOnceTheLatestAttemptCounts) {
  gradebook::ClassJob both = job();
  both.submissions = {folder.write("a.zip", zipped({{"al_LATE_501_7_r-1.c", "9"}})),
                      folder.write("b.zip", zipped({{"al_501_5_r.c", "2"}, {"bo_502_6_r.c", "2"}}))};
  run_job(both);
  EXPECT_EQ(totals(), (std::map<std::string, std::string>{{"al,501", right}, {"bo,502", weak}}));
  EXPECT_FALSE(std::filesystem::exists(out + "/sources/al-501/r.c"));
}

TEST_F(MarkersWeek, NewWorkThatCannotBeReadEitherIsStillNewWork) {
  mark({{"al_501_5_r.zip", "broken"}, {"bo_502_6_r.zip", "broken"}});
  decide("al,501,,0,,\n");
  folder.write("marks/sources/bo-502/r.c", "2");
  mark();
  EXPECT_THAT(mark({{"al_501_7_r.zip", "late"}, {"bo_502_8_r.zip", "late"}}),
              AllOf(HasSubstr("about other work:\n  al: score 0"), HasSubstr("-> no total (other work counts")));

  decide("");
  mark({{"Cy_3_assignsubmission_file_/r.pdf", ""}}, true);
  decide("Cy,3,,0,,\n");
  EXPECT_THAT(mark({{"Cy_3_assignsubmission_file_/r.pdf", ""}}), Not(HasSubstr("still counts")));
  EXPECT_THAT(mark({{"Cy_3_assignsubmission_file_/r.cpp", ""}}), HasSubstr("about other work:\n  Cy: score 0"));
}

TEST_F(MarkersWeek, PointsTypedJustBeforeANewRubricMayBeOutOfTheOld) {
  mark({{"al_1_5_r.c", "2"}, {"bo_2_6_r.c", "2"}});
  mark_by("by_hand.style = 3");
  decide("al,1,,,,,3\nbo,2,,,,,8\n", ",style");
  EXPECT_THAT(mark_by("by_hand.style = 10"),
              AllOf(HasSubstr("al: style 3 may be out of 3"), Not(HasSubstr("bo: style"))));
}

TEST_F(MarkersWeek, ALostFileOfDecisionsTakesNoneBack) {
  mark({{"al_1_5_r.c", "9"}});
  std::filesystem::remove(out + "/decisions.csv");
  EXPECT_THAT(mark(), Not(StartsWith("refused")));
  decide("al,1,,0,Copied,\n");
  mark();
  std::filesystem::rename(out + "/decisions.csv", out + "/decisions (conflicted copy).csv");
  expect_refusal(job(), "decisions.csv had decisions, and is missing or empty");
}

TEST_F(MarkersWeek, ANameMayChangeItsCaseItsAccentsFormOrOnCanvasItself) {
  mark({moodle("Zoë Straße_101", "2"), moodle("Zoe Strasse_102", "2")});
  EXPECT_THAT(mark({moodle("ZOE\u0308 STRASSE_101", "9")}),
              AllOf(HasSubstr("Marked 2"), Not(HasSubstr("may be")), Not(HasSubstr("several names"))));
  mark({{"old_501_1_r.c", "9"}}, true);
  decide("old,501,,3,,\n");
  EXPECT_THAT(mark({{"new_501_1_r.c", "9"}}), HasSubstr("several names:\n  new: new and old"));
  EXPECT_THAT(totals(), testing::ElementsAre(testing::Pair("new,501", "3")));
}

TEST_F(MarkersWeek, WithoutAnOrderAReturnToEarlierWorkCountsAndIsALook) {
  mark({moodle("Al_1", "9")});
  for (const char* level : {"2", "9", "9"})
    EXPECT_THAT(mark({moodle("Al_1", level)}), HasSubstr("nothing shows that it is newer")) << level;
  EXPECT_EQ(totals()["Al,1"], right);
  decide("Al,1,0,,,\n");
  EXPECT_THAT(mark(), Not(HasSubstr("need a look")));
}

TEST_F(MarkersWeek, ADownloadGivenTwiceChangesNothing) {
  const Files first{{"al_1_5_r.c", "2"}, {"stray.txt", ""}};
  mark(first);
  mark({{"al_LATE_1_6_r.c", "9"}, {"stray.txt", ""}});
  // The record notes, once, that the late download is no longer the last that was given.
  mark(first);
  mark();
  const auto before = files_below(out);
  EXPECT_THAT(mark(first), AllOf(HasSubstr("the later work counts"), HasSubstr("No total has changed")));
  EXPECT_EQ(files_below(out), before);
}

TEST_F(MarkersWeek, EachChangeIsToldWithItsCauseAndAFallUnaskedIsALook) {
  mark({{"al_1_5_r.c", "9"}});
  const std::string fall = formatted("al: {} of 20 -> {} of 20 (other work counts)", right, weak);
  EXPECT_THAT(mark({{"al_1_6_r.c", "2"}}), AllOf(HasSubstr(fall), HasSubstr("score fell:\n  al: " + right)));
  EXPECT_THAT(read("index.html"), HasSubstr("Changed since the last run"));
  EXPECT_THAT(mark(), AllOf(HasSubstr("No total has changed"), HasSubstr("score fell:\n  al: " + right)));
  accept("al-1");
  folder.write("marks/sources/al-1/r.c", "9 again");
  EXPECT_THAT(mark(), AllOf(HasSubstr("(you edited the sources)"), Not(HasSubstr("fell"))));
  decide("al,1,-2,,,\n");
  EXPECT_THAT(mark(), AllOf(HasSubstr("(your decision)"), Not(HasSubstr("fell"))));
  EXPECT_THAT(mark_by("[by_hand]\nstyle = 1"),
              AllOf(HasSubstr("-> no total (the rubric changed)"), Not(HasSubstr("fell"))));
  decide("al,1,,20,,\n");
  mark_by("");
  decide("");
  EXPECT_THAT(mark(),
              AllOf(HasSubstr("(your decision is gone)"), HasSubstr("the row had score 20, and now has nothing")));
}

TEST_F(MarkersWeek, ADecisionIsALookOnceItsWorkOrItsScaleChangesUntilItsRowDoes) {
  mark({{"al_1_5_r.c", "2"}});
  decide("al,1,,,,,3\n", ",style");
  EXPECT_THAT(mark_by("by_hand.style = 3"), Not(HasSubstr("still counts")));
  EXPECT_THAT(mark_by("by_hand.style = 10"), HasSubstr("style 3 may be out of 3, and now counts out of 10"));
  decide("al,1,,15,,,3\n", ",style");
  EXPECT_THAT(mark(), Not(HasSubstr("still counts")));
  EXPECT_THAT(mark_by(""), HasSubstr("score 15 may be out of 30, and now counts out of 20"));
  // It was typed before the marker could see the new work.
  decide("al,1,,15,Seen,,3\n", ",style");
  EXPECT_THAT(mark({{"al_1_6_r.c", "9"}}), AllOf(HasSubstr("was about other work"), Not(HasSubstr("may be out of"))));
  decide("al,1,,15,Seen again,,3\n", ",style");
  EXPECT_THAT(mark(), Not(HasSubstr("still counts")));
}

TEST_F(MarkersWeek, AFileSavedAtAnyMomentOfARunIsKept) {
  for (const char* name : {"decisions.csv", "grades.csv"}) {
    const std::string saved = "student,id,adjust,score,reason,comment\nal,1,,7,,\n";
    for (int moment = 0;; ++moment) {
      std::filesystem::remove_all(out);
      mark({{"al_1_5_r.c", "2"}});
      gradebook::ClassJob late = job({{"bo_2_6_r.c", "9"}});
      int write = 0;
      late.before_write = [&] {
        if (write++ == moment) folder.write(std::string("marks/") + name, saved);
      };
      run_job(late);
      if (write <= moment) break;
      ASSERT_EQ(read(name), saved) << name << ", write " << moment;
    }
  }
}

TEST_F(MarkersWeek, ARepairOfNewWorkCountsThoughItsRunNeverEnded) {
  mark({{"al_1_5_r.c", "1"}});
  gradebook::ClassJob late = job({{"al_1_6_r.c", "2"}});
  late.before_write = [this] {
    if (files_below(out + "/sources")["al-1/r.c"] == "2") throw Failure("the disk is full");
  };
  ASSERT_THAT(run_job(late), StartsWith("refused"));
  folder.write("marks/sources/al-1/r.c", "9");
  EXPECT_THAT(mark(), HasSubstr("(other work counts; you edited the sources)"));
  EXPECT_EQ(totals()["al,1"], right);
}

TEST_F(MarkersWeek, AFolderWithoutItsRecordIsRefusedAndStaysAsItIs) {
  const Files download{{"al_1_5_r.c", "2"}};
  mark(download);
  const std::string record = read(".reversi-mark/class");
  for (const std::string& damaged : {std::string(), record.substr(0, record.size() / 2), record + "x", "a,b\n" + record,
                                     record.substr(0, record.size() - 4) + "total,nobody,,,,,,\nend\n"}) {
    SCOPED_TRACE("with the record:\n" + damaged);
    folder.write("marks/.reversi-mark/class", damaged);
    expect_refusal(job(download), "class is damaged");
  }
  std::filesystem::rename(out + "/.reversi-mark/class", out + "/.reversi-mark/class (conflicted copy)");
  expect_refusal(job(download), ".reversi-mark/class is missing");
  std::filesystem::remove_all(out + "/.reversi-mark");
  expect_refusal(job(download), ".reversi-mark/class is missing");
  expect_refusal(job(), ".reversi-mark/class is missing");
}

TEST_F(MarkersWeek, ARepairOutlastsAFileSystemThatTakesAccentsApart) {
  mark({{"Zoë/é.c", "2"}, {"Zoë/README", "read me"}, {"Al/r.c", "2"}});
  folder.write("marks/sources/Zoë/é.c", "9");
  const auto files = files_below(out);
  std::filesystem::remove_all(out);
  for (const auto& [name, bytes] : files) {
    std::string path = "marks/" + name;
    for (const auto& [whole, apart] : Files{{"ë", "e\u0308"}, {"é", "e\u0301"}}) {
      if (const std::size_t at = path.find(whole); at != std::string::npos) path.replace(at, whole.size(), apart);
    }
    folder.write(path, bytes);
  }
  mark();
  EXPECT_EQ(totals()["Zoë,"], right);
  EXPECT_EQ(files_below(out).size(), files.size());
  EXPECT_THAT(read("students/Zoe\u0308.txt"), AllOf(HasSubstr("score: " + right), Not(HasSubstr("was added"))));
}

TEST_F(MarkersWeek, AFileAddedOrDeletedInARepairIsOneLine) {
  mark({{"al_1_5_r.c", "2"}, {"al_1_6_z.c", "unwanted"}});
  std::filesystem::remove(out + "/sources/al-1/z.c");
  folder.write("marks/sources/al-1/s.h", "wanted");
  mark();
  EXPECT_THAT(read("students/al-1.txt"),
              AllOf(HasSubstr("s.h was added\nz.c was deleted\n"), Not(HasSubstr("wanted"))));
}

TEST_F(MarkersWeek, CopiesAreFoundInWhatWasHandedIn) {
  const std::string other = plain_solution("count++;", "count += 1;");
  mark({{"al.c", plain_solution()}, {"bo.c", plain_solution()}, {"cy.c", other}});
  folder.write("marks/sources/bo/bo.c", other);
  EXPECT_THAT(mark(), HasSubstr("the same code:\n  al; bo\n\n"));
}

TEST_F(MarkersWeek, AnExportWithoutTheColumnOrTheClassIsRefused) {
  mark({{"al_1_5_r.c", "2"}});
  run_job(job_with_export("Student,ID,Section,Reversi (2)\nAl,1,A,\n"));
  expect_refusal(job_with_export("Student,ID,Section,Quiz (3)\nAl,1,A,\n"),
                 "no column of points is called 'Reversi (2)'");
  expect_refusal(job_with_export("Student,ID,Section,Reversi (2)\nBo,7,A,\n"), "no one in");
}

TEST_F(MarkersWeek, APageThatTheZipCannotDeliverIsAStepWithALink) {
  mark({{"al_1_5_r.c", "2"}, {"bo_2_6_r.pdf", ""}, {"cy_3_7_r.pdf", ""}});
  decide("bo,2,,0,,\n");
  EXPECT_THAT(mark(),
              AllOf(HasSubstr("1 of the 3 pages"), HasSubstr("need a look: cy\n"), Not(HasSubstr("students/cy-3.html")),
                    HasSubstr("an assignment's download:\n  students/bo-2.html"),
                    HasSubstr("The median is " + points_text(score_of_level(2) / 2))));
  EXPECT_THAT(read("index.html"), HasSubstr("download.</p><p class=\"names\"><a href=\"students/bo-2.html\""));
}

TEST_F(MarkersWeek, AFolderOfRelease11OpensWhole) {
  copy_fixture("marked-by-1.1");
  EXPECT_THAT(mark(), HasSubstr("0 of 50; give its rubric"));
  EXPECT_THAT(mark_by("points = 50"), AllOf(HasSubstr("Marked 2 students from Canvas"), HasSubstr("more.rar"),
                                            HasSubstr("yan: 0 of 50 -> no total (another compiler or release")));
  mark({{"xi_503_9003_r.c", "2"}});
  EXPECT_THAT(read("grades.csv"), testing::ContainsRegex("\nxi,503,.*\nyan,502,.*,no,.*report.pdf.*\nzoë,501,.*,yes,"));
  EXPECT_EQ(read("sources/zoë-501/reversi.c"), "int main( { /* first */\n");
}

TEST_F(MarkersWeek, WorkThatRelease11LostAwaitsItsDownload) {
  copy_fixture("marked-by-1.1");
  std::filesystem::remove_all(out + "/.reversi-mark/facts");
  EXPECT_THAT(mark_by("points = 50"), HasSubstr("zoë: the folder has lost this work"));
  EXPECT_THAT(mark({{"zoë_501_1_r.c", "9"}}), AllOf(HasSubstr("Marked 2"), Not(HasSubstr("has lost"))));
}

// There ann has -1 and 2 for style, bo a score for work since replaced, and zoë a repair and 3 for style.
TEST_F(MarkersWeek, AFolderOfReleaseB4b4060OpensWhole) {
  copy_fixture("marked-by-b4b4060");
  std::filesystem::remove_all(out + "/.reversi-mark/facts");  // So that the stand-in marks everyone.
  const std::string decisions = read("decisions.csv");
  const std::string said = mark();
  EXPECT_THAT(said, AllOf(HasSubstr("about other work:\n  bo: score 5"), HasSubstr("whose.txt"),
                          HasSubstr("ann: 20.03 of 23 -> "), Not(HasSubstr("may be out of")),
                          Not(HasSubstr("stays as it is"))));
  const std::map<std::string, std::string> expected{{"ann,501", points_text(score_of_level(9) + 1)},
                                                    {"bo,502", "5"},
                                                    {"cy,504", ""},
                                                    {"zoë,503", points_text(score_of_level(9) + 3)}};
  EXPECT_EQ(totals(), expected);
  EXPECT_EQ(read("decisions.csv"), decisions);
  EXPECT_THAT(read("students/zoë-503.txt"), HasSubstr("-  int count = = 0;\n+  int count = 0;"));
  EXPECT_EQ(read("sources/ann-501/README.txt"), "I did the bonus too.\n");
  EXPECT_THAT(read("upload.csv"), Not(HasSubstr("Birch")));
  accept("all");
  EXPECT_THAT(read("upload.csv"), HasSubstr("\n\"Birch, Bo\",502,A,10\n"));
  EXPECT_EQ(intake::files_in_zip(out + "/feedback.zip").size(), 3U);

  EXPECT_THAT(mark({{"bo_502_9003_reversi.c", "int main( { /* first */\n"}}), HasSubstr("the later work counts"));
  EXPECT_EQ(read("sources/bo-502/reversi.c"), "int main( { /* second */\n");
  EXPECT_EQ(totals(), expected);
}

// Release 2.1 wrote this folder with the stand-in. The marker had settled a doubt about al, a fall of di, a PDF of ed's
// and the two ids of team1, and had repaired flo. It listed bo, cy, gil and team1-701. Its last download was gil's.
TEST_F(MarkersWeek, AFolderOfRelease21OpensWithWhatWasSettledStillSettled) {
  copy_fixture("marked-by-2eeb242");
  const std::string decisions = read("decisions.csv");
  EXPECT_THAT(mark(), HasSubstr("No total has changed"));
  EXPECT_EQ(held(), "bo-2 cy-3 gil-8 team1-701");
  EXPECT_EQ(read("upload.csv"), "Student,ID,Section,R (2)\nAl,1,A,15\nDi,4,A,4\nEd,5,A,5\nFlo,6,A,17\nTwo,702,A,17\n");
  EXPECT_EQ(read("decisions.csv"), decisions);

  undo();
  EXPECT_EQ(totals()["gil,8"], points_text(score_of_level(8)));
  decide("di,4,0,,,\ned,5,,5,,\nteam1,702,0,,,\n");
  EXPECT_THAT(mark(), HasSubstr("al: the row had adjust -2, reason \"Late\""));
}

TEST_F(MarkersWeek, AFallThatRelease21HidBehindAnUnmarkedPartIsALook) {
  const auto reported = [](const std::string& name, const char* id, const char* level) {
    return formatted("hand-in,{0}-{1},{0},{1},file,r.c,{2}\ntotal,{0}-{1},,,{3},none,,\n", name, id, level,
                     gradebook::digest_of({{"r.c", level}}));
  };
  folder.write("marks/.reversi-mark/class", "reversi mark: the class, version 2\nrubric,,by_hand.style = 3\n" +
                                                reported("al", "1", "9") + reported("bo", "2", "2") + "report\n" +
                                                reported("al", "1", "2") + "report\nend\n");
  for (const char* key : {"al-1", "bo-2"})
    folder.write(formatted("marks/students/{}.txt", key), formatted("\nthe checks: {} of 20\n", weak));
  decide("al,1,,,,,3\nbo,2,,,,,3\n", ",style");
  EXPECT_THAT(mark(), HasSubstr("did not check for a fall:\n  al\n"));
  EXPECT_EQ(held(), "al-1");
}

TEST_F(MarkersWeek, TheFirstRunOnAFolderOfRelease21HoldsWhatIsNew) {
  copy_fixture("marked-by-2eeb242");
  decide("bo,2,0,,,\ncy,3,0,,,\ndi,4,0,,,\ned,5,,5,,\nteam1,702,0,,,\n");
  mark({{"flo_6_30_r.c", "9 again"}});
  EXPECT_EQ(held(), "al-1 flo-6 gil-8 team1-701");
}

}  // namespace
}  // namespace reversi::test
