// The main job as a process: files, pipes, terminals and exit codes.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <pty.h>
#include <unistd.h>

#include <array>

#include "helpers/oracle.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const oracle::Board kBoard{{"BW "}};

/// Reads until `wanted` has come, or the other end has closed. CTest's time limit catches a program that holds it back.
std::string read_until(int descriptor, const std::string& wanted) {
  std::string text;
  for (char byte = 0; !text.ends_with(wanted) && read(descriptor, &byte, 1) == 1;) text += byte;
  return text;
}

void send(int descriptor, const std::string& text) {
  ASSERT_EQ(write(descriptor, text.data(), text.size()), text.size());
}

TEST(Program, AnswersTheAssignmentWithEveryEngine) {
  for (const std::string isa : {"portable", ""}) {
    for (const std::string engine : {"auto", "contracts", "bitboards"}) {
      const Outcome outcome =
          run({"env", "REVERSI_ISA=" + isa, program_path(), "--engine", engine}, test_data("test_in"));
      EXPECT_EQ(outcome.out, test_data("test_out"));
      EXPECT_EQ(outcome.err, "");
      EXPECT_EQ(outcome.exit_code, 0);
    }
  }
}

TEST(Program, FlagsReachTheReader) {
  const struct {
    Arguments arguments;
    const char* file;
    int exit_code;
    const char* output;
  } cases[] = {
      {{}, "readable/utf16.in", 0, "Second\n"},
      {{"--strict"}, "readable/utf16.in", 1, "END"},
      {{}, "readable/lower-case.in", 1, "END"},
      {{"--lenient"}, "readable/lower-case.in", 0, "Second\n"},
      {{"--keep-cr"}, "readable/crlf.in", 0, "Second\r\n"},
      {{"--keep-going"}, "malformed/cell-q.in", 1, "After\n"},
      {{"--format", "json"}, "readable/crlf.in", 0, R"({"title":"Second",)"},
  };
  for (const auto& row : cases) {
    const Outcome outcome = run_reversi(row.arguments, fixture(std::string("input/") + row.file));
    EXPECT_EQ(outcome.exit_code, row.exit_code) << row.file;
    EXPECT_THAT(outcome.out, HasSubstr(row.output));
  }
}

TEST(Program, ReadsFilesInOrderAndKeepsWhatCameBeforeAFault) {
  const TempDir folder;
  const std::string good = folder.write("good", oracle::input("File", kBoard));
  const std::string bad = folder.write("bad\x1b", "T\n0 0 B\n");
  const std::string missing = folder.path("missing");
  const std::string file = oracle::report("File", kBoard);
  const struct {
    const char* name;
    Arguments arguments;
    int exit_code;
    std::string out;
    std::string err;
  } cases[] = {
      {"WithStdin", {good, "-", good}, 0, file + oracle::report("Stdin", kBoard) + file + oracle::kClosing, ""},
      {"Malformed", {good, bad, good}, 1, file + oracle::kClosing, folder.path("bad\\x1b:2:1: error: ")},
      {"MalformedKeepGoing", {"--keep-going", bad, good}, 1, file + oracle::kClosing, folder.path("bad")},
      {"Missing", {good, missing, good}, 2, file, "reversi: error: cannot open " + missing},
      {"MissingKeepGoing",
       {"--keep-going", missing, good, bad},
       2,
       file + oracle::kClosing,
       "reversi: error: cannot open"},
      {"Folder", {folder.path()}, 2, "", "reversi: error: cannot read"},
      {"Empty", {"/dev/null"}, 0, oracle::kClosing, "/dev/null: warning: "},
      {"EndlessLine", {"/dev/zero"}, 1, oracle::kClosing, "/dev/zero:1:1: error: "},
  };
  for (const auto& row : cases) {
    SCOPED_TRACE(row.name);
    const Outcome outcome = run_reversi(row.arguments, oracle::input("Stdin", kBoard));
    EXPECT_EQ(outcome.exit_code, row.exit_code);
    EXPECT_EQ(outcome.out, row.out);
    EXPECT_THAT(outcome.err, StartsWith(row.err));
  }
}

TEST(Program, GivesUpOnAnEndlessInputWithoutBoards) {
  for (const char* script : {R"("$0" --keep-going /dev/zero)", R"(yes | "$0" --keep-going)", R"(yes '' | "$0")"}) {
    const Outcome outcome = run({"sh", "-c", script, program_path()});
    EXPECT_EQ(outcome.exit_code, 1) << script;
    EXPECT_THAT(outcome.err, HasSubstr("more than 1 MiB without a board")) << script;
  }
}

TEST(Program, WrongUsageExitsTwo) {
  for (const Arguments& arguments :
       std::vector<Arguments>{{"--nonsense\x1b"}, {"--strict", "--lenient"}, {"--engine", "steam"}, {"--format"}}) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("Try 'reversi --help'"), Not(HasSubstr("\x1b"))));
  }
}

TEST(Program, HelpAndVersionGoToStdout) {
  EXPECT_THAT(run_reversi({"--help"}).out, HasSubstr("Examples:\n  reversi < test_in"));
  const Outcome version = run_reversi({"--version"});
  EXPECT_THAT(version.out, testing::ContainsRegex("^reversi [0-9]+\\.[0-9]+\\.[0-9]+"));
  EXPECT_EQ(version.exit_code, 0);
}

TEST(Program, AFullDiskExitsTwo) {
  const TempDir folder;
  for (const std::string option : {"--keep-going", "--help"}) {
    EXPECT_EQ(run_on_files({program_path(), option}, source_path("test_data/test_in"), "/dev/full", folder.path("err"))
                  .exit_code,
              2);
    EXPECT_EQ(read_file(folder.path("err")), "reversi: error: cannot write <stdout>: No space left on device\n");
  }
}

TEST(Program, HoldsADialogueThroughPipes) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  ASSERT_EQ(pipe2(in.data(), O_CLOEXEC) | pipe2(out.data(), O_CLOEXEC), 0);
  const pid_t process = start({program_path()}, in[0], out[1], out[1]);
  close(in[0]);
  close(out[1]);
  for (const std::string title : {"One", "", "3 1 B"}) {
    send(in[1], oracle::input(title, kBoard));
    EXPECT_EQ(read_until(out[0], "=\n\n"), oracle::report(title, kBoard));
  }
  // The line is refused without waiting for its end.
  send(in[1], std::string(4097, 'x'));
  EXPECT_THAT(read_until(out[0], oracle::kClosing), StartsWith("<stdin>:13:4097: error: "));
  EXPECT_EQ(wait_for(process).exit_code, 1);
  close(in[1]);
  close(out[0]);
}

TEST(Program, OnATerminalSaysWhatItWaitsForAndEscapesTitles) {
  int user = 0;
  int terminal = 0;
  ASSERT_EQ(openpty(&user, &terminal, nullptr, nullptr, nullptr), 0);
  const pid_t process = start({program_path()}, terminal, terminal, terminal);
  close(terminal);
  EXPECT_THAT(read_until(user, "--help"), HasSubstr("waiting for boards"));
  send(user, oracle::input("\x1b[2J", kBoard) + "\x04");
  EXPECT_THAT(read_until(user, "END OF PROCESSING"), HasSubstr("\\x1b[2J\r\n\r\n   a b c"));
  EXPECT_EQ(wait_for(process).exit_code, 0);
  close(user);
}

TEST(Program, OnATerminalGoesOnAfterATypingError) {
  int user = 0;
  int terminal = 0;
  ASSERT_EQ(openpty(&user, &terminal, nullptr, nullptr, nullptr), 0);
  const pid_t process = start({program_path()}, terminal, terminal, terminal);
  close(terminal);
  send(user, "Typo\n3 3 B\nBQ\nWB\nBW\n\n" + oracle::input("Next", kBoard) + "\x04");
  EXPECT_THAT(read_until(user, "END OF PROCESSING"),
              testing::AllOf(HasSubstr("<stdin>:3:2: error: found 'Q'"), HasSubstr("that board is skipped"),
                             HasSubstr("The best move for BLACK is (c, 1)")));
  EXPECT_EQ(wait_for(process).exit_code, 1);
  close(user);
}

}  // namespace
}  // namespace reversi::test
