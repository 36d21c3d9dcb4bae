#include "marking/intake/submission.h"

#include <filesystem>

#include "marking/intake/packing.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::HasSubstr;

std::string in_utf16(std::string_view text) {
  std::string bytes = "\xff\xfe";
  for (const char byte : text) bytes += {byte, '\0'};
  return bytes;
}

struct WorkCase {
  const char* name;
  Files files;
  const char* result;
};

std::vector<WorkCase> work_cases() {
  return {
      {"AnyLetterCase",
       {{"my/game/REVERSI.C", ""}, {"my/game/inc/B.H", ""}, {"my/report.pdf", ""}},
       "REVERSI.C inc/B.H"},
      {"AllTheCAndWhatItIncludes",
       {{"a.c", "#include \"lib/a.h\""},
        {"lib/a.h", "# include \"../table.txt\"\r#include \"absent.h\"\n// #include \"notes.txt\""},
        {"other.c", ""},
        {"table.txt", ""},
        {"notes.txt", ""}},
       "a.c lib/a.h other.c table.txt"},
      {"WithoutClutter",
       {{"r.c", ""}, {"._r.c", "x"}, {"__MACOSX/r.c", "x"}, {".history/r.c", "x"}, {"b/CMakeFiles/id.c", ""}},
       "r.c"},
      {"IncludedInAnotherCase", {{"r.c", "#include \"board.h\"\r\n"}, {"Board.h", "b"}}, "board.h=b r.c"},
      {"IncludedInBothCases",
       {{"r.c", "#include \"b.h\""}, {"s.c", "#include \"B.h\""}, {"B.h", "b"}},
       "B.h=b b.h=b r.c s.c"},
      {"IncludedFromAnotherFolder", {{"src/r.c", "#include \"b.h\""}, {"include/b.h", "b"}}, "include/b.h=b src/r.c"},
      {"SeveralCouldBeIncluded",
       {{"r.c", "#include \"b.h\""}, {"x/b.h", "1"}, {"y/b.h", "2"}},
       "r.c x/b.h=1 y/b.h=2 / a file was left out: several files could be the included b.h"},
      {"Utf16", {{"r.c", in_utf16("#include \"t\"")}, {"t", in_utf16("text")}}, "r.c t=text"},
      {"ByteOrderMark", {{"r.c", "\xef\xbb\xbf#include \"t\""}, {"t", ""}}, "r.c t"},
      {"FromNotepad", {{"r.c.TXT", "#include \"b.h\""}, {"b.h.txt", "b"}}, "b.h=b r.c"},
      {"AttemptsAreLeftToTheBuild", {{"try 10/r.c", "b"}, {"try 9/r.c", "a"}}, "try 10/r.c=b try 9/r.c=a"},
      {"ACopy", {{"r.c", "same"}, {"backup/r.c", "same"}}, "r.c=same"},
      {"AHeaderBesideAnArchive", {{"r.h", "h"}, {"r.zip", packed({{"r.c", "#include \"r.h\""}})}}, "r.h=h r.zip/r.c"},
      {"NamesInAnyScript", {{"黑白棋/Zoë.c", ""}, {"黑白棋/盤.h", ""}}, "Zoë.c 盤.h"},
  };
}

class Works : public testing::TestWithParam<WorkCase> {};

TEST_P(Works, AreTheSameInAFolderAndInAZip) {
  const TempDir folder;
  EXPECT_EQ(summary(intake::load_submission(unpacked(GetParam().files, folder))), GetParam().result);
  EXPECT_EQ(summary(intake::load_submission(folder.write("work.zip", packed(GetParam().files)))), GetParam().result);
}

INSTANTIATE_TEST_SUITE_P(Submission, Works, testing::ValuesIn(work_cases()), kCaseName);

TEST(Submission, IsRefusedWithTheReason) {
  Files many;
  for (int index = 0; index <= 200; ++index) many.emplace_back(formatted("{}.c", index), "");
  const WorkCase rows[] = {
      {"Nothing", {}, "no file was handed in"},
      {"Misnamed", {{"reversi.txt", ""}, {"a\x1b.pdf", ""}}, "as reversi.c does: w.zip/a\\x1b.pdf, w.zip/reversi.txt"},
      {"Cpp", {{"r.cpp", ""}, {"r.h", ""}}, "r.cpp is C++"},
      {"AnotherKindOfArchive", {{"r.rar", "Rar!"}}, "r.rar is damaged, or is no zip, 7z, RAR or tar archive"},
      {"TooLarge", {{"r.c", std::string(5 << 20, ' ')}}, "r.c is larger than 4 MiB"},
      {"TooMany", many, "more than 200 source files"},
      {"OneNameTwice", {{"r.c", "a"}, {"r.c", "b"}}, "two different files are called w.zip/r.c"},
      {"AFileThatIsAFolderToo", {{"r.c", "a"}, {"r.c/x.c", "b"}}, "r.c is both a file and a folder"},
      {"AnIncludeThroughAFile", {{"r.c", "#include \"r.c/x.h\""}, {"x.h", ""}}, "r.c is both a file and a folder"},
      {"AnEndlessName", {{std::string(5000, 'x'), ""}}, "w.zip holds a name of more than 4096 bytes"},
      {"ALongName", {{std::string(254, 'x') + ".c", ""}}, "no file can have the name xxx"},
  };
  const TempDir folder;
  for (const WorkCase& row : rows) {
    const intake::Submission submission = intake::load_submission(folder.write("w.zip", packed(row.files)));
    EXPECT_THAT(submission.refusal, HasSubstr(row.result)) << row.name;
    EXPECT_TRUE(submission.files.empty()) << row.name;
  }
  EXPECT_THAT(intake::load_submission("/dev/zero").refusal, HasSubstr("not a regular file"));
  EXPECT_THAT(intake::load_submission(folder.path("absent.c")).refusal, HasSubstr("cannot open"));
}

TEST(Submission, AFileBringsOnlyWhatItIncludesFromItsOwnFolder) {
  const TempDir folder;
  unpacked({{"other.c", ""}, {"other.h", ""}, {"README", ""}, {"part.c", "p"}, {"lib/a.h", "#include \"../part.c\""}},
           folder, "w");
  folder.write("secret.h", "secret");
  const intake::Submission submission =
      intake::load_submission(folder.write("w/a.c", "#include \"lib/a.h\"\n#include \"../secret.h\""));
  EXPECT_EQ(summary(submission),
            "a.c lib/a.h part.c=p / a file was left out: ../secret.h is included, but lies outside the submission");
  EXPECT_FALSE(submission.readme);
}

TEST(Submission, AStudentsLinkIsNotFollowed) {
  const TempDir folder;
  const std::string source = folder.write("w/r.c", "#include \"b.h\"\n#include \"in/c.h\"");
  std::filesystem::create_symlink(folder.write("elsewhere/c.h", "secret"), folder.path("w/b.h"));
  std::filesystem::create_symlink(folder.path("elsewhere"), folder.path("w/in"));
  for (const std::string& path : {source, folder.path("w")}) {
    SCOPED_TRACE(path);
    EXPECT_THAT(summary(intake::load_submission(path)),
                testing::StartsWith("r.c / a file was left out: b.h is a link"));
  }
}

TEST(Submission, TheReadmeIsTheOutermostThatIsText) {
  const TempDir folder;
  const Files files{{"r.c", ""}, {"README.pdf", "%PDF"}, {"ReadMe.txt", in_utf16("mine")}, {"A/README", "another's"}};
  EXPECT_EQ(intake::load_submission(unpacked(files, folder)).readme, (intake::SourceFile{"ReadMe.txt", "mine"}));
}

}  // namespace
}  // namespace reversi::test
