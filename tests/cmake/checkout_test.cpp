// The Makefile and the build's scripts, on a checkout that people copy, rename and write into. A stand-in takes the
// place of CMake's builds; tests/package/first_run.sh does real ones.

#include <gmock/gmock.h>

#include <filesystem>

#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Checkout : public testing::Test {
 protected:
  Checkout() {
    folder_.write("test_data/test_in", "boards");
    folder_.write("test_data/test_out", "answers");
    write_script("build/release/reversi", "cat");
    write_script("bin/cmake", R"(echo "$@" >> calls)");
  }

  void write_script(const std::string& name, const std::string& commands) const {
    fs::permissions(folder_.write(name, "#!/bin/sh\n" + commands + '\n'), fs::perms::owner_all);
  }

  void make(const Arguments& arguments) const {
    Arguments command{"sh", "-c", R"(cd "$0" && HOME='/my home' MAKEFLAGS= PATH=$0/bin:$PATH make -f "$@")",
                      folder_.path(), source_path("Makefile")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  }

  TempDir folder_;
};

TEST_F(Checkout, WritingToTheFilesOfMakeRunSparesTheAssignments) {
  // Version 2.1 left links.
  fs::create_symlink("test_data/test_out", folder_.path("test_out"));
  make({"run"});
  EXPECT_EQ(read_file(folder_.path("test_out")), "answers");
  for (const char* name : {"test_in", "test_out"}) folder_.write(name, "mine");
  make({"run"});
  EXPECT_EQ(read_file(folder_.path("test_out")), "mine");
  EXPECT_EQ(read_file(folder_.path("test_data/test_in")), "boards");
  EXPECT_EQ(read_file(folder_.path("test_data/test_out")), "answers");
}

TEST_F(Checkout, CleaningRemovesOnlyAnUnchangedCopy) {
  make({"run"});
  folder_.write("test_in", "mine");
  make({"clean"});
  EXPECT_EQ(read_file(folder_.path("test_in")), "mine");
  EXPECT_FALSE(fs::exists(folder_.path("test_out")));
}

TEST_F(Checkout, ATildeIsTheHomeFolderOnlyAtTheStartOfThePrefix) {
  for (const auto& [given, meant] : {std::pair{"~/.local", "/my home/.local"}, {"/opt/a~/b ~/c", "/opt/a~/b ~/c"}}) {
    make({"install", std::string("PREFIX=") + given});
    EXPECT_THAT(read_file(folder_.path("calls")), testing::EndsWith(std::string(" --prefix ") + meant + '\n'));
  }
}

TEST_F(Checkout, OnlyAPathThatCMakeCannotUseIsRefused) {
  const auto make_in = [&](const std::string& name) {
    fs::create_directory(folder_.path(name));
    return run({"env", "MAKEFLAGS=", "make", "-n", "-C", folder_.path(name), "-f", source_path("Makefile")});
  };
  for (const std::string sign : {":", ";", "\"", "\\", "[", "]"}) {
    EXPECT_THAT(make_in("A2" + sign + " Reversi").err, HasSubstr("the folder that has '" + sign + "' in its name"));
  }
  EXPECT_EQ(make_in("[COMP 2160] Bob's A2 (1), 100% - Copy #2").exit_code, 0);
}

TEST_F(Checkout, TheCacheFollowsAMoveAndKeepsTheUsersOptions) {
  const auto cache_of = [](const std::string& place) {
    return "\nCMAKE_HOME_DIRECTORY:INTERNAL=" + place + "\nCMAKE_CACHEFILE_DIR:INTERNAL=" + place +
           "/build\nREVERSI_SOURCE_fmt:PATH=/old/[A2] 2/fmt\nREVERSI_WITHOUT:STRING=marking;game\n";
  };
  const std::string cache = folder_.write("build/CMakeCache.txt", cache_of("/old/[A2]"));
  for (int time = 0; time < 2; ++time) {
    const Outcome outcome = run({"cmake", "-DSOURCE=" + folder_.path(), "-DBUILD=" + folder_.path("build"), "-P",
                                 source_path("src/cmake/follow_checkout.cmake")});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(read_file(cache), cache_of(fs::canonical(folder_.path())));
  }
}

/// A project whose target for the checker runs `command`, with the stand-in that our build would leave for it.
std::string stand_in_of(const TempDir& folder, const std::string& command) {
  fs::create_directory_symlink(source_path("src"), folder.path("src"));
  folder.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
    project(Small NONE)
    set(REVERSI_ALL_PROGRAMS checker)
    include(src/cmake/ReversiPrograms.cmake)
    reversi_build_on_demand(checker)
    add_custom_target(reversi_checker_program COMMAND )" +
                                     command + ")\n");
  EXPECT_EQ(run({"cmake", "-S", folder.path(), "-B", folder.path("build")}).exit_code, 0);
  return folder.path("build/reversi-checker");
}

TEST(StandIn, BuildsAndRunsItsProgramUnlessThatIsForbidden) {
  const TempDir folder;
  const std::string stand_in = stand_in_of(folder, "ln -sf /bin/sh reversi-checker");
  const Outcome forbidden = run({"env", "REVERSI_NO_BUILD=1", stand_in, "-c", "echo ran"});
  EXPECT_EQ(forbidden.exit_code, 2);
  EXPECT_EQ(forbidden.err, "reversi: error: reversi-checker is not built yet\n");
  const Outcome built = run({"env", "REVERSI_NO_BUILD=", stand_in, "-c", "echo ran"});
  EXPECT_EQ(built.out, "ran\n");
  EXPECT_EQ(built.err, "reversi: building reversi-checker first, this once\n");
}

TEST(StandIn, NeverStartsItselfAgain) {
  const TempDir folder;
  const Outcome outcome = run({"env", "REVERSI_NO_BUILD=", stand_in_of(folder, "true")});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("The build did not make"));
}

TEST(StandIn, IsNotBuiltByCompletion) {
  const TempDir folder;
  const std::string stand_in = stand_in_of(folder, "touch was_built");
  const char* const script = R"(source "$0"; COMP_WORDS=("$1" --); COMP_CWORD=1; _reversi "$1" -- "$1")";
  const Outcome outcome =
      run({"env", "-u", "REVERSI_NO_BUILD", "bash", "-c", script, source_path("src/apps/completion.bash"), stand_in});
  EXPECT_EQ(outcome.err, "");
  EXPECT_FALSE(fs::exists(folder.path("build/was_built")));
}

}  // namespace
}  // namespace reversi::test
