#include "marking/gradebook/store/output_folder.h"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "helpers/paths.h"
#include "marking/gradebook/classes.h"
#include "support/io/failure.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using namespace marking;

using gradebook::OutputFolder;

/// A whole run that publishes these files, and the name that the last one gets.
std::string publish(const TempDir& out, const Files& files) {
  OutputFolder folder(out.path());
  folder.keep(gradebook::kRecordFile, "");
  std::string given;
  for (const auto& [name, bytes] : files) given = folder.publish(name, bytes);
  folder.write_published();
  return given;
}

TEST(OutputFolder, WritesBesideAFileThatIsNotItsOwn) {
  const TempDir out;
  out.write("index.html", "the marker's");
  EXPECT_EQ(publish(out, {{"index.html", "ours"}}), "index.new.html");
  EXPECT_EQ(publish(out, {{"index.html", "ours again"}}), "index.new.html");
  EXPECT_EQ(read_file(out.path("index.html")), "the marker's");
  EXPECT_EQ(read_file(out.path("index.new.html")), "ours again");
}

TEST(OutputFolder, SparesEveryEdit) {
  const TempDir out;
  for (const char* name : {"grades.csv", "grades.new.csv", "grades.new2.csv"}) {
    EXPECT_EQ(publish(out, {{"grades.csv", "17"}}), name);
    out.write(name, "18");
  }
  EXPECT_EQ(read_file(out.path("grades.csv")) + read_file(out.path("grades.new.csv")), "1818");
}

TEST(OutputFolder, NeverWritesThroughALink) {
  const TempDir out;
  std::filesystem::create_symlink(out.path("target"), out.path("grades.csv"));
  EXPECT_EQ(publish(out, {{"grades.csv", "17"}}), "grades.new.csv");
  EXPECT_FALSE(std::filesystem::exists(out.path("target")));
}

TEST(OutputFolder, AddsToTheMarkersFileWhereItsLinkLeads) {
  const TempDir out;
  const TempDir shared;
  std::filesystem::create_symlink(shared.write("all.csv", "a"), out.path("decisions.csv"));
  OutputFolder(out.path()).replace_markers_file("decisions.csv", "ab", [] { return true; });
  EXPECT_EQ(read_file(shared.path("all.csv")), "ab");
}

TEST(OutputFolder, RemovesOnlyItsOwnUneditedLeftovers) {
  const TempDir out;
  publish(out, {{"left.txt", "ours"}, {"edited.txt", "ours"}, {"stays.txt", "ours"}});
  out.write("edited.txt", "edited");
  out.write("foreign.txt", "ours");
  publish(out, {{"stays.txt", "ours"}});
  for (const std::string name : {"left.txt", "edited.txt", "stays.txt", "foreign.txt"}) {
    EXPECT_EQ(std::filesystem::exists(out.path(name)), name != "left.txt") << name;
  }
}

TEST(OutputFolder, IsFreeOnceItsRunEndsEvenIfAForkedHelperLingers) {
  const TempDir out;
  publish(out, {});
  pid_t helper = 0;
  {
    const OutputFolder first(out.path());
    helper = fork();
    if (helper == 0) _exit(pause());
  }
  ASSERT_GT(helper, 0);
  EXPECT_NO_THROW(OutputFolder{out.path()});
  kill(helper, SIGKILL);
  waitpid(helper, nullptr, 0);
}

TEST(OutputFolder, RefusesASecondRunAndALaterFormat) {
  const TempDir out;
  OutputFolder slow(out.path());
  publish(out, {});
  {
    const OutputFolder first(out.path());
    EXPECT_THROW(OutputFolder{out.path()}, Failure);
  }
  out.write(".reversi-mark/written", "reversi mark: files written, version 3");
  EXPECT_THAT([&] { OutputFolder{out.path()}; }, testing::ThrowsMessage<Failure>(testing::HasSubstr("later version")));
  EXPECT_THROW(slow.keep(gradebook::kRecordFile, "another class"), Failure);
}

}  // namespace
}  // namespace reversi::test
