#include <filesystem>
#include <nlohmann/json.hpp>

#include "helpers/confinement.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "marking/gradebook/classes.h"
#include "marking/gradebook/gradescope/kit.h"
#include "marking/intake/zip.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using namespace marking;

using testing::HasSubstr;

/// A 64-bit ELF file with two sections: a dynamic one, and the names that it links to.
std::string elf_asking_for(const std::string& name, char machine = 62) {
  std::string bytes(192, '\0');
  bytes.replace(0, 5, "\177ELF\2");
  bytes[18] = machine;
  bytes[40] = 64;
  bytes[60] = 2;
  bytes[64 + 4] = 6;
  bytes[64 + 40] = 1;
  bytes[128 + 24] = static_cast<char>(192);
  bytes[128 + 32] = static_cast<char>(name.size() + 2);
  return bytes + '\0' + name + '\0';
}

TEST(GradescopeFitness, NamesWhatUbuntuLacks) {
  const auto reason = [](const std::string& bytes) {
    return gradebook::why_unfit_for_gradescope(bytes).value_or("fit");
  };
  for (const char* name : {"GLIBC_2.35", "GLIBC_2.4", "GLIBC_2.2.5", "libc.so.6", "printf"}) {
    EXPECT_EQ(reason(elf_asking_for(name)), "fit") << name;
  }
  for (const char* name : {"GLIBC_2.36", "GLIBCXX_3.4.32", "libasan.so.8", "libc.musl-x86_64.so.1"}) {
    EXPECT_THAT(reason(elf_asking_for(name)), HasSubstr(name));
  }
  EXPECT_THAT(reason(elf_asking_for("printf", static_cast<char>(183))), HasSubstr("x86-64"));
  EXPECT_THAT(reason("\xcf\xfa\xed\xfe"), HasSubstr("Linux"));
}

/// The kit, unpacked as Gradescope does it, in a folder that stands for /autograder.
class GradescopeKit : public testing::Test {
 protected:
  void SetUp() override {
    const Outcome made =
        run_reversi({"mark", "--gradescope-kit", kit, "--rubric", root.write("my.toml", "points = 100\n")});
    if (made.err.find("cannot run on Gradescope") != std::string::npos) GTEST_SKIP() << made.err;
    ASSERT_EQ(made.exit_code, 0) << made.err;
    for (const intake::FileToZip& file : intake::files_in_zip(kit)) {
      root.write("source/" + file.name, file.bytes);
    }
    root.write("run_autograder", read_file(root.path("source/run_autograder")));
  }

  /// Also holds the results to Gradescope's specification.
  [[nodiscard]] nlohmann::json results_for(const Files& files, const std::string& wrapper = "env") const {
    std::filesystem::remove_all(root.path("submission"));
    for (const auto& [name, bytes] : files) root.write("submission/" + name, bytes);
    (void)run({wrapper, "bash", root.path("run_autograder")});
    nlohmann::json results = nlohmann::json::parse(read_file(root.path("results/results.json")));
    EXPECT_TRUE(results.at("score").is_number());
    for (const nlohmann::json& test : results.value("tests", nlohmann::json::array())) {
      EXPECT_TRUE(test.at("name").is_string()) << test.dump();
      EXPECT_THAT(test.value("status", "passed"), testing::AnyOf("passed", "failed")) << test.dump();
    }
    return results;
  }

  const TempDir root;
  const std::string kit = root.path("autograder.zip");
};

TEST_F(GradescopeKit, MarksByItsRubricAndShowsNoFailureForTheBonus) {
  const nlohmann::json results = results_for({{"my work/Reversi (1).c", plain_solution()}});
  EXPECT_EQ(results.at("score").get<double>(), 100);
  EXPECT_EQ(results.at("output_format").get<std::string>(), "text");
  for (const nlohmann::json& test : results.at("tests")) {
    const bool is_short = test.value("score", 0.0) < test.value("max_score", 0.0);
    EXPECT_EQ(test.value("status", is_short ? "failed" : "passed"), "passed") << test.dump();
  }
}

TEST_F(GradescopeKit, MarksWithoutLandlockButNotAsRoot) {
  const std::string source =
      "#include <unistd.h>\n__attribute__((constructor)) static void leave_if_root(void) {"
      " if (geteuid() == 0) _exit(1); }\n";
  EXPECT_EQ(results_for({{"reversi.c", source + plain_solution()}}, without_landlock(root)).at("score").get<double>(),
            100);
}

TEST_F(GradescopeKit, WhatCannotBeMeasuredGetsZeroAndTheReason) {
  const nlohmann::json results = results_for({{"reversi.c", "#error of the student's\n" + plain_solution()}});
  EXPECT_EQ(results.at("score").get<double>(), 0);
  EXPECT_THAT(results.dump(), testing::AllOf(HasSubstr("could not be measured"), HasSubstr("of the student's")));
}

TEST_F(GradescopeKit, AlwaysLeavesResultsThatExplain) {
  const auto message = [this](const Files& files) {
    const nlohmann::json results = results_for(files);
    EXPECT_EQ(results.at("score").get<double>(), 0);
    return results.at("output").get<std::string>();
  };
  EXPECT_THAT(message({}), HasSubstr("no file was handed in"));
  EXPECT_THAT(message({{"reversi.txt", plain_solution()}}),
              testing::AllOf(HasSubstr("reversi.txt"), HasSubstr("reversi.c")));
  EXPECT_THAT(message({{"r.cpp", ""}, {"r.rar", ""}}), HasSubstr("r.rar is damaged, or is no zip"));
  root.write("source/reversi", "#!/bin/sh\necho '{'; exit 2\n");
  EXPECT_THAT(message({{"reversi.c", ""}}), HasSubstr("tell your instructor"));
}

TEST_F(GradescopeKit, SetupInstallsACompilerAndTriesTheProgram) {
  std::filesystem::permissions(root.write("bin/apt-get", "#!/bin/sh\necho \"$@\"\n"),
                               std::filesystem::perms::owner_all);
  const Arguments setup{"sh", "-c", R"(PATH=$0/bin:$PATH exec bash "$0/source/setup.sh")", root.path()};
  const Outcome fit = run(setup);
  EXPECT_EQ(fit.exit_code, 0) << fit.err;
  EXPECT_THAT(fit.out, HasSubstr(" gcc "));
  root.write("source/reversi", "#!/bin/sh\nexit 127\n");
  const Outcome unfit = run(setup);
  EXPECT_EQ(unfit.exit_code, 1);
  EXPECT_THAT(unfit.err, HasSubstr("cannot start on this image"));
}

TEST_F(GradescopeKit, ReplacesAKitAndNoOtherFile) {
  EXPECT_EQ(run_reversi({"mark", "--gradescope-kit", kit}).exit_code, 0);
  const std::string download = zipped({{"a.c", ""}});
  EXPECT_EQ(run_reversi({"mark", "--gradescope-kit", root.write("class.zip", download)}).exit_code, 2);
  EXPECT_EQ(read_file(root.path("class.zip")), download);
}

}  // namespace
}  // namespace reversi::test
