// Both commands as a marker runs them.

#include <filesystem>

#include "helpers/process.h"
#include "marking/intake/packing.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::HasSubstr;

TEST(Intake, CheckAndMarkGiveOneScore) {
  // Each part of this layout has to be put right before the solution builds.
  std::string solution = read_file(source_path("tests/bench/plain.c"));
  const std::string definition = "#define LINE_MAX 512";
  solution.replace(solution.find(definition), definition.size(), "#include \"limits of mine.h\"");
  const TempDir folder;
  const std::string work = unpacked(
      {{"w.zip", packed({{"game/reversi.c.txt", solution}})}, {"Limits Of Mine.H", definition}}, folder, "class/Zoë");
  folder.write("class/other/report.pdf", "");

  const Outcome checked = run({"env", "LC_ALL=C", program_path(), "check", "--source", work, "--format", "csv"});
  EXPECT_THAT(checked.out, HasSubstr(",20,")) << checked.err;
  const Outcome marked =
      run({"env", "LC_ALL=C", program_path(), "mark", folder.path("class"), "--out", folder.path("marks")});
  ASSERT_EQ(marked.exit_code, 0) << marked.err;
  EXPECT_THAT(read_file(folder.path("marks/grades.csv")), HasSubstr("\nZoë,,20,"));
}

TEST(Intake, ADownloadThatCannotBeReadWholeWritesNothing) {
  const Files files{{"a/r.c", ""}, {"b/w.zip", packed({{"r.c", ""}})}, {"c/r.c", ""}};
  const std::string whole = packed(files, "zip:compression=store");
  const std::pair<std::string, const char*> rows[] = {
      {whole.substr(0, whole.find("c/r.c")), "class.zip is cut short"},
      {packed(files, "zip:encryption=traditional"), "class.zip is locked with a password"}};
  for (const auto& [bytes, reason] : rows) {
    SCOPED_TRACE(reason);
    const TempDir folder;
    const Outcome outcome = run_reversi({"mark", folder.write("class.zip", bytes), "--out", folder.path("marks")});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(reason));
    EXPECT_FALSE(std::filesystem::exists(folder.path("marks")));
  }
}

}  // namespace
}  // namespace reversi::test
