// The files of `check`, in the orders in which people give them.

#include <filesystem>

#include "helpers/checking.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;

class CheckFiles : public testing::Test {
 protected:
  CheckFiles() {
    folder_.write("test_in", test_data("test_in"));
    for (const char* name : {"test_out", "my_out"}) folder_.write(name, test_data("test_out"));
    folder_.write("bad out", edited(test_data("test_out"), {{"(e, 3)", "(f, 4)"}}));
  }

  Outcome check(Arguments arguments, const std::string& input = "") const {
    arguments.insert(arguments.begin(), {"env", "-C", folder_.path(), program_path(), "check"});
    return run(arguments, input);
  }

  TempDir folder_;
};

TEST_F(CheckFiles, TwoOutputsAreCompared) {
  for (const Arguments& arguments : {Arguments{"my_out", "test_out"}, {"--actual", "my_out", "test_out"}}) {
    const Outcome outcome = check(arguments);
    EXPECT_EQ(outcome.out + outcome.err, "my_out: pass, 4 of 4 boards passed\n");
    EXPECT_EQ(outcome.exit_code, 0);
  }
  EXPECT_EQ(check({"-", "test_out"}, test_data("test_out")).exit_code, 0);
  for (const Arguments& arguments : {Arguments{"bad out", "test_out"}, {"--actual", "bad out", "test_out"}}) {
    const Outcome outcome = check(arguments);
    EXPECT_THAT(outcome.out, HasSubstr("\n+The best move for BLACK is (f, 4)"));
    EXPECT_THAT(outcome.out, testing::EndsWith("bad out: wrong, 3 of 4 boards passed\n"));
    EXPECT_EQ(outcome.exit_code, 1);
  }
}

TEST_F(CheckFiles, WhatACrashLeavesIsComparedAsAnOutput) {
  for (const char* left : {"", "Segmentation fault\n"}) {
    const Outcome outcome = check({"-", "test_out"}, left);
    EXPECT_THAT(outcome.out, testing::EndsWith("<stdin>: wrong, 0 of 4 boards passed\n"));
    EXPECT_THAT(outcome.err, HasSubstr("holds neither boards nor output"));
    EXPECT_EQ(outcome.exit_code, 1);
  }
  // It may as well be an input with a bad size line.
  EXPECT_THAT(check({"-", "test_out"}, "T\n3 1\nBW \n\n").err, HasSubstr("<stdin>:2:"));
}

TEST_F(CheckFiles, NoTitleMakesAFilePassForTheOtherKind) {
  const oracle::Board board{{"BW "}};
  for (const char* title : {"3 1 B", "The best move for +-+"}) {
    folder_.write("in", oracle::input(title, board));
    folder_.write("out", oracle::report(title, board) + oracle::kClosing);
    EXPECT_EQ(check({"in", "out"}).out, "reversi: pass, 1 of 1 board passed\n") << title;
    EXPECT_EQ(check({"out", "out"}).out, "out: pass, 1 of 1 board passed\n") << title;
  }
}

TEST_F(CheckFiles, WhatCannotBeMeantGetsOneLineWithTheLikelyCommand) {
  folder_.write("mine.c", "puts(\"*** END OF PROCESSING ***\");\n");
  std::filesystem::permissions(folder_.write("mine", "#!/bin/sh\n"), std::filesystem::perms::owner_all);
  const struct {
    Arguments arguments;
    std::string command;
  } rows[] = {
      {{"test_out", "test_in"}, "test_in test_out"},
      {{"bad out", "--exact", "test_in"}, "--exact test_in 'bad out'"},
      {{"test_in"}, "test_in test_out"},
      {{"test_out"}, "test_in test_out"},
      {{"my_out"}, "INPUT my_out"},
      {{"test_in", "test_in"}, "test_in test_out"},
      {{"test_in", "my_out", "test_out"}, "--actual my_out test_in test_out"},
      {{"test_in", "test_out", "my_out"}, "--actual my_out test_in test_out"},
      {{"mine.c"}, "--source mine.c"},
      {{"./mine", "test_in", "test_out"}, "--program ./mine -- test_in test_out"},
      {{"test_in", "test_out", "test_in", "test_out"}, "."},
      {{"--actual", "test_in", "my_out"}, "--actual my_out test_in"},
      {{"--actual=my_out", "test_out", "test_in"}, "--actual my_out test_in test_out"},
      {{"--program", "./p", "--", "test_out"}, "--program ./p -- test_in test_out"},
      {{"--program", "./p", "--", "my_out", "test_out"}, "--program ./p -- test_in test_out"},
  };
  for (const auto& row : rows) {
    const Outcome outcome = check(row.arguments);
    EXPECT_EQ(outcome.exit_code, 2) << row.command;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::EndsWith("; try: reversi check " + row.command + '\n'));
    EXPECT_EQ(outcome.err.find('\n'), outcome.err.size() - 1);
  }
}

TEST_F(CheckFiles, AFolderPassesOnlyIfAllThatLooksLikeATestWasCompared) {
  folder_.write("d/test_in", test_data("test_in"));
  folder_.write("d/test_out", test_data("test_out"));
  EXPECT_EQ(check({"d"}).exit_code, 0);

  folder_.write("d/test_in2", test_data("test_in"));
  const Outcome half = check({"d"});
  EXPECT_EQ(half.exit_code, 1);
  EXPECT_THAT(half.out, HasSubstr("1 file(s) that look like tests were left out"));

  folder_.write("d/test_out2", test_data("test_out"));
  EXPECT_EQ(check({"d"}).exit_code, 0);
  folder_.write("d/test_out2", edited(test_data("test_out"), {{"(e, 3)", "(f, 4)"}}));
  EXPECT_THAT(check({"d"}).out, testing::EndsWith("wrong, 7 of 8 boards passed\n"));
}

}  // namespace
}  // namespace reversi::test
