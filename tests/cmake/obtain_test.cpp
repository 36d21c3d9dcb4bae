// How the build obtains a library. A repository on disk takes the place of the makers', and there is no apt.

#include <gmock/gmock.h>

#include <filesystem>

#include "helpers/paths.h"
#include "helpers/process.h"

namespace reversi::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Obtaining : public testing::Test {
 protected:
  void SetUp() override {
    if (run({"sh", "-c", "command -v git"}).exit_code != 0) GTEST_SKIP() << "git is not installed";
    folder_.write("makers/tiny.git/include/tiny_header.h", "");
    folder_.write("makers/tiny.git/LICENSE", "Free.");
    commit_ = run({"sh", "-c", R"(cd "$0" && git init -q && git add . && git -c commit.gpgsign=false -c user.name=test \
      -c user.email=test@example.invalid commit -qm one && git tag --no-sign v1 && git rev-parse HEAD)",
                   folder_.path("makers/tiny.git")})
                  .out;
  }

  /// What configuring says, in a folder with brackets, under a project that uses common names for its own variables.
  std::string configure(const std::string& dependencies) const {
    folder_.write("[COMP 2160] A2/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
      project(Small NONE)
      foreach(variable folder file git)
        set(${variable} taken CACHE STRING "")
      endforeach()
      set(reversi_apt OFF)
      set(needed_by everything)
      include(ReversiFind)
      )" + dependencies + R"(
      reversi_report_missing()
      get_property(notice GLOBAL PROPERTY reversi_notice_tiny)
      message(NOTICE "notice: ${notice}"))");
    return run({"env", "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + folder_.path() + "/.insteadOf",
                "GIT_CONFIG_VALUE_0=https://github.com/", "cmake", "-S", folder_.path("[COMP 2160] A2"), "-B",
                folder_.path("[COMP 2160] A2/build"), "-DCMAKE_MODULE_PATH=" + source_path("src/cmake")})
        .err;
  }

  static std::string tiny(const std::string& tag, const std::string& commit) {
    return "reversi_dependency(tiny TARGET tiny HEADER tiny_header.h GITHUB makers/tiny TAG " + tag + " COMMIT " +
           commit + ")\n";
  }

  TempDir folder_;
  std::string commit_;
};

TEST_F(Obtaining, TakesThePinnedCommitAndFindsItsLicence) {
  EXPECT_THAT(configure(tiny("v1", commit_)), AllOf(HasSubstr("/LICENSE\n"), Not(HasSubstr("Missing"))));
}

TEST_F(Obtaining, RefusesATagThatHasMoved) {
  EXPECT_THAT(
      configure(tiny("v1", std::string(40, '1'))),
      AllOf(HasSubstr("Refused makers/tiny v1: found commit " + commit_.substr(0, 40)), HasSubstr("Missing: tiny.")));
}

TEST_F(Obtaining, SaysThatDownloadingFailedOnlyIfItDid) {
  const std::string other = "reversi_dependency(other TARGET other HEADER other_header.h APT libother-dev)\n";
  EXPECT_THAT(configure(tiny("v1", commit_) + other), AllOf(HasSubstr("Missing: other."), Not(HasSubstr("failed"))));
  EXPECT_THAT(configure(tiny("v2", std::string(40, '2'))), HasSubstr("Downloading failed"));
}

}  // namespace
}  // namespace reversi::test
