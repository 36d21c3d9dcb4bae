#include "marking/intake/roster.h"

#include <filesystem>

#include "marking/intake/packing.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using Lines = std::vector<std::string>;

/// A line "name (id) late group: summary" for each student, and "stray path" for each stray.
Lines roster_lines(const std::vector<std::string>& paths) {
  const intake::Roster roster = intake::read_roster(paths);
  Lines lines;
  for (const intake::Student& student : roster.students) {
    std::string work = summary(student.submission());
    if (work.starts_with("what was handed in is not a C file")) work = "only" + work.substr(work.find(':') + 1);
    lines.push_back(formatted("{} ({}){}{}: {}", student.name, student.id, student.late == true ? " late" : "",
                              student.is_group ? " group" : "", work));
  }
  for (const std::string& path : roster.strays) lines.push_back("stray " + path);
  return lines;
}

constexpr const char* kMain = "#include <stdio.h>\nint\nmain (void) {}";

struct LayoutCase {
  const char* name;
  Files files;
  Lines roster;
};

std::vector<LayoutCase> canvas_cases() {
  return {
      {"Names",
       {{"a_LATE_1235_98770_reversi-2.c", ""},
        {"b_7_8_my_game_1_2.c", ""},
        {"c_9_text.html", ""},
        {"d_3_4_Makefile", ""},
        {"notes.txt", ""},
        {".a_1_2_r.c.swp", ""}},
       {"a (1235) late: reversi-2.c", "b (7): my_game_1_2.c", "c (9): only text.html", "d (3): only Makefile",
        "stray notes.txt"}},
      {"AllFilesBelongTogether",
       {{"a_501_9001_part-1.c", "1"}, {"a_501_9002_part-2.c", "2"}},
       {"a (501): part-1.c=1 part-2.c=2"}},
      {"Counters",
       {{"a_1_10_r-1.c", "#include \"game.board.h\"\n#include \"v-2.h\"\n#include \"lib/u.h\"\n#include \"part.c\""},
        {"a_1_11_game-1.board.h", "g"},
        {"a_1_12_v-2-1.h", "v"},
        {"a_1_13_u-0f8fad5b-d9cb-469f-a165-70867728950e.h", "u"},
        {"a_1_14_part-3.c", "p"}},
       {"a (1): game.board.h=g lib/u.h=u part.c=p r-1.c v-2.h=v"}},
      {"ANumberOfTheStudentsOwn",
       {{"a_1_10_r.c", "#include \"b-1.h\"\n#include \"b-2.h\""}, {"a_1_11_b-1.h", "1"}, {"a_1_12_b-2.h", "2"}},
       {"a (1): b-1.h=1 b-2.h=2 r.c"}},
      {"Groups",
       {{"team_1_501_9001_r.c", ""}, {"team_2_LATE_502_9002_r.c", ""}, {"cs_101_team_3_4_503_9003_r.c", ""}},
       {"cs_101_team_3_4 (503) group: r.c", "team_1 (501) group: r.c", "team_2 (502) late group: r.c"}},
      {"AFileThatStartsWithANumber",
       {{"a_123456_9001_20261234_r.c", ""}, {"team_101_502_9002_r.c", ""}},
       {"a (123456): 20261234_r.c", "team (101): 9002_r.c / the id in team_101_502_9002_r.c may be 502 and not 101"}},
      {"Namesakes", {{"a_1_10_r.c", ""}, {"a_2_11_r.c", ""}}, {"a (1): r.c", "a (2): r.c"}},
      {"Anonymous",
       {{"anon_Xy3Qp_10_r.c", ""}, {"LATE_anon_12345_11_r.c", ""}},
       {"anonymous (12345) late: r.c", "anonymous (Xy3Qp): r.c"}},
      {"Quiz",
       {{"one_al501_question_55_9001_r.c", "#include \"b.h\""},
        {"one_al501_question_56_9002_b-1.h", ""},
        {"two_bo502_question_55_9003_7_r.c", ""},
        {"cy_503_9004_hw1_question_2_3_r.c", ""}},
       {"cy (503): hw1_question_2_3_r.c", "one_al (501): b.h r.c", "two_bo (502): 7_r.c"}},
      {"AnyScript", {{"学生甲_1_2_黑白棋.C", ""}}, {"学生甲 (1): 黑白棋.C"}},
      {"OwnArchive", {{"a_1_2_work-1.zip", packed({{"w/r.c", ""}})}}, {"a (1): r.c"}},
      {"Sections", {{"one/a_1_5_r.c", ""}, {"two/c_3_7_r.c", ""}}, {"a (1): r.c", "c (3): r.c"}},
      {"WorkAddedByTheMarker",
       {{"a_1_5_r.c", ""},
        {"b_2_6_r.c", ""},
        {"c_3_7_r.c", ""},
        {"by email/r.c", ""},
        {"late.c", ""},
        {"papers/task.pdf", ""}},
       {"a (1): r.c", "b (2): r.c", "by email (): r.c", "c (3): r.c", "late (): late.c", "stray papers/task.pdf"}},
      {"OnlyLooksLikeIt",
       {{"ann_2025_10_r.c", ""}, {"bo_2025_10_r.c", ""}},
       {"ann_2025_10_r (): ann_2025_10_r.c", "bo_2025_10_r (): bo_2025_10_r.c"}},
      {"TestsThatLookLikeIt",
       {{"a/r.c", ""}, {"a/t_6_6_in", ""}, {"a/t_8_8_in", ""}, {"b/r.c", ""}},
       {"a (): r.c", "b (): r.c"}},
      {"AFolderThatLooksLikeIt",
       {{"CS_101_2026_a1/a/r.c", ""}, {"CS_101_2026_a1/b/r.c", ""}},
       {"a (): r.c", "b (): r.c"}},
  };
}

std::vector<LayoutCase> other_platforms_cases() {
  return {
      {"Moodle",
       {{"A_101_assignsubmission_file_/src/reversi.c", ""},
        {"A_101_assignsubmission_onlinetext_/onlinetext.html", ""},
        {"B_102_assignsubmission_file/x_1_2_y.c", ""},
        {"C_103_assignsubmission_file_/", ""},
        {". D_104_assignsubmission_file_/r.c", ""},
        {". E_105_assignsubmission_file_/r.pdf", ""}},
       {". D (104): r.c", ". E (105): only r.pdf", "A (101): reversi.c", "B (102): x_1_2_y.c",
        "C (103): no file was handed in"}},
      {"MoodleWithAStudentsFileFromGradescope",
       {{"A_101_assignsubmission_file_/submission_metadata.yml", ""}, {"B_102_assignsubmission_file_/r.c", ""}},
       {"A (101): only submission_metadata.yml", "B (102): r.c"}},
      {"MoodleWithoutFolders",
       {{"A_101_assignsubmission_file_my_game.c", ""}, {"Default group_assignsubmission_file_r.c", ""}},
       {"A (101): my_game.c", "Default group () group: r.c"}},
      {"MoodleBySection",
       {{"Section A/A_101_assignsubmission_file_/r.c", ""},
        {"Section B.zip", packed({{"B_102_assignsubmission_file_/r.c", ""}})}},
       {"A (101): r.c", "B (102): r.c"}},
      {"BrightspaceGoesByTimeAndNotByName",
       {{"11-500 - A - Sep 30, 2025 1159 PM/r.c", "old"},
        {"11-500 - A - Sep 30, 2025 1159 PM/r.h", "kept"},
        {"11-500 - A - Sep 30, 2025 1159 PM/unused.h", ""},
        {"11-500 - A - Oct 1, 2025 1205 AM/r.c", "night"},
        {"11-500 - A - Oct 1, 2025 926 AM/r.c", "morning"},
        {"11-500 - A - Oct 1, 2025 101 PM/r.c", "#include \"r.h\""},
        {"11-500 - A - Oct 2, 2025 900 AM/report.pdf", ""},
        {"index.html", ""}},
       {"A (11): r.c r.h=kept"}},
      {"BrightspaceWithoutFolders",
       {{"11-500 - S - A - 9 October, 2025 2126 - my - game.c", "new"},
        {"11-500 - S - A - 10 September, 2025 2126 - my - game.c", "old"}},
       {"S - A (11): my - game.c=new"}},
      {"BrightspaceWithTheNameAgainstItsDash",
       {{"11-5 - A B- Oct 9, 2026 926 PM - r.c", "old"},
        {"11-5 - A B- Oct 10, 2026 1005 AM - w.zip", packed({{"r.c", "new"}})},
        {"12-5 - 0020502 - C D- Oct 9, 2026 800 PM - r.c", ""},
        {"index.html", ""}},
       {"A B (11): r.c=new", "C D (12): r.c"}},
      {"BrightspaceWithOneFileSentAgain",
       {{"11-5 - A - Oct 1, 2025 926 AM/r.c", ""},
        {"11-5 - A - Oct 1, 2025 926 AM/h.c", "old"},
        {"11-5 - A - Oct 2, 2025 926 AM/h.c", "new"}},
       {"A (11): h.c=new / only an earlier attempt holds r.c"}},
      {"BrightspaceInAnotherLanguage",
       {{"11-5 - A - 3 mars 2026 2126/r.c", "old"},
        {"11-5 - A - 2 avr. 2026 0915/r.c", "new"},
        {"12-5 - B - 2 avr. 2026 0920/r.c", ""}},
       {"A (11): the latest attempt cannot be told from these dates, which must be in English: 2 avr. 2026 0915, 3 "
        "mars 2026 2126",
        "B (12): r.c"}},
      {"Blackboard",
       {{"Lab_1_john_doe_attempt_2026-10-08-21-26-00_r.c", "old"},
        {"Lab_1_john_doe_attempt_2026-10-09-09-00-00_r.c", "new"},
        {"Lab_1_jane_doe_attempt_2026-10-09-21-26-00_my_r.c", "#include \"b.h\""},
        {"Lab_1_jane_doe_attempt_2026-10-09-21-26-00_b.h", "b"}},
       {"jane_doe (jane_doe): b.h=b my_r.c", "john_doe (john_doe): r.c=new"}},
      {"BlackboardWithReceipts",
       {{"Spel_s_1_poging_2026-10-09-21-26-00.txt", "Naam: Zoë (Z) Een (s_1)\r\nOpdracht: Spel"},
        {"Spel_s_1_poging_2026-10-09-21-26-00_r.c", ""},
        {"Spel_s_2_poging_2026-10-09-21-26-00.txt", "Naam: Twee (s_2)\n"}},
       {"Twee (s_2): no file was handed in", "Zoë (Z) Een (s_1): r.c"}},
      {"GradescopeWithoutItsList", {{"export/submission_5/r.c", ""}}, {"submission_5 (): r.c"}},
      {"GradescopeWithOnlyPdfs",
       {{"export/1.pdf", ""},
        {"export/submission_2/r.pdf", ""},
        {"export/submission_metadata.yml",
         "1.pdf:\n  :submitters:\n  - {':name': A, ':sid': 7}\nsubmission_2:\n  :submitters:\n  - {':name': B, ':sid': "
         "8}\n"}},
       {"A (7): only 1.pdf", "B (8): only r.pdf"}},
      {"Gradescope",
       {{"export/submission_1/r.c", ""}, {"export/submission_metadata.yml", R"(---
submission_1:
  :submitters:
  - :name: "Student \u00C9"
    :sid: '007'
    :email: e@example.edu
  - :name: 'Student O''B'
    :sid:
    :email: b@example.edu
  :results: &first
    output: |-
      :submitters:
      - :name: Printed
  :history:
  - :submitters:
    - :name: Former partner
    :results: *first
submission_2:
  :submitters:
  - :name: Student C
    :sid: 3
)"}},
       {"Student C (3): no file was handed in", "Student O'B (b@example.edu) group: r.c",
        "Student É (007) group: r.c"}},
  };
}

std::vector<LayoutCase> plain_cases() {
  return {
      {"FolderForEach",
       {{"b/reversi.c", ""}, {"A/x_1_2_reversi.c", ""}, {"c/", ""}, {"README", ""}},
       {"A (): x_1_2_reversi.c", "b (): reversi.c", "c (): no file was handed in", "stray README"}},
      {"NamesThatStartWithADot",
       {{".a/r.c", ""}, {". c.c", ""}, {"b/r.c", ""}, {".vscode/tasks.json", ""}, {".git/x.c", ""}, {".DS_Store", ""}},
       {". c (): _ c.c", ".a (): r.c", "b (): r.c"}},
      {"LooseFiles",
       {{"a.c", "#include \"a.h\"\n#include \"b.c\""},
        {"a.h", ""},
        {"b.c", "#include \"all.h\""},
        {"all.h", ""},
        {"c.ZIP", packed({{"r.c", ""}})},
        {"e.pdf", ""}},
       {"a (): a.c a.h", "b (): all.h b.c", "c (): r.c", "stray all.h", "stray e.pdf"}},
      {"InsideOtherFolders", {{"term/class/a/r.c", ""}, {"term/class/b/r.c", ""}}, {"a (): r.c", "b (): r.c"}},
      {"LooseFilesInAFolder",
       {{"class/a.c", ""}, {"class/b.c", ""}, {"list.txt", ""}},
       {"a (): a.c", "b (): b.c", "stray list.txt"}},
      {"OneStudent", {{"a/helper.c", ""}, {"a/reversi.c", ""}}, {"a (): helper.c reversi.c"}},
      {"Sections",
       {{"one/a/r.c", ""},
        {"one/b/r.c", ""},
        {"two/a/r.c", ""},
        {"two/d.zip", packed({{"r.c", ""}})},
        {"three/e/r.c", ""}},
       {"b (): r.c", "d (): r.c", "e (): r.c", "one/a (): r.c", "two/a (): r.c"}},
      {"SectionsOfLooseFiles",
       {{"one/a.c", kMain},
        {"one/b.c", kMain},
        {"one/c.c", "?"},
        {"one/d.c", kMain},
        {"two/e/r.c", ""},
        {"two/f/r.c", ""},
        {"two/g.c", kMain}},
       {"a (): a.c", "b (): b.c", "c (): c.c=?", "d (): d.c", "e (): r.c", "f (): r.c", "g (): g.c"}},
      {"PartsAndDraftsAreNoSection",
       {{"a/x.c", kMain}, {"a/y.c", ""}, {"a/z.c", ""}, {"b/v1.c", kMain}, {"b/v2.c", kMain}},
       {"a (): x.c y.c z.c", "b (): v1.c v2.c"}},
      {"ProjectsAreNoSections",
       {{"a/src/r.c", ""}, {"a/test/t.c", ""}, {"b/src/r.c", ""}, {"b/old/s.c", ""}},
       {"a (): src/r.c test/t.c", "b (): old/s.c src/r.c"}},
      {"OneThatMayBeASection",
       {{"a/r.c", ""}, {"b/r.c", ""}, {"late/c/r.c", "c"}, {"late/d/r.c", "d"}},
       {"a (): r.c", "b (): r.c",
        "late (): c/r.c=c d/r.c=d / there are C files in each of c, d; if those are students, name their folders and "
        "not the one around them"}},
  };
}

class Layouts : public testing::TestWithParam<LayoutCase> {};

TEST_P(Layouts, GiveEachFileToItsOwnerInAFolderAndInAZip) {
  const TempDir folder;
  EXPECT_EQ(roster_lines({unpacked(GetParam().files, folder)}), GetParam().roster);
  EXPECT_EQ(roster_lines({folder.write("class.zip", packed(GetParam().files))}), GetParam().roster);
}

INSTANTIATE_TEST_SUITE_P(Canvas, Layouts, testing::ValuesIn(canvas_cases()), kCaseName);
INSTANTIATE_TEST_SUITE_P(Platforms, Layouts, testing::ValuesIn(other_platforms_cases()), kCaseName);
INSTANTIATE_TEST_SUITE_P(Plain, Layouts, testing::ValuesIn(plain_cases()), kCaseName);

TEST(Roster, KeepsTheDownloadsOwnNamesForHandingBack) {
  const TempDir folder;
  const intake::Roster canvas =
      intake::read_roster({unpacked({{"s/a_1_5_r-1.c", ""}, {"s/a_1_6_x.pdf", ""}}, folder, "canvas")});
  EXPECT_EQ(canvas.students.at(0).uploads, (Lines{"a_1_5_r-1.c", "a_1_6_x.pdf"}));
  const intake::Roster moodle =
      intake::read_roster({unpacked({{"A_1_assignsubmission_file_/r.c", ""}, {"B/r.c", ""}}, folder, "moodle")});
  EXPECT_EQ(moodle.students.at(0).uploads, Lines{"A_1_assignsubmission_file_"});
  EXPECT_EQ(moodle.students.at(0).platform, intake::Platform::kMoodle);
  EXPECT_EQ(moodle.students.at(1).platform, intake::Platform::kNone);
}

TEST(Roster, GivesTheOrderWhereThePlatformDoes) {
  const std::pair<const char*, std::vector<std::uint64_t>> rows[] = {
      {"a_1_98_r.c", {98}},
      {"a501_question_55_98_r.c", {98}},
      {"11-5 - A - Oct 9, 2026 926 PM/r.c", {202610092126}},
      {"Lab_a_attempt_2026-10-09-21-26-00_r.c", {20261009212600}},
      {"11-5 - A - 3 mars 2026 2126/r.c", {}},
      {"A_101_assignsubmission_file_/r.c", {}},
      {"submission_5/r.c", {}},  // A student can make an earlier submission the active one.
  };
  for (const auto& [path, order] : rows) {
    const TempDir folder;
    EXPECT_EQ(order_of(intake::read_roster({unpacked({{path, ""}}, folder)}).students.at(0)), order) << path;
  }
}

TEST(Roster, NamedFilesBringWhatTheyInclude) {
  const TempDir folder;
  unpacked(
      {{"a.c", "#include \"lib/b.h\""}, {"lib/b.h", ""}, {"c.c", "#include \"part.c\""}, {"part.c", ""}, {"d/r.c", ""}},
      folder, "class");
  EXPECT_EQ(roster_lines({folder.path("class/a.c"), folder.path("class/c.c"), folder.path("class/d/")}),
            (Lines{"a (): a.c lib/b.h", "c (): c.c part.c", "d (): r.c"}));
}

TEST(Roster, OneStudentsOwnFolderOrArchiveIsNoClass) {
  const LayoutCase cases[] = {
      {"Bo", {{"reversi.c", kMain}, {"help.c", ""}}, {"Bo (): help.c reversi.c"}},
      {"Bo.zip", {{"src/main.c", kMain}}, {"Bo (): main.c"}},
      {"Bo_2_assignsubmission_file_", {{"r.c", ""}}, {"Bo (2): r.c"}},
      {"bo_LATE_502_9010_work.zip", {{"work/r.c", kMain}}, {"bo (502) late: r.c"}},
      {"late", {{"bo.c", kMain}}, {"bo (): bo.c"}},
      {"CS_101_2026_a1.zip", {{"a.c", kMain}, {"b.c", kMain}}, {"a (): a.c", "b (): b.c"}},
      {"with-skeleton", {{"a.c", kMain}, {"reversi.c", kMain}}, {"a (): a.c", "reversi (): reversi.c"}},
      {"with-driver", {{"a/r.c", ""}, {"main.c", kMain}}, {"a (): r.c", "main (): main.c"}},
  };
  for (const LayoutCase& one : cases) {
    SCOPED_TRACE(one.name);
    const TempDir folder;
    const bool is_zip = std::string_view(one.name).ends_with(".zip");
    EXPECT_EQ(roster_lines(
                  {is_zip ? folder.write(one.name, packed(one.files)) : unpacked(one.files, folder, one.name) + '/'}),
              one.roster);
  }
}

TEST(Roster, TheMarkersLinkIsFollowed) {
  const TempDir folder;
  const std::string path = unpacked({{"a.c", ""}}, folder);
  std::filesystem::create_symlink(folder.write("elsewhere/r.c", "b"), path + "/b.c");
  EXPECT_EQ(roster_lines({path}), (Lines{"a (): a.c", "b (): b.c=b"}));
}

TEST(Roster, ADamagedGradescopeListLosesNoOne) {
  for (const std::string& list : {std::string("a: [\n"), std::string(100'000, '[')}) {
    SCOPED_TRACE("the list that starts " + list.substr(0, 4));
    const TempDir folder;
    const intake::Roster roster =
        intake::read_roster({unpacked({{"submission_1/r.c", ""}, {"submission_metadata.yml", list}}, folder)});
    EXPECT_EQ(roster.students.size(), 1U);
    EXPECT_THAT(roster.warnings, testing::ElementsAre(testing::HasSubstr("named by their folders")));
  }
}

}  // namespace
}  // namespace reversi::test
