// Folders of pairs as they come from other people's machines.

#include "checker/judge/pairs.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "helpers/paths.h"
#include "helpers/process.h"

namespace reversi::test {
namespace {

using Names = std::vector<std::string>;

struct FolderCase {
  const char* name;
  Names files;
  Names pairs;
  Names warnings;  ///< How each starts.
};

TEST(Pairs, AreFoundOrNamedInAWarning) {
  const FolderCase cases[] = {
      {"AppleDouble", {"1.in", "1.out", "._1.in", "._1.out", ".DS_Store", "__MACOSX/1.in"}, {"1.in 1.out"}, {}},
      {"Notepad", {"a_in.txt", "a_out", "b.in.TXT.txt", "b.ans.txt"}, {"a_in.txt a_out", "b.in.TXT.txt b.ans.txt"}, {}},
      {"Capitals", {"A.IN", "a.Out", "B_IN", "B_OUT"}, {"A.IN a.Out", "B_IN B_OUT"}, {}},
      {"LikeGoesWithLike", {"t_in", "t_out", "t_in.txt", "t_out.txt"}, {"t_in t_out", "t_in.txt t_out.txt"}, {}},
      {"TwoOutputs", {"1.in", "1.ans", "1.out"}, {"1.in 1.out"}, {"1.ans is the partner of no input"}},
      {"TheCompilersOutput", {"a_in", "a.out"}, {}, {"a_in has no expected output"}},
      {"Hidden", {".1.in", ".git/index", ".git/refs/heads/sign-in"}, {}, {".1.in is hidden"}},
      {"Backups", {"1.in", "1.in~", "1.out", "1.out.bak"}, {"1.in 1.out"}, {}},
      {"Expected",
       {"1.in", "1.expected", "input.txt", "expected_output.txt", "output.txt"},
       {"1.in 1.expected", "input.txt expected_output.txt"},
       {"output.txt is the partner of no input"}},
      {"Numbered",
       {"test_in", "test_in2", "test_out", "test_out2", "test_in (3)", "test_out (3)"},
       {"test_in test_out", "test_in (3) test_out (3)", "test_in2 test_out2"},
       {}},
      {"WholeWords",
       {"input1.txt", "output1.txt", "in2", "out2", "t_in", "t_input", "t_out", "t_output"},
       {"in2 out2", "input1.txt output1.txt", "t_in t_out", "t_input t_output"},
       {}},
      {"TheLastWordCounts", {"out_of_range.in", "out_of_range.out"}, {"out_of_range.in out_of_range.out"}, {}},
      {"Halves",
       {"1.in.rtf", "1.out", "test_in2", "test_out3"},
       {},
       {"1.in.rtf has no expected", "1.out is the partner of no", "test_in2 has no", "test_out3 is the partner of no"}},
      {"JoinedWords",
       {"TestInput2.txt", "t.exp", "testin"},
       {},
       {"TestInput2.txt is not named", "t.exp is not named", "testin is not named"}},
      {"NoTests", {"README.txt", "main.c", "output.c", "Makefile", "winners"}, {}, {}},
  };
  for (const FolderCase& row : cases) {
    SCOPED_TRACE(row.name);
    const TempDir folder;
    const std::size_t prefix = folder.path("").size();
    for (const std::string& file : row.files) folder.write(file, "");
    const checker::FolderOfPairs found = checker::find_pairs(folder.path());
    Names pairs;
    for (const auto& [input, output] : found.pairs) pairs.push_back(input.substr(prefix) + ' ' + output.substr(prefix));
    EXPECT_EQ(pairs, row.pairs);
    ASSERT_EQ(found.warnings.size(), row.warnings.size());
    for (std::size_t index = 0; index < row.warnings.size(); ++index) {
      EXPECT_THAT(found.warnings[index], testing::StartsWith(folder.path(row.warnings[index])));
    }
  }
}

TEST(Pairs, BoardsUnderAnyOtherNameAreNamedInAWarning) {
  const TempDir folder;
  for (const char* file : {"5.dat", "notes.md"}) folder.write(file, test_data("test_in"));
  folder.write("notes.txt", "Week 5\n");
  folder.write("untitled", "3 1 B\nBW \n\n");
  EXPECT_THAT(checker::find_pairs(folder.path()).warnings,
              testing::ElementsAre(testing::StartsWith(folder.path("5.dat is not named")),
                                   testing::StartsWith(folder.path("untitled is not named"))));
}

TEST(Pairs, OutputsUnderAnyOtherNameAndHiddenTestsAreNamedInAWarning) {
  const TempDir folder;
  for (const char* file : {".old/deep/2.txt", "5.result", "a.out"}) folder.write(file, test_data("test_out"));
  folder.write("mine", std::string(1, '\0') + "\n*** END OF PROCESSING ***\n");
  EXPECT_THAT(checker::find_pairs(folder.path()).warnings,
              testing::ElementsAre(testing::StartsWith(folder.path(".old is hidden")),
                                   testing::StartsWith(folder.path("5.result is not named")),
                                   testing::StartsWith(folder.path("a.out is the partner of no"))));
}

TEST(Pairs, ALinkToAFolderIsNamedButNotFollowed) {
  const TempDir folder;
  folder.write("1.in", test_data("test_in"));
  folder.write("1.out", test_data("test_out"));
  std::filesystem::create_directory_symlink(".", folder.path("again"));
  const checker::FolderOfPairs found = checker::find_pairs(folder.path());
  EXPECT_EQ(found.pairs.size(), 1U);
  EXPECT_EQ(found.warnings, Names{folder.path("again is a link to a folder and is left out")});
}

TEST(Pairs, AFolderFromAMacPassesARightProgram) {
  const std::string folder = source_path("tests/fixtures/from-a-mac");
  for (const Arguments& arguments : {Arguments{"check", folder}, {"check", folder, "--program", program_path()}}) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(Pairs, AFolderFromNotepadShowsItsFailingPairs) {
  const Outcome outcome = run_reversi({"check", source_path("tests/fixtures/from-notepad")});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr("b_out.txt"), testing::HasSubstr("C.OUT")));
  EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace reversi::test
