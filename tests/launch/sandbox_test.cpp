// Each program here is the test's own, and touches only files and a listener that the test made.

#include "launch/sandbox.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

#include "io/descriptor.h"
#include "io/files.h"
#include "io/system.h"
#include "launch/scratch.h"
#include "support/paths.h"
#include "support/process.h"

namespace reversi::test {
namespace {

class Sandboxed : public testing::Test {
 protected:
  void SetUp() override {
    if (!sandbox.is_on()) GTEST_SKIP() << sandbox.warning();
  }

  [[nodiscard]] Outcome inside(const Arguments& arguments, const std::vector<std::string>& readable = {}) const {
    return run(sandbox.wrap(arguments, {scratch.path(), readable, {"GIVEN=yes"}}));
  }

  /// Compiles inside, which shows that the compiler works there.
  [[nodiscard]] std::string built(const std::string& source) const {
    write_file(scratch.path("program.c"), source);
    const Outcome outcome = inside({"cc", "-o", "program", "program.c"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    return scratch.path("program");
  }

  const Sandbox sandbox{SandboxMode::kAuto, {"cc"}};
  const ScratchFolder scratch;
};

TEST_F(Sandboxed, SeesWhatItIsGivenAndNothingBeside) {
  const TempDir folder;
  const std::string given = folder.write("given", "for you");
  const std::string other = folder.write("other", "not for you");
  EXPECT_EQ(run({"cat", given, other}).out, "for younot for you");
  EXPECT_EQ(inside({"cat", given, other}, {given}).out, "for you");
}

TEST_F(Sandboxed, WritesToItsScratchFolderAlone) {
  const TempDir folder;
  const std::string given = folder.write("given", "as it was");
  std::filesystem::permissions(given, std::filesystem::perms::all);
  const std::string beside = scratch.path() + "-beside";
  const Outcome outcome = inside(
      {"sh", "-c", R"(for file; do (echo changed > "$file") && echo "$file"; done)", "sh", given, beside, "mine"},
      {given});
  EXPECT_EQ(outcome.out, "mine\n");
  EXPECT_EQ(read_file(given), "as it was");
  EXPECT_EQ(read_file(scratch.path("mine")), "changed\n");
}

TEST_F(Sandboxed, GetsOnlyTheEnvironmentThatItIsGiven) {
  Arguments arguments = sandbox.wrap({"env"}, {scratch.path(), {}, {"GIVEN=yes"}});
  arguments.insert(arguments.begin(), {"env", "OF_THE_MARKER=private"});
  EXPECT_THAT(run(arguments).out, AllOf(testing::HasSubstr("GIVEN=yes"), Not(testing::HasSubstr("private"))));
}

TEST_F(Sandboxed, HidesASecretThatLiesInAToolsFolder) {
  const TempDir prefix;
  const std::string tool = prefix.write("bin/tool", "");
  const std::string library = prefix.write("lib/library", "library ");
  const std::string secret = prefix.write("lib/class/secret", "secret ");
  const std::string letter = prefix.write("letter", "letter ");
  const Sandbox with_tool(SandboxMode::kOn, {tool}, {prefix.path("lib/class")});
  EXPECT_EQ(run(with_tool.wrap({"cat", library, secret, letter}, {scratch.path(), {}, {}})).out, "library ");
}

TEST_F(Sandboxed, CannotReachAListenerOnLoopback) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.number(), 4), 0);
  ASSERT_EQ(getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size), 0);
  const Arguments connect{"bash", "-c", "echo > /dev/tcp/127.0.0.1/" + std::to_string(ntohs(address.sin_port))};
  EXPECT_EQ(run(connect).exit_code, 0);
  EXPECT_THAT(inside(connect).err, testing::HasSubstr("Connection refused"));
}

TEST_F(Sandboxed, StartsOnlyAFewProcesses) {
  const std::string program = built(R"(
    #include <unistd.h>
    int main(void) {
      int started = 0;
      for (int tries = 0; tries < 48; ++tries) {
        const int child = fork();
        if (child == 0) return sleep(20);
        started += child > 0;
      }
      return started;
    })");
  EXPECT_THAT(inside({program}).exit_code, testing::AllOf(testing::Gt(20), testing::Lt(Sandbox::kMostProcesses)));
}

TEST_F(Sandboxed, TellsASignalFromAnExit) {
  EXPECT_EQ(sandbox.signal_in(inside({"sh", "-c", "ulimit -c 0; kill -ABRT $$"}).exit_code), SIGABRT);
  EXPECT_EQ(sandbox.signal_in(inside({"sh", "-c", "exit 255"}).exit_code), std::nullopt);
  EXPECT_EQ(Sandbox().signal_in(128 + SIGABRT), std::nullopt);
}

TEST_F(Sandboxed, EndsWhenItsStarterIsKilled) {
  const std::array<int, 2> ends = open_pipe();
  const Descriptor output(ends[0]);
  Arguments arguments = sandbox.wrap({"setsid", "-w", "sh", "-c", "echo; exec sleep 100"}, {scratch.path(), {}, {}});
  arguments.insert(arguments.begin(), {"sh", "-c", R"("$@"; exit)", "sh"});
  const pid_t starter = start(arguments, STDIN_FILENO, Descriptor(ends[1]).number(), STDERR_FILENO);
  char byte = 0;
  ASSERT_EQ(read(output.number(), &byte, 1), 1);
  kill(starter, SIGKILL);
  wait_for(starter);
  pollfd closed{output.number(), POLLIN, 0};
  ASSERT_EQ(poll(&closed, 1, 60'000), 1);
  EXPECT_EQ(read(output.number(), &byte, 1), 0);
}

}  // namespace
}  // namespace reversi::test
