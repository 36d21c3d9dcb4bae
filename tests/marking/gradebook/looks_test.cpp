// Only ordinary changes pass unasked, a look holds the student back, and settling covers only what was shown.

#include "marking/gradebook/week.h"
#include "marking/intake/zip.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Looks : public MarkersWeek {
 protected:
  static constexpr const char* kExport = "Student,ID,Section,R (2)\nAl,1,A,\nBo,2,A,\n";
};

struct DownloadsCase {
  const char* name;
  Files first;
  Files second;
  const char* held;
  const char* said = "";
};

/// The students are a-1, b-2 and so on, and all hand in the same work.
Files canvas_class(int students, int attempt, const char* work) {
  Files files;
  for (int id = 1; id <= students; ++id)
    files.emplace_back(formatted("{}_{}_{}_r.c", static_cast<char>('a' + id - 1), id, 100 * attempt + id), work);
  return files;
}

Files with_newcomer(Files files) {
  files.emplace_back("zed_99_999_r.c", "1");
  return files;
}

std::vector<DownloadsCase> ordinary_downloads() {
  return {
      {"BetterWorkOnCanvas", {{"al_1_5_r.c", "2"}}, {{"al_LATE_1_6_r-1.c", "9"}}, ""},
      {"EqualWorkOnCanvas", {{"al_1_5_r.c", "2"}}, {{"al_1_6_r.c", "2 again"}}, ""},
      {"AnOlderDownload", {{"al_1_6_r.c", "2"}}, {{"al_1_5_r.c", "9"}}, ""},
      {"BetterWorkOnBrightspace",
       {{"1-77 - Al - Oct 8, 2026 926 PM/r.c", "2"}},
       {{"1-77 - Al - Oct 9, 2026 926 PM/r.c", "9"}},
       ""},
      {"BetterWorkOnBlackboard",
       {{"A2_al_attempt_2026-10-08-21-26-00_r.c", "2"}},
       {{"A2_al_attempt_2026-10-09-21-26-00_r.c", "9"}},
       ""},
      {"ANewcomerOnMoodle",
       {{"Al_1_assignsubmission_file_/r.c", "2"}},
       {{"Al_1_assignsubmission_file_/r.c", "2"}, {"Al Bo_2_assignsubmission_file_/r.c", "1"}},
       ""},
      {"BetterWorkFromHalfTheClass", canvas_class(10, 1, "2"), canvas_class(5, 2, "9"), ""},
      {"TheWholeClassAfterThoseWhoWereEarly", canvas_class(5, 1, "2"), canvas_class(10, 2, "9"), ""},
      {"AnAnonymousNewcomer", {{"anon_Xa_5_r.c", "2"}, {"anon_Xb_6_r.c", "2"}}, {{"anon_Xc_7_r.c", "2"}}, ""},
      {"NamesakesInOneDownload",
       {{"li_1_5_r.c", "2"}, {"li_2_6_r.c", "2"}, {"al_3_7_r.c", "2"}, {"bo_4_8_r.c", "2"}},
       {{"li_2_9_r.c", "9"}},
       ""},
      {"TheSameFoldersAgain", {{"Ann/r.c", "2"}, {"Ann Lee/r.c", "2"}}, {{"Ann/r.c", "2"}, {"Ann Lee/r.c", "2"}}, ""},
  };
}

std::vector<DownloadsCase> doubtful_downloads() {
  const Files plain{{"Ann/r.c", "2"}, {"Bob/r.c", "2"}, {"Cy/r.c", "2"}};
  return {
      {"WorseWork", {{"al_1_5_r.c", "9"}}, {{"al_1_6_r.c", "2"}}, "al-1", "automatic score fell"},
      {"BetterWorkOnMoodle",
       {{"Al_1_assignsubmission_file_/r.c", "2"}},
       {{"Al_1_assignsubmission_file_/r.c", "9"}},
       "Al-1",
       "nothing shows that it is newer"},
      {"OtherWorkUnderTheSameAttachment", {{"al_1_5_r.c", "2"}}, {{"al_1_5_r.c", "9"}}, "al-1", "nothing shows"},
      {"AnotherName", {{"al_1_5_r.c", "2"}}, {{"bo_1_6_r.c", "9"}}, "al-1", "al and bo"},
      {"AnotherAssignmentOnBrightspace",
       {{"1-77 - Al - Oct 8, 2026 926 PM/r.c", "2"}},
       {{"1-78 - Al - Oct 9, 2026 926 PM/r.c", "9"}, {"2-78 - Bo - Oct 9, 2026 926 PM/r.c", "9"}},
       "Al-1 Bo-2",
       "another assignment"},
      {"AnotherAssignmentOnBlackboard",
       {{"A2_al_attempt_2026-10-08-21-26-00_r.c", "2"}},
       {{"A3_al_attempt_2026-10-09-21-26-00_r.c", "9"}},
       "al-al",
       "assignment A2 and A3"},
      {"AnotherAssignmentOnCanvas",
       {{"al_1_5_r.c", "9"}, {"bo_2_6_r.c", "9"}},
       {{"al_1_7_r.c", "1"}, {"bo_2_8_r.c", "1"}, {"cy_3_9_r.c", "1"}},
       "al-1 bo-2 cy-3",
       "/marks --undo"},
      {"AnotherAssignmentThatLowersNoScore", canvas_class(5, 1, "2"), canvas_class(6, 2, "2 too"),
       "a-1 b-2 c-3 d-4 e-5 f-6", "other work for most of the class"},
      {"TheRightAssignmentAfterALaterOne", canvas_class(5, 2, "1"), canvas_class(5, 1, "9"), "a-1 b-2 c-3 d-4 e-5"},
      {"AnotherAssignmentThatSparesOneScore",
       {{"al_1_5_r.c", "9"}, {"bo_2_6_r.c", "9"}, {"cy_3_7_r.c", "1"}},
       {{"al_1_8_r.c", "1"}, {"bo_2_9_r.c", "1"}, {"cy_3_10_r.c", "1 too"}},
       "al-1 bo-2 cy-3",
       "lowered most scores"},
      {"AnotherAssignmentThatFewHaveHandedIn", canvas_class(12, 1, "9"), with_newcomer(canvas_class(5, 2, "1")),
       "a-1 b-2 c-3 d-4 e-5 zed-99"},
      {"AnotherAssignmentOnMoodle",
       {{"Al_1_assignsubmission_file_/r.c", "2"}},
       {{"Al_7_assignsubmission_file_/r.c", "9"}},
       "Al-1 Al-7",
       "/marks --undo"},
      {"AnotherPlatform",
       {{"al_1_5_r.c", "2"}},
       {{"Bo_2_assignsubmission_file_/r.c", "9"}},
       "Bo-2",
       "came from Moodle"},
      {"AGroupUnderAnotherMembersId",
       {{"redteam_501_5_r.c", "2"}},
       {{"redteam_502_6_r.c", "9"}},
       "redteam-501 redteam-502"},
      {"NamesAfterAnonymousGrading",
       {{"anon_Xa_5_r.c", "2"}, {"anon_Xb_6_r.c", "2"}},
       {{"al_1_5_r.c", "2"}},
       "al-1 anonymous-Xa"},
      {"ANewcomerWithoutAnId", plain, {{"Dan/r.c", "9"}}, "Dan", "has no id"},
      {"OneStudentInAFolderOfLateWork", plain, {{"late/Ann/reversi.c", "9"}}, "Ann", "Marked 3"},
      {"OneFileInAFolderOfLateWork", plain, {{"week 2/late/Ann.c", "9"}}, "Ann", "Marked 3"},
      {"ALongerName", plain, {{"Ann late/r.c", "9"}}, "Ann Ann-late"},
      {"ANamesakeInTheNextSection",
       {{"s1/Li/r.c", "9"}, {"s1/Al/r.c", "9"}},
       {{"s2/Li/r.c", "9 too"}, {"s2/Bo/r.c", "9"}},
       "Bo Li"},
      {"MailedWorkOfSomeoneOnCanvas",
       {{"leeann_1_5_r.c", "2"}, {"bo_2_6_r.c", "2"}},
       {{"Ann Lee.c", "9"}},
       "Ann-Lee leeann-1"},
      {"MailedWorkNamedByAnId", {{"leeann_501_5_r.c", "2"}, {"bo_2_6_r.c", "2"}}, {{"501.c", "9"}}, "501 leeann-501"},
  };
}

class SecondDownload : public MarkersWeek, public testing::WithParamInterface<DownloadsCase> {};

TEST_P(SecondDownload, HoldsWhoeverIsNotOrdinaryUntilTheyAreAcceptedOrItIsUndone) {
  EXPECT_THAT(mark(GetParam().first), Not(HasSubstr("need a look")));
  const auto first_totals = totals();
  EXPECT_THAT(mark(GetParam().second), HasSubstr(GetParam().said));
  EXPECT_EQ(held(), GetParam().held);
  if (*GetParam().held == '\0') return;
  EXPECT_THAT(undo(), Not(HasSubstr("need a look")));
  EXPECT_EQ(totals(), first_totals);
  mark(GetParam().second);
  EXPECT_EQ(held(), GetParam().held);
  EXPECT_THAT(accept("all"), Not(HasSubstr("need a look")));
}

INSTANTIATE_TEST_SUITE_P(Ordinary, SecondDownload, testing::ValuesIn(ordinary_downloads()), kCaseName);
INSTANTIATE_TEST_SUITE_P(Doubtful, SecondDownload, testing::ValuesIn(doubtful_downloads()), kCaseName);

TEST_F(Looks, HoldTheStudentOutOfBothUploadsAndOutOfNothingElse) {
  mark({{"al_1_5_r.c", "9"}, {"bo_2_6_r.c", "9"}});
  run_job(job_with_export(kExport));
  EXPECT_THAT(mark({{"al_1_7_r.c", "2"}}), AllOf(HasSubstr("1 student is held back from upload.csv and feedback.zip"),
                                                 HasSubstr("reversi mark --out " + out + " --accept al-1\n")));
  EXPECT_EQ(read("upload.csv"), "Student,ID,Section,R (2)\nBo,2,A," + right + '\n');
  EXPECT_THAT(intake::files_in_zip(out + "/feedback.zip"),
              testing::ElementsAre(testing::Field(&intake::FileToZip::name, "bo_2_6_r.c")));
  EXPECT_EQ(totals()["al,1"], weak);
  EXPECT_THAT(read("students/al-1.txt"), HasSubstr("score: " + weak));
  EXPECT_THAT(read("index.html"), AllOf(HasSubstr("held back from upload.csv"), HasSubstr("/marks --accept al-1<"),
                                        HasSubstr("/marks/decisions.csv<"), Not(HasSubstr("href=\"decisions.csv"))));
  EXPECT_THAT(accept("nobody-9"), HasSubstr("refused: no one in the class is called nobody-9"));
  accept("AL-1");
  EXPECT_THAT(read("upload.csv"), HasSubstr("\nAl,1,A," + weak + '\n'));
  EXPECT_EQ(intake::files_in_zip(out + "/feedback.zip").size(), 2U);
}

TEST_F(Looks, AFolderWithAStudentsNameIsTheirsWhateverItsFileIsCalled) {
  mark({{"Ann/r.c", "2"}, {"Bob/r.c", "2"}});
  folder.write("late/Ann/game.c", "9");
  gradebook::ClassJob late = job();
  late.submissions = {folder.path("late/Ann")};
  run_job(late);
  EXPECT_EQ(held(), "Ann");
}

TEST_F(Looks, AreNotSettledBeforeARunHasShownThem) {
  mark({{"al_1_5_r.c", "9"}, {"bo_2_6_r.c", "9"}});
  decide("al,1,0,,,\n");
  gradebook::ClassJob late = job({{"al_1_7_r.c", "2"}, {"bo_2_8_r.c", "2"}});
  late.accepts = {"all"};
  run_job(late);
  EXPECT_EQ(held(), "al-1 bo-2");
  decide("al,1,0,,Seen,\n");
  EXPECT_EQ(held(), "bo-2");
  late = job({{"bo_2_9_r.c", "1"}});
  late.accepts = {"bo-2"};
  EXPECT_THAT(run_job(late), HasSubstr("fell:\n  bo: " + weak + " of 20 -> "));
}

TEST_F(Looks, ADoubtThatWasAcceptedComesBackWithOtherWork) {
  mark({{"al_1_5_r.c", "2"}, {"al_1_6_x.rar", "broken"}});
  accept("al-1");
  save("al-1/r.c", "3");
  EXPECT_EQ(held(), "");
  std::filesystem::remove_all(out + "/sources/al-1");
  EXPECT_THAT(mark(), HasSubstr("repair is gone"));
  accept("al-1");
  EXPECT_THAT(mark({{"al_1_7_r.c", "9"}, {"al_1_8_x.rar", "broken"}}), HasSubstr("al: a file was left out: x.rar"));
}

TEST_F(Looks, AFileThatIsNotMarkedIsNoticedWhenADecisionARepairOrADoubtRestsOnIt) {
  const auto download = [](char version) {
    const std::string pdf = std::string("%PDF\0", 5) + version;
    const auto file = [](const char* who, const char* name) {
      return formatted("{}_assignsubmission_file_/{}", who, name);
    };
    return Files{{file("Al_1", "r.pdf"), pdf}, {file("Bo_2", "r.zip"), pdf}, moodle("Cy_3", "9"),
                 {file("Cy_3", "r.pdf"), pdf}, moodle("Di_4", "9"),          {file("Di_4", "r.zip"), pdf},
                 moodle("Ed_5", "9"),          {file("Ed_5", "r.pdf"), pdf}};
  };
  mark(download('1'));
  decide("Al,1,,0,Only a report,\nCy,3,-2,,A poor report,\n");
  save("Bo-2/r.c", "9");
  accept("all");
  mark(download('1'));
  EXPECT_EQ(held(), "");
  EXPECT_THAT(mark(download('2')), HasSubstr("since your decision or repair:\n  Al: score 0"));
  EXPECT_EQ(held(), "Al-1 Bo-2 Cy-3 Di-4");
  undo();
  EXPECT_EQ(held(), "");
}

TEST_F(Looks, APartByHandNeitherHidesAFallNorSettlesIt) {
  mark_by("by_hand.style = 3", {{"al_1_5_r.c", "9"}, {"bo_2_6_r.c", "9"}});
  mark({{"al_1_7_r.c", "1"}});
  decide("al,1,,,,Neat,3\nbo,2,,,,Neat,3\n", ",style");
  EXPECT_EQ(held(), "al-1");
  decide("al,1,,,,Neat,2\nbo,2,,,,Neat,3\n", ",style");
  EXPECT_EQ(held(), "");
}

TEST_F(Looks, ANewRubricHidesNoFallAndMakesNone) {
  mark({{"al_1_5_r.c", "3"}, {"bo_2_6_r.c", "3"}, {"cy_3_7_r.c", "3"}});
  mark_by("points = 100", {{"al_1_8_r.c", "2"}, {"bo_2_9_r.c", "4"}});
  EXPECT_EQ(held(), "al-1");
  mark_by("points = 10");
  EXPECT_EQ(held(), "al-1");
}

TEST_F(Looks, AnotherCompilersScoreIsOneWhetherItRisesOrFalls) {
  mark({{"al_1_5_r.c", "2"}, {"bo_2_6_r.c", "9"}});
  gradebook::ClassJob upgraded = job({{"cy_3_7_r.c", "9"}});
  upgraded.backend->fingerprint = "upgraded";
  upgraded.backend->gather_each = [gather = upgraded.backend->gather_each](std::size_t count, int jobs, auto& load,
                                                                           auto& take) {
    const auto misread = [&load](std::size_t index) {
      Submission work = load(index);
      work.files.at(0).text = "9";
      return work;
    };
    gather(count, jobs, misread, take);
  };
  EXPECT_THAT(run_job(upgraded),
              HasSubstr("compiler or release:\n  al: " + weak + " of 20 -> " + right + " of 20\n  To accept"));
}

TEST_F(Looks, ARepairPassesOnlyIfItBuildsLowersNothingAndCounts) {
  mark({{"al_1_5_r.c", "3"}, {"bo_2_6_r.c", "3"}, {"cy_3_7_r.c", "3"}, {"di_4_8_r.c", "3"}});
  decide("al,1,-1,,Repaired,\ndi,4,,0,,\n");
  mark();
  save("al-1/r.c", "9");
  save("bo-2/r.c", "9 needs a fix-it");
  save("cy-3/r.c", "2");
  save("di-4/r.c", "9");
  EXPECT_EQ(held(), "bo-2 cy-3 di-4");
  save("bo-2/r.c", "9");
  save("cy-3/r.c", "3");
  EXPECT_EQ(held(), "di-4");
}

TEST_F(Looks, ARepairThatNoRunHasSeenIsNotSetAsideInSilence) {
  mark({{"al_1_5_r.c", "2"}, {"bo_2_6_r.c", "2"}});
  save("al-1/r.c", "9");
  EXPECT_THAT(mark({{"al_1_7_r.c", "3"}, {"bo_2_8_r.c", "3"}}),
              HasSubstr("your repair was moved to replaced/:\n  al: "));
  EXPECT_EQ(held(), "al-1");
}

TEST_F(Looks, ARenamedStudentDoesNotLoseARepairWithADrop) {
  mark({moodle("Stu One_101", "2"), moodle("Bo_102", "2")});
  save("Stu-One-101/r.c", "9");
  mark();
  mark({moodle("Student One_101", "2")}, true);
  EXPECT_EQ(held(), "Student-One-101");
}

TEST_F(Looks, ChoosingOneOfTwoRowsLosesNoRepairUnseen) {
  mark({moodle("Stu One_101", "2"), moodle("Bo_102", "2")});
  save("Stu-One-101/r.c", "9");
  mark({moodle("Student One_101", "2"), moodle("Bob_102", "2")});
  EXPECT_THAT(accept("all", {"Stu-One-101", "Bo-102"}), HasSubstr("Student One: see replaced/Stu-One-101\n"));
  EXPECT_EQ(held(), "Student-One-101");
  save("Student-One-101/r.c", read("replaced/Stu-One-101/r.c"));
  EXPECT_EQ(held(), "");
}

TEST_F(Looks, AStudentWhoComesBackAfterADropIsOne) {
  mark({{"al_1_5_r.c", "2"}, {"bo_2_6_r.c", "2"}});
  accept("all", {"bo-2"});
  EXPECT_EQ(totals().size(), 1U);
  EXPECT_THAT(mark({{"bo_2_6_r.c", "2"}}), HasSubstr("dropped is back:\n  bo\n"));
}

struct SavedCase {
  const char* name;
  Files saved;
  bool is_held;
  int level = 2;
};

class SavedInSources : public MarkersWeek, public testing::WithParamInterface<SavedCase> {
 public:
  static std::vector<SavedCase> cases() {
    return {
        {"BesideTheHandIn", {{"reversi(1).c", program(9)}}, true},
        {"UnderANameThatLooksUnimportant", {{"reversi_skeleton.c", program(9)}}, true},
        {"FromNotepad", {{"reversi.c.txt", program(9)}}, true},
        {"AsText", {{"reversi.txt", program(9)}}, true},
        {"AsCpp", {{"reversi.cpp", program(9)}}, true},
        {"AsAZip", {{"work.zip", zipped({{"reversi.c", program(9)}})}}, true},
        {"AsADamagedZip", {{"work.zip", "PK"}}, true},
        {"AsAPdf", {{"late.pdf", "%PDF-1.4"}}, true},
        {"InAFolder", {{"new/reversi.c", program(9)}}, true},
        {"OverTheHandInWithABackup", {{"reversi.c", program(9)}, {"reversi.c.orig", program(2)}}, false, 9},
        {"WhatABuildLeaves", {{"a.out", std::string("\177ELF\0{", 6)}, {"out", "c1"}, {".DS_Store", "{"}}, false},
    };
  }
};

TEST_P(SavedInSources, IsMarkedOrIsALookThatAnEarlierDecisionDoesNotHide) {
  mark({{"al_1_5_reversi.c", program(2)}});
  decide("al,1,0,,,\n");
  mark();
  for (const auto& [name, text] : GetParam().saved) save("al-1/" + name, text);
  EXPECT_THAT(mark(), HasSubstr(GetParam().is_held ? GetParam().saved[0].first : ""));
  EXPECT_EQ(held(), GetParam().is_held ? "al-1" : "");
  if (GetParam().is_held) return;
  EXPECT_EQ(totals()["al,1"], points_text(score_of_level(GetParam().level)));
}

INSTANTIATE_TEST_SUITE_P(AFile, SavedInSources, testing::ValuesIn(SavedInSources::cases()), kCaseName);

TEST_F(Looks, MailedWorkIsReadAsAnyHandInAndCheckedForCopies) {
  mark({{"al_1_5_r.pdf", ""}, {"bo_2_6_r.pdf", ""}, {"cy_3_7_r.pdf", ""}});
  decide("cy,3,,0,No code,\n");
  EXPECT_EQ(held(), "al-1 bo-2");
  save("al-1/work.zip", zipped({{"work/r.c", plain_solution()}, {"work/report.pdf", "%PDF"}}));
  save("bo-2/r.c.txt", plain_solution());
  save("cy-3/r.c", "9");
  EXPECT_THAT(mark(),
              AllOf(HasSubstr("the same code:\n  al; bo\n"), HasSubstr("your score still counts:\n  cy: score 0")));
  EXPECT_EQ(held(), "cy-3");
  decide("");
  EXPECT_EQ(held(), "");
  EXPECT_THAT(totals(), testing::Each(testing::Pair(testing::_, right)));
}

TEST_F(Looks, AHandInsOtherSolutionIsOneButItsSkeletonAndTestsAreNot) {
  const std::string stub = "1;\n#include <stdio.h>\nint canPlayAt(int a, int b) { return 0; }\n";
  mark({{"al/reversi.c", stub},
        {"al/reversi_skeleton.c", program(9)},
        {"bo/reversi.c", program(2)},
        {"bo/reversi_skeleton.c", stub},
        {"cy/reversi.c", stub},
        {"cy/reversi.txt", program(9)},
        {"di/reversi.c", program(2)},
        {"di/reversi.c.bak", program(2)},
        {"di/README", "canPlayAt() { is slow }"}});
  EXPECT_EQ(held(), "al cy");
}

TEST_F(Looks, AStaleSaveOfTheDecisionsIsQuotedAndSettlesNothing) {
  mark_by("by_hand.style = 3", {{"al_1_5_r.c", "9"}});
  decide("al,1,-1,,Late,,\n", ",style");
  mark();
  decide("al,1,-3,,Three days late,,\n", ",style");
  mark();
  // The marker fills in the part in a copy that was opened before the penalty was raised.
  decide("al,1,-1,,Late,,2\n", ",style");
  EXPECT_THAT(mark(), HasSubstr("the row had adjust -3, reason \"Three days late\", and now has adjust -1, style 2"));
  decide("al,1,,,,,2\n", ",style");
  EXPECT_THAT(mark(), HasSubstr("the row had adjust -3, reason \"Three days late\""));
  decide("al,1,-3,,Three days late,,2\n", ",style");
  EXPECT_EQ(held(), "");
}

TEST_F(Looks, AreNotSettledByWhatASpreadsheetDoesToAText) {
  const struct {
    const char* before;
    const char* now;
    bool settles;
  } reasons[] = {
      {"-1 for lateness", "#NAME?", false},
      {"-1 late", "=-1 late", false},
      {"3/4", "4-Mar", false},
      {"Zoë agreed", "ZoÃ« agreed", false},
      {"遅刻", "??", false},
      {"\"one\ntwo\"", "\"one\rtwo\"", false},
      {"Late", "Late.", true},
      {"Late", "Late?", true},
      {"遅刻", "確認", true},
      {"3/4", "Seen on 3/4", true},
      {"-1 late", "-1 late; seen", true},
  };
  for (const auto& reason : reasons) {
    std::filesystem::remove_all(out);
    mark({{"al_1_5_r.c", "9"}});
    decide(formatted("al,1,-1,,{},\n", reason.before));
    mark({{"al_1_6_r.c", "2"}});
    decide(formatted("al,1,-1,,{},\n", reason.now));
    EXPECT_EQ(held(), reason.settles ? "" : "al-1") << reason.now;
  }
}

TEST_F(Looks, ATotalAboveTheMaximumIsOne) {
  mark({{"al_1_5_r.c", "9"}, {"bo_2_6_r.c", "9"}});
  decide("al,1,10,,,\nbo,2,,20,,\n");
  EXPECT_THAT(mark(), HasSubstr("above the maximum:\n  al: "));
  decide("al,1,11,,,\nbo,2,,20,,\n");
  EXPECT_EQ(held(), "al-1");
  EXPECT_THAT(accept("al-1"), Not(HasSubstr("need a look")));
}

TEST_F(Looks, AnUndoBringsBackRepairsAndCanBeRepeated) {
  mark({moodle("Al_1", "2"), moodle("Bo_2", "2")});
  save("Al-1/r.c", "9");
  save("Bo-2/r.c", "8");
  mark();
  const auto first = totals();
  mark({moodle("Al_1", "1"), moodle("Cy_3", "1")});
  mark({moodle("Al_1", "2")}, true);
  accept("all");
  EXPECT_THAT(undo(),
              AllOf(HasSubstr("download.zip:\n  Al-1 has the earlier work again\n  Bo-2 is in the class as before")));
  EXPECT_THAT(undo(), AllOf(HasSubstr("Cy-3 is no longer in the class"), Not(HasSubstr("need a look"))));
  EXPECT_EQ(totals(), first);
  EXPECT_FALSE(std::filesystem::exists(out + "/sources/Cy-3"));
  EXPECT_THAT(undo(), HasSubstr("refused: only the first download is left"));
}

TEST_F(Looks, ARepairOfWorkThatIsTakenBackIsOne) {
  mark({{"al_1_5_r.c", "2"}, {"bo_2_6_r.c", "2"}});
  mark({{"al_1_7_r.c", "1"}, {"bo_2_8_r.c", "1"}});
  save("al-1/r.c", "9");
  EXPECT_THAT(undo(), HasSubstr("that repair was moved to replaced/:\n  al\n"));
  EXPECT_EQ(held(), "al-1");
  EXPECT_EQ(read("replaced/al-1.2/r.c"), "9");
}

TEST_F(Looks, WorkThatComesAgainAfterAnUndoDoesNotLoseItsRepairUnseen) {
  mark({{"al_1_5_r.c", "2"}});
  const Files late{{"bo_2_6_r.c", "2"}, {"cy_3_7_r.c", "2"}};
  mark(late);
  save("bo-2/r.c", "9");
  undo();
  EXPECT_THAT(mark(late), HasSubstr("that repair is still in replaced/:\n  bo\n"));
  EXPECT_EQ(held(), "bo-2");
  save("bo-2/r.c", read("replaced/bo-2/r.c"));
  EXPECT_EQ(held(), "");
  EXPECT_EQ(totals()["bo,2"], right);
}

TEST_F(Looks, AnUndoThatPassesOverADownloadLosesNoBetterWorkUnseen) {
  const Files first{{"al_1_5_r.c", "2"}, {"bo_2_6_r.c", "9"}};
  const Files late{{"al_1_7_r.c", "9"}, {"bo_2_8_r.c", "2"}};
  for (const Files& download : {first, late, late}) mark(download);
  undo();
  EXPECT_EQ(held(), "");
  for (const Files& download : {late, first}) mark(download);
  EXPECT_THAT(undo(), HasSubstr("took back better work from the one before:\n  al\n"));
  EXPECT_EQ(held(), "al-1");
}

TEST_F(Looks, ADecisionAboutWorkThatIsTakenBackIsOne) {
  mark({{"al_1_5_r.c", "9"}, {"bo_2_6_r.c", "9"}});
  mark({{"al_1_7_r.c", "1"}, {"bo_2_8_r.c", "1"}});
  decide("al,1,,0,Wrong file,\n");
  EXPECT_THAT(undo(), HasSubstr("was about other work:\n  al: score 0, reason \"Wrong file\""));
  EXPECT_EQ(held(), "al-1");
}

}  // namespace
}  // namespace reversi::test
