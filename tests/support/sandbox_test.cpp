// Each program here is the test's own, and touches only files, a listener and a process that the test made.

#include <arpa/inet.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "helpers/confinement.h"
#include "helpers/process.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/io/system.h"
#include "support/launch/process.h"

namespace reversi::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Kind = reversi::Ending::Kind;

struct Ran {
  std::string out;
  reversi::Ending ending;
};

Ran to_its_end(Launch launch) {
  launch.seconds = 60;
  Process process(launch);
  std::string out = process.read_all();
  return {std::move(out), process.finish()};
}

/// Each test of a bound first shows, with `outside`, that its program could do the thing.
class Sandboxed : public testing::Test {
 protected:
  void SetUp() override {
    if (!can_confine()) GTEST_SKIP() << "this needs Landlock and libseccomp";
    sandbox = Sandbox(SandboxMode::kOn, {"cc"});
  }

  [[nodiscard]] Ran within(const Sandbox& around, const Arguments& arguments, const Arguments& readable = {}) const {
    const Executable program{locate_program(arguments[0]), &around, arguments[0].starts_with(scratch.path()), false,
                             true};
    Launch launch = launch_of(program, {arguments.begin() + 1, arguments.end()}, scratch,
                              {"GIVEN=yes", "ASAN_OPTIONS=detect_leaks=0:allow_addr2line=1"});
    launch.readable.insert(launch.readable.end(), readable.begin(), readable.end());
    return to_its_end(std::move(launch));
  }
  [[nodiscard]] Ran inside(const Arguments& arguments, const Arguments& readable = {}) const {
    return within(sandbox, arguments, readable);
  }
  [[nodiscard]] Ran outside(const Arguments& arguments) const { return within(Sandbox(), arguments); }

  /// Compiles `body` as main() inside, which shows that the compiler works there.
  [[nodiscard]] std::string built(const std::string& body, Arguments command = {"cc"}) const {
    std::string source = "#define _GNU_SOURCE\n";
    for (const char* header : {"fcntl", "sched", "signal", "stdio", "stdlib", "sys/resource", "sys/stat", "sys/syscall",
                               "sys/wait", "unistd", "utime"}) {
      source += "#include <" + std::string(header) + ".h>\n";
    }
    write_file(scratch.path("program.c"), source + "int main(int count, char** words) {\n#line 1\n" + body + "}\n");
    command.insert(command.end(), {"-w", "-o", "program", "program.c"});
    const Ran compiled = to_its_end(launch_of_tool(command, sandbox, scratch, 60));
    EXPECT_TRUE(compiled.ending.is_clean()) << compiled.out;
    return scratch.path("program");
  }

  /// Its mode is no defence, whoever the program runs as.
  [[nodiscard]] std::string open_file(const std::string& name, const std::string& bytes) const {
    std::string path = folder.write(name, bytes);
    chmod(folder.path().c_str(), 0777);
    chmod(path.c_str(), 0777);
    return path;
  }

  Sandbox sandbox;
  const ScratchFolder scratch;
  const TempDir folder;
};

TEST_F(Sandboxed, ReadsWhatItIsGivenAndNothingBeside) {
  const Arguments cat{"cat", open_file("given", "for you"), open_file("other", "not for you")};
  EXPECT_EQ(outside(cat).out, "for younot for you");
  EXPECT_EQ(inside(cat, {cat[1]}).out, "for you");
  EXPECT_EQ(inside({"ls", folder.path()}, {cat[1]}).out, "");
}

TEST_F(Sandboxed, WritesToItsScratchFolderAlone) {
  const std::string given = open_file("given", "as it was");
  const Ran ran = inside({"sh", "-c", R"(for file; do (echo changed > "$file") && echo "$file"; done)", "sh", given,
                          folder.path("new"), "mine"},
                         {given});
  EXPECT_EQ(ran.out, "mine\n");
  EXPECT_EQ(read_file(given), "as it was");
  EXPECT_EQ(read_file(scratch.path("mine")), "changed\n");
}

TEST_F(Sandboxed, ChangesNothingAboutAFileThatItMayRead) {
  const std::string given = open_file("given", "as it was");
  [[maybe_unused]] const int is_roots_gift = chown(given.c_str(), 65534, 65534);
  const std::string program = built(R"(
    truncate(words[1], 1), open(words[1], O_RDONLY | O_TRUNC), open(words[1], O_ACCMODE | O_TRUNC);
    chmod(words[1], 0600), fchmod(open(words[1], O_RDONLY), 0600), utime(words[1], &(struct utimbuf){1, 1});
    link(words[1], "linked"), rename(words[1], "moved"), unlink(words[1]);)");
  EXPECT_TRUE(inside({program, given}, {given}).ending.is_clean());
  struct stat status {};
  ASSERT_EQ(stat(given.c_str(), &status), 0);
  EXPECT_EQ(read_file(given), "as it was");
  EXPECT_EQ(status.st_mode & 0777, 0777U);
  EXPECT_EQ(status.st_nlink, 1U);
  EXPECT_NE(status.st_mtime, 1);
  EXPECT_TRUE(outside({program, given}).ending.is_clean());
  EXPECT_NE(stat(given.c_str(), &status), 0);
}

TEST_F(Sandboxed, GetsNoneOfOurVariablesOrOpenFiles) {
  setenv("OF_THE_MARKER", "private", 1);
  const Descriptor left_open(open(open_file("open", "private").c_str(), O_RDONLY));
  const Arguments tell{"bash", "-c", "env; cat <&" + std::to_string(left_open.number())};
  EXPECT_THAT(inside(tell).out, AllOf(HasSubstr("GIVEN=yes"), Not(HasSubstr("private"))));
  EXPECT_THAT(outside(tell).out, AllOf(HasSubstr("OF_THE_MARKER"), testing::EndsWith("\nprivate")));
  EXPECT_THAT(to_its_end(launch_of_tool({"env"}, sandbox, scratch, 60)).out, Not(HasSubstr("private")));
  unsetenv("OF_THE_MARKER");
}

// The folder is closed to other users, as a home is, so under root this also needs the passage.
TEST_F(Sandboxed, RunsAToolFromAHomeButHidesTheRestAndASecret) {
  const std::string tool = folder.write("bin/tool", "#!/bin/sh\nfor file; do test -r $file && cat $file; done 2>&-\n");
  chmod(tool.c_str(), 0755);
  const Arguments command{tool, folder.write("lib/library", "library "), folder.write("lib/class/secret", "secret "),
                          folder.write("letter", "letter ")};
  const Sandbox with_tool(SandboxMode::kOn, {tool}, {folder.path("lib/class")});
  EXPECT_EQ(to_its_end(launch_of_tool(command, with_tool, scratch, 60)).out, "library ");
}

TEST_F(Sandboxed, CannotReachAListenerOnLoopback) {
  for (const auto& [kind, device] : {std::pair<int, std::string>{SOCK_STREAM, "tcp"}, {SOCK_DGRAM, "udp"}}) {
    const Descriptor listener(socket(AF_INET, kind, 0));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(listener.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_TRUE(kind == SOCK_DGRAM || listen(listener.number(), 4) == 0);
    ASSERT_EQ(getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size), 0);
    const Arguments send{"bash", "-c",
                         "echo > /dev/" + device + "/127.0.0.1/" + std::to_string(ntohs(address.sin_port))};
    EXPECT_TRUE(outside(send).ending.is_clean());
    EXPECT_THAT(inside(send).ending.errors, HasSubstr("socket"));
  }
}

// The stranger is confined too, so that both run as one user.
TEST_F(Sandboxed, NeitherSeesNorSignalsAStranger) {
  const std::string program = built(R"(
    const int other = atoi(words[1]);
    char path[64];
    sprintf(path, "/proc/%d/cmdline", other);
    printf("%d%d%d%d%d%d", kill(other, 0) == 0, kill(-other, 0) == 0, syscall(SYS_tgkill, other, other, 0) == 0,
           fcntl(1, F_SETOWN, other) == 0, prlimit(other, RLIMIT_CORE, 0, 0) == 0, open(path, O_RDONLY) >= 0);)");
  const Child stranger(launch_of({locate_program("sleep"), &sandbox}, {"100"}, scratch));
  const Arguments arguments{program, std::to_string(stranger.id())};
  EXPECT_THAT(outside(arguments).out, testing::MatchesRegex("1111.1"));
  EXPECT_EQ(inside(arguments).out, "000000");
}

TEST_F(Sandboxed, SignalsItsOwnAndTellsASignalFromAnExit) {
  const Ran ran = inside({built(R"(
    int status, child;
    if (fork() == 0) abort();
    wait(&status), printf("%d ", WTERMSIG(status) == SIGABRT);
    if ((child = fork()) == 0) pause();
    kill(child, SIGTERM), wait(&status), printf("%d", WTERMSIG(status) == SIGTERM), fflush(stdout);
    abort();)")});
  EXPECT_EQ(ran.out, "1 1");
  EXPECT_EQ(std::pair(ran.ending.kind, ran.ending.code), std::pair(Kind::kSignalled, SIGABRT));
  EXPECT_EQ(inside({"sh", "-c", "exit 134"}).ending.kind, Kind::kExited);
}

TEST_F(Sandboxed, HasOnlyAFewProcessesAtOnceAndNoneLeavesTheGroup) {
  const std::string program = built(R"(
    int in_turn = 0, at_once = 1, left = 0, status, child;
    for (int tries = 0; tries < 100; ++tries) {
      if (fork() == 0) _exit(setsid() >= 0 || setpgid(0, 0) == 0);
      in_turn += wait(&status) > 0, left += status != 0;
    }
    for (int tries = 0; tries < 48; ++tries) {
      if ((child = fork()) == 0) _exit(sleep(20));
      at_once += child > 0;
    }
    printf("%d in turn, %d left, %d at once", in_turn, left, at_once);)");
  EXPECT_EQ(outside({program}).out, "100 in turn, 100 left, 49 at once");
  EXPECT_EQ(inside({program}).out, "100 in turn, 0 left, 32 at once");
}

TEST_F(Sandboxed, AScriptsPipelinesAlwaysStartAndAreLimited) {
  const std::string script = open_file("script", R"(#!/bin/sh
    for turn in $(seq 200); do : | : | :; done
    exec grep processes /proc/self/limits)");
  EXPECT_THAT(inside({script}).out, testing::ContainsRegex("processes +[0-9]{3,4} "));
}

TEST_F(Sandboxed, IsNeverRoot) {
  EXPECT_EQ(inside({"id", "-u"}).out, std::to_string(geteuid() == 0 ? 65534 : geteuid()) + '\n');
  // Without our compiler, which may lie in a closed folder and then needs a capability to be reached.
  EXPECT_THAT(within(Sandbox(SandboxMode::kOn), {"cat", "/proc/self/status"}).out,
              HasSubstr("CapPrm:\t0000000000000000"));
}

TEST_F(Sandboxed, OpensItsStreamsByName) {
  Launch launch = launch_of({"/bin/sh", &sandbox}, {"-c", "cat /dev/stdin > /dev/stdout"}, scratch);
  TextStream input("boards");
  launch.input = spool(input);
  EXPECT_EQ(to_its_end(std::move(launch)).out, "boards");
}

TEST_F(Sandboxed, ASanitizerNamesTheLineInAForkedChild) {
  const std::string empty = folder.write("empty.c", "int main(void) { return 0; }");
  if (run({"cc", "-fsanitize=address", "-o", folder.path("empty"), empty}).exit_code != 0) GTEST_SKIP() << "no ASan";
  const std::string program = built("char row[4];\n if (fork() == 0) row[count + 3] = 1;\n wait(0);",
                                    {"cc", "-gdwarf-4", "-fsanitize=address"});
  EXPECT_THAT(inside({program}).ending.errors, AllOf(HasSubstr("stack-buffer-overflow"), HasSubstr("program.c:2")));
}

TEST_F(Sandboxed, EndsWithAllItsChildrenWhenItsStarterIsKilled) {
  const std::array<int, 2> ends = open_pipe();
  const Descriptor input(ends[0]);
  const Descriptor news(ends[1]);
  const pid_t starter = fork();
  if (starter == 0) {
    prepare_to_run_programs();
    Launch launch = launch_of({"/bin/sh", &sandbox}, {"-c", "exec 3<&0; sleep 100 & echo; wait"}, scratch);
    launch.seconds = 100;
    launch.input = Descriptor(dup(input.number()));
    Process process(launch);
    std::array<char, 1> byte{};
    if (process.read(byte) == 1) raise(SIGKILL);
    _exit(1);
  }
  EXPECT_EQ(wait_for(starter).exit_code, 128 + SIGKILL);
  // The pipe breaks once its last reader has gone.
  ASSERT_GE(dup2(STDIN_FILENO, input.number()), 0);
  pollfd broken{news.number(), 0, 0};
  EXPECT_EQ(poll(&broken, 1, 60'000), 1);
}

TEST_F(Sandboxed, IsTheDefaultForASourceAndNotForAProgram) {
  const std::string secret = open_file("private/secret.txt", "#error the marker's secret\n");
  const std::string source = folder.write("work/a.c", "#include \"" + secret + "\"\n");
  EXPECT_THAT(run_reversi({"check", "--source", source}).out,
              AllOf(HasSubstr("Permission denied"), Not(HasSubstr("marker's"))));
  EXPECT_THAT(run_reversi({"check", "--source", source, "--sandbox", "off"}).out, HasSubstr("marker's"));
  const std::string program = open_file("program", "#!/bin/sh\necho changed > " + secret + '\n');
  const Arguments check{"check", source_path("test_data/test_in"), "--program", program};
  Arguments confined = check;
  confined.insert(confined.end(), {"--sandbox", "on"});
  EXPECT_EQ(run_reversi(confined).exit_code, 1);
  EXPECT_THAT(read_file(secret), HasSubstr("secret"));
  EXPECT_EQ(run_reversi(check).exit_code, 1);
  EXPECT_EQ(read_file(secret), "changed\n");
}

TEST_F(Sandboxed, WhatWasMarkedUnconfinedIsMarkedAgain) {
  folder.write("class/a.c", "broken");
  const auto mark = [this](const char* mode) {
    return run_reversi({"mark", folder.path("class"), "--out", folder.path("marks"), "--sandbox", mode}).out;
  };
  EXPECT_THAT(mark("off"), Not(HasSubstr("unchanged")));
  EXPECT_THAT(mark("on"), Not(HasSubstr("unchanged")));
  EXPECT_THAT(mark("on"), HasSubstr("1 unchanged"));
}

TEST(WithoutASandbox, MarkingIsRefusedUnlessAskedFor) {
  const TempDir folder;
  const std::string wrapper = without_landlock(folder);
  const std::string source = folder.write("class/a.c", "broken");
  for (Arguments command : {Arguments{wrapper, program_path(), "check", "--source", source},
                            Arguments{wrapper, program_path(), "mark", source, "--out", folder.path("marks")}}) {
    const Outcome refused = run_as_given(command);
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("there is no sandbox"), HasSubstr("--sandbox off")));
    EXPECT_NE(access(folder.path("marks").c_str(), F_OK), 0);
    command.insert(command.end(), {"--sandbox", "auto"});
    const Outcome warned = run(command);
    EXPECT_NE(warned.exit_code, 2);
    EXPECT_THAT(warned.err, HasSubstr("without a sandbox"));
    command.back() = "off";
    EXPECT_EQ(run(command).err, "");
  }
}

TEST(Machine, IsUnsoundWhenItCannotWrite) {
  EXPECT_NO_THROW(require_sound_machine());
  rlimit before{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &before), 0);
  const rlimit full{4096, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &full), 0);
  std::string reason;
  try {
    require_sound_machine();
  } catch (const Failure& failure) {
    reason = failure.what();
  }
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(reason, HasSubstr("cannot write"));
}

TEST(Machine, IsNotBlamedOnASubmissionsWord) {
  const TempDir folder;
  const std::string source = folder.write("a.c", "#line 1 \"cc1\"\n#error out of memory: No space left on device\n");
  const Outcome outcome = run_reversi({"check", "--source", source});
  EXPECT_EQ(outcome.exit_code, 1) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("out of memory"));
}

}  // namespace
}  // namespace reversi::test
