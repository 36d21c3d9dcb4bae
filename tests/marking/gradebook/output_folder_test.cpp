#include "marking/gradebook/store/output_folder.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "helpers/paths.h"
#include "support/io/failure.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using namespace marking;

using gradebook::OutputFolder;

TEST(OutputFolder, ReplacesItsOwnFilesEvenAfterARunThatNeverEnded) {
  const TempDir out;
  for (const char* text : {"first", "second", "first"}) {
    EXPECT_EQ(OutputFolder(out.path()).publish("students/a.txt", text), "students/a.txt");
    EXPECT_EQ(read_file(out.path("students/a.txt")), text);
  }
}

TEST(OutputFolder, WritesBesideAFileThatIsNotItsOwn) {
  const TempDir out;
  out.write("index.html", "the marker's");
  EXPECT_EQ(OutputFolder(out.path()).publish("index.html", "ours"), "index.new.html");
  EXPECT_EQ(OutputFolder(out.path()).publish("index.html", "ours again"), "index.new.html");
  EXPECT_EQ(read_file(out.path("index.html")), "the marker's");
  EXPECT_EQ(read_file(out.path("index.new.html")), "ours again");
}

TEST(OutputFolder, SparesEveryEdit) {
  const TempDir out;
  for (const char* name : {"grades.csv", "grades.new.csv", "grades.new2.csv"}) {
    OutputFolder folder(out.path());
    EXPECT_EQ(folder.publish("grades.csv", "17"), name);
    folder.remove_outdated();
    out.write(name, "18");
  }
  EXPECT_EQ(read_file(out.path("grades.csv")) + read_file(out.path("grades.new.csv")), "1818");
}

TEST(OutputFolder, NeverWritesThroughALink) {
  const TempDir out;
  std::filesystem::create_symlink(out.path("target"), out.path("grades.csv"));
  EXPECT_EQ(OutputFolder(out.path()).publish("grades.csv", "17"), "grades.new.csv");
  EXPECT_FALSE(std::filesystem::exists(out.path("target")));
}

TEST(OutputFolder, RemovesOnlyItsOwnUneditedLeftovers) {
  const TempDir out;
  for (const char* name : {"left.txt", "edited.txt", "stays.txt"}) OutputFolder(out.path()).publish(name, "ours");
  out.write("edited.txt", "edited");
  out.write("foreign.txt", "ours");
  OutputFolder folder(out.path());
  folder.publish("stays.txt", "ours");
  folder.remove_outdated();
  for (const std::string name : {"left.txt", "edited.txt", "stays.txt", "foreign.txt"}) {
    EXPECT_EQ(std::filesystem::exists(out.path(name)), name != "left.txt") << name;
  }
}

TEST(OutputFolder, RefusesASecondRunAndALaterFormat) {
  const TempDir out;
  {
    const OutputFolder first(out.path());
    EXPECT_THROW(OutputFolder{out.path()}, Failure);
  }
  out.write(".reversi-mark/written", "reversi mark: files written, version 3");
  EXPECT_THROW(OutputFolder{out.path()}, Failure);
}

}  // namespace
}  // namespace reversi::test
