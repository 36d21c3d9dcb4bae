// Programs that misbehave, and the credit that they still earn.

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "helpers/checking.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;

struct Rogue {
  const char* name;
  const char* script;  ///< $RIGHT prints the right output.
  const char* verdict;
  int passed;
};

const Rogue kRogues[] = {
    {"Hangs", "exec sleep 600", "timeout", 0},
    {"StopsItself", "kill -STOP $$", "timeout", 0},
    {"HangsAfterAnswering", "$RIGHT; exec sleep 600", "timeout", 4},
    {"ClosesItsPipesAndHangs", "exec sleep 600 <&- >&- 2>&-", "timeout", 0},
    {"FloodsStderr", "exec yes >&2", "timeout", 0},
    {"Floods", "exec yes", "output-limit", 0},
    {"FloodsWithOneLine", "exec cat /dev/zero", "output-limit", 0},
    {"FloodsWithEmptyLinesAfterAnswering", "$RIGHT; exec yes '                               '", "output-limit", 4},
    {"Crashes", "kill -SEGV $$", "crash", 0},
    {"CrashesAfterAnswering", "$RIGHT; kill -SEGV $$", "crash", 4},
    {"ExitsWithAnError", "$RIGHT; exit 3", "crash", 4},
    {"NeverReads", "exit 0", "wrong", 0},
    {"ClosesItsPipes", "exec <&- >&- 2>&-", "wrong", 0},
    {"EchoesItsInput", "exec cat", "wrong", 0},
    {"AnswersOnStderr", "$RIGHT >&2", "wrong", 0},
    {"TracesOnStderr", "yes | head -c 3000000 >&2; $RIGHT", "pass", 4},
    {"LeavesAChildOnItsPipe", "$RIGHT; sleep 600 &", "pass", 4},
};

class RogueTest : public testing::TestWithParam<Rogue> {};

TEST_P(RogueTest, GetsItsVerdict) {
  const Rogue& rogue = GetParam();
  const TempDir folder;
  const std::string right = compile(folder, "right", solution());
  const std::string program = script(folder, "rogue", "RIGHT='" + right + "'\n" + rogue.script);
  // A short limit is only for a program that has nothing to do before it hangs.
  const char* hang = rogue.passed == 0 ? "0.25" : "2";
  const char* timeout = rogue.verdict == std::string("timeout") ? hang : "60";
  const Checked checked =
      check_json({"--timeout", timeout, "--program", program, "--", source_path("test_data/test_in")});
  EXPECT_EQ(checked["verdict"], rogue.verdict);
  EXPECT_EQ(checked.number("passed"), rogue.passed);
  EXPECT_EQ(checked.outcome.exit_code, rogue.verdict == std::string("pass") ? 0 : 1);
}

/// The first rows each wait for a time limit.
constexpr std::size_t kSlowRogues = 5;
INSTANTIATE_TEST_SUITE_P(Long, RogueTest, testing::ValuesIn(kRogues, kRogues + kSlowRogues), row_name<Rogue>);
INSTANTIATE_TEST_SUITE_P(Programs, RogueTest, testing::ValuesIn(kRogues + kSlowRogues, std::end(kRogues)),
                         row_name<Rogue>);

struct Stumble {
  const char* name;
  const char* statement;
  const char* verdict;
};

const Stumble kStumbles[] = {
    {"Crash", "abort();", "crash"},
    {"Hang", "pause();", "timeout"},
    {"EarlyEnd", "return false;", "wrong"},
    {"Flood", "for (;;) printBoard(&board);", "output-limit"},
};

class StumbleTest : public testing::TestWithParam<Stumble> {};

TEST_P(StumbleTest, CostsOnlyItsOwnBoards) {
  const TempDir folder;
  const std::string trap = R"(if (!strcmp(board.title, "board 7") || !strcmp(board.title, "board 90")) )";
  const std::string program =
      compile(folder, "program",
              solution({{"#include <stdio.h>", "#include <stdio.h>\nint pause(void);"},
                        {"printBoard(&board);", trap + GetParam().statement + "\nprintBoard(&board);"}}));
  const char* timeout = GetParam().verdict == std::string("timeout") ? "2" : "60";
  const Checked checked = check_json(
      {"--timeout", timeout, "--budget", "60", "--program", program, "--", folder.write("in", numbered_boards(150))});
  EXPECT_EQ(checked["verdict"], GetParam().verdict);
  EXPECT_EQ(checked.number("passed"), 148);
  EXPECT_EQ(checked["inputs/0/failed/0/title"], "board 7");
  EXPECT_EQ(checked["inputs/0/failed/1/board"], "90");
  EXPECT_THAT(checked["reproducer"], testing::EndsWith("\n1 1 B\n \n\n"));
}

INSTANTIATE_TEST_SUITE_P(Programs, StumbleTest, testing::ValuesIn(kStumbles), row_name<Stumble>);

TEST(Programs, AnAssertionAtTheEndOfInputCostsNoBoard) {
  const TempDir folder;
  const std::string program = compile(
      folder, "program", solution({{"if (!readGameBoard(&board)) return false;", "assert(readGameBoard(&board));"}}));
  const Checked checked = check_json({"--program", program, "--", folder.write("in", numbered_boards(40))});
  EXPECT_EQ(checked["verdict"], "crash");
  EXPECT_EQ(checked.number("passed"), 40);
  EXPECT_THAT(checked["problem"], HasSubstr("when the input ends"));
  EXPECT_THAT(checked["details"], HasSubstr("readGameBoard(&board)"));
}

TEST(Programs, OneThatStopsEarlyEarnsOnlyWhatItAnswered) {
  const TempDir folder;
  const std::string program = script(folder, "program", "head -n 8 | '" + program_path() + "'");
  std::string input;
  for (int board = 0; board < 50; ++board) input += "T\n3 1 B\nBW \n\n";
  const Checked checked = check_json({"--program", program, "--", folder.write("in", input)});
  EXPECT_EQ(checked["verdict"], "wrong");
  EXPECT_EQ(checked.number("passed"), 2);
  EXPECT_THAT(checked["notes/0"], HasSubstr("no one board stops the program"));
}

TEST(Programs, OneThatIsOnlySlowIsNotBlamedOnItsBoards) {
  const TempDir folder;
  const std::string program = compile(folder, "program",
                                      solution({{"#include <stdio.h>", "#include <stdio.h>\nint usleep(unsigned);"},
                                                {"printBoard(&board);", "usleep(5000); printBoard(&board);"}}));
  const Checked checked = check_json(
      {"--timeout", "1", "--budget", "0", "--program", program, "--", folder.write("in", numbered_boards(4000))});
  EXPECT_EQ(checked["verdict"], "timeout");
  EXPECT_EQ(checked["problem"], "the program did not finish in 1 s");
  EXPECT_EQ(checked["reproducer"], "null");
  EXPECT_THAT(checked.outcome.out, HasSubstr("may just be slow"));
}

TEST(Programs, AreToldWhatIsWrongOutsideTheBoards) {
  const struct {
    const char* name;
    const char* filter;
    const char* problem;
  } rows[] = {
      {"NoClosingLine", "grep -v 'END OF'", "the closing line is missing"},
      {"EveryBoardTwice", "sed -n 'p; H; /^=/ { x; s/^\\n*/\\n/; p; }'", "a board too many"},
  };
  for (const auto& row : rows) {
    SCOPED_TRACE(row.name);
    const TempDir folder;
    const std::string program = script(folder, "program", "'" + program_path() + "' | " + row.filter);
    EXPECT_THAT(check_json({"--program", program, "--", folder.write("in", numbered_boards(1))})["problem"],
                HasSubstr(row.problem));
  }
}

TEST(Programs, AreGivenOnlyTheBoardsOfAFileThatFit) {
  const TempDir folder;
  const std::string input = "Narrow\n3 1 B\nBW \n\nWide\n9 1 B\nBWWWWWWW \n\nLast\n1 1 W\n \n\n";
  const std::string program = script(folder, "program", "tee '" + folder.path("seen") + "' | '" + program_path() + "'");
  const Checked checked = check_json({"--max-columns", "8", "--program", program, "--", folder.write("in", input),
                                      folder.write("out", oracle_output(input))});
  EXPECT_EQ(checked["verdict"], "pass");
  EXPECT_EQ(checked.number("boards"), 2);
  EXPECT_EQ(read_file(folder.path("seen")), "Narrow\n3 1 B\nBW \n\nLast\n1 1 W\n \n\n");
  EXPECT_THAT(checked.outcome.err, HasSubstr("1 board(s) are wider than --max-columns"));
}

TEST(Programs, AreToldFromTestFilesThatMayBeRun) {
  const TempDir folder;
  const std::string program = compile(folder, "a.out", solution());
  const std::string input = folder.write("test_in", test_data("test_in"));
  const std::string expected = folder.write("test_out", test_data("test_out"));
  for (const std::string& path : {input, expected}) chmod(path.c_str(), 0755);
  const Outcome outcome = run_reversi({"check", "--program", program, input, expected});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("put -- before it"));
  EXPECT_EQ(check_json({"--program", program, program, "--", input, expected}).fields.at("/results/1/boards"), "4");
}

TEST(Programs, BoardsBeyondTheBudgetAreReportedAsUnchecked) {
  const TempDir folder;
  const Checked checked = check_json({"--budget", "0", "--program", script(folder, "program", "kill -SEGV $$"), "--",
                                      folder.write("in", numbered_boards(9))});
  EXPECT_EQ(checked.number("unchecked"), 9);
  EXPECT_THAT(checked["notes/0"], HasSubstr("--budget"));
}

TEST(Programs, OneThatCannotStartDoesNotStopTheClass) {
  const TempDir folder;
  const std::string broken = folder.write("broken", "touch ran-in-a-shell\n");
  chmod(broken.c_str(), 0755);
  const Checked checked =
      check_json({"--jobs", "2", "--program", broken, program_path(), "--", source_path("test_data/test_in")});
  EXPECT_EQ(checked["verdict"], "crash");
  EXPECT_THAT(checked["problem"], HasSubstr("could not be started"));
  EXPECT_EQ(checked.fields.at("/results/1/verdict"), "pass");
}

TEST(Programs, AreNotChargedForTimeInWhichTheCheckerIsStopped) {
  const TempDir folder;
  const std::string program =
      script(folder, "program", "kill -STOP $PPID; sleep 1.5; kill -CONT $PPID; exec '" + program_path() + "'");
  EXPECT_EQ(check_json({"--timeout", "1", "--program", program, "--", source_path("test_data/test_in")})["verdict"],
            "pass");
}

TEST(Programs, ThatNeverFindAMoveEarnNothingForTheBoardsWithoutOne) {
  const TempDir folder;
  const std::string program = compile(folder, "program", solution({{"reversed > most", "0"}}));
  const Outcome outcome = run_reversi({"check", "--format", "gradescope", "--program", program, "--",
                                       folder.write("in", numbered_boards(1) + "None\n1 1 B\n \n\n")});
  EXPECT_THAT(outcome.out, HasSubstr("1 of 2 boards passed"));
  EXPECT_EQ(parse_json(outcome.out).at("/score"), "0");
}

TEST(Programs, AreGivenTheExactFormatUnlessAPairSaysOtherwise) {
  const TempDir folder;
  const std::string right = compile(folder, "right", solution());
  const std::string input = source_path("tests/fixtures/input/readable/extra-empty-lines.in");
  EXPECT_EQ(check_json({"--program", right, "--", input})["verdict"], "pass");
  EXPECT_EQ(
      check_json({"--program", right, "--", input, source_path("tests/fixtures/input/readable/clean.out")})["verdict"],
      "wrong");
}

TEST(Programs, AnExpectedFileThatBreaksTheRulesIsPointedOut) {
  const TempDir folder;
  const std::string expected = folder.write("out", edited(test_data("test_out"), {{"reverse 5", "reverse 6"}}));
  const Checked checked = check_json({"--program", program_path(), "--", source_path("test_data/test_in"), expected});
  EXPECT_EQ(checked.number("passed"), 3);
  EXPECT_THAT(checked.outcome.err, HasSubstr("is not what reversi prints"));
  EXPECT_THAT(checked["problem"], HasSubstr("in " + expected + ", b3 captures 5"));
}

/// A named pipe that a program's child holds open. It reads as ended once the child has died.
class Lifeline {
 public:
  explicit Lifeline(const TempDir& folder) : path_(folder.path("lifeline")) {
    mkfifo(path_.c_str(), 0600);
    descriptor_ = open(path_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  }
  ~Lifeline() { close(descriptor_); }

  [[nodiscard]] std::string start_child() const { return "exec 3>'" + path_ + "'; sleep 60 & printf x >&3\n"; }

  /// 1 when the child has started, then 0 when it has died; -1 if neither comes.
  [[nodiscard]] ssize_t next_event() const {
    pollfd request{descriptor_, POLLIN, 0};
    char byte = 0;
    return poll(&request, 1, 30'000) == 1 ? read(descriptor_, &byte, 1) : -1;
  }

 private:
  std::string path_;
  int descriptor_;
};

TEST(Programs, LeaveNoChildrenAndNoFiles) {
  const TempDir folder;
  const TempDir scratch;
  const Lifeline lifeline(folder);
  const std::string program =
      script(folder, "program",
             lifeline.start_child() + "mkdir -p a/b; touch a/b/c; chmod 0 a; exec '" + program_path() + "'");
  const Outcome outcome = run({"env", "-C", folder.path(), "TMPDIR=" + scratch.path(), program_path(), "check",
                               "--program", program, "--", source_path("test_data/test_in")});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
  EXPECT_EQ(lifeline.next_event(), 1);
  EXPECT_EQ(lifeline.next_event(), 0);
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
  EXPECT_FALSE(std::filesystem::exists(folder.path("a")));
}

TEST(Programs, EndWithACheckerThatIsKilled) {
  const TempDir folder;
  const TempDir scratch;
  const Lifeline lifeline(folder);
  const std::string program = script(folder, "program", lifeline.start_child() + "wait");
  const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  const pid_t checker =
      start({"env", "TMPDIR=" + scratch.path(), program_path(), "check", "--timeout", "60", "--program", program},
            nothing, nothing, nothing);
  close(nothing);
  EXPECT_EQ(lifeline.next_event(), 1);
  kill(checker, SIGKILL);
  EXPECT_EQ(wait_for(checker).exit_code, 128 + SIGKILL);
  EXPECT_EQ(lifeline.next_event(), 0);
}

TEST(Programs, EndWithTheCheckerOnCtrlC) {
  const TempDir folder;
  const TempDir scratch;
  const Lifeline lifeline(folder);
  const std::string program = script(folder, "program", lifeline.start_child() + "wait");
  const int out = open(folder.path("out").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  // A test run in the background inherits SIGINT as ignored.
  std::signal(SIGINT, SIG_DFL);
  const pid_t checker =
      start({"env", "TMPDIR=" + scratch.path(), program_path(), "check", "--timeout", "60", "--program", program}, out,
            out, out);
  close(out);
  EXPECT_EQ(lifeline.next_event(), 1);
  kill(checker, SIGINT);
  EXPECT_EQ(wait_for(checker).exit_code, 128 + SIGINT);
  EXPECT_EQ(lifeline.next_event(), 0);
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
  EXPECT_EQ(read_file(folder.path("out")), "");
}

}  // namespace
}  // namespace reversi::test
