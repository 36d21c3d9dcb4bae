#include "check/run/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include "io/failure.h"
#include "io/format.h"
#include "io/interrupt.h"

namespace reversi::check {
namespace {

using Kind = Ending::Kind;

constexpr std::chrono::milliseconds kTick{10};
constexpr std::size_t kFirstErrorBytes = 4096;
constexpr std::size_t kLastErrorBytes = 1024;

thread_local const std::function<void()>* on_tick = nullptr;

/// Only the checker's end does not block.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("create", "a pipe");
    ours = Descriptor(ends[0]);
    theirs = Descriptor(ends[1]);
    fcntl(ours.number(), F_SETFL, O_NONBLOCK);
  }

  Descriptor ours;
  Descriptor theirs;
};

/// Returns 0 or the reason. A session of its own also keeps the program away from the marker's terminal.
int spawn(pid_t& id, const Launch& launch, int output, int errors) {
  std::vector<char*> argv;
  for (const std::string& argument : launch.arguments) argv.push_back(const_cast<char*>(argument.c_str()));
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (launch.input.is_open()) {
    posix_spawn_file_actions_adddup2(&actions, launch.input.number(), STDIN_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  }
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const int error = posix_spawnp(&id, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

void prepare_to_run_programs() {
  catch_interrupts();
  // Inherited as ignored, it would make the system reap children before they can be asked how they ended.
  std::signal(SIGCHLD, SIG_DFL);
  if (rlimit core{}; getrlimit(RLIMIT_CORE, &core) == 0) {
    core.rlim_cur = 0;
    setrlimit(RLIMIT_CORE, &core);
  }
}

OnTick::OnTick(std::function<void()> action) : action_(std::move(action)) { on_tick = &action_; }

OnTick::~OnTick() { on_tick = nullptr; }

bool Ending::is_abort() const { return kind == Kind::kSignalled && code == SIGABRT; }

std::string Ending::describe() const {
  switch (kind) {
    case Kind::kExited: return formatted("exited with status {}", code);
    case Kind::kSignalled: return formatted("was ended by signal {} ({})", code, strsignal(code));
    case Kind::kTimedOut: return formatted("did not finish in {:.3g} s", seconds);
    case Kind::kFlooded: return "printed far more than the answer takes";
    case Kind::kNotStarted: return "could not be started: " + std::generic_category().message(code);
  }
  return "";
}

Process::Process(const Launch& launch)
    : most_seconds_(launch.seconds), output_left_(launch.most_output), last_tick_(std::chrono::steady_clock::now()) {
  if (was_interrupted()) throw Interrupted();
  Pipe output;
  Pipe errors;
  const int error = spawn(id_, launch, output.theirs.number(), errors.theirs.number());
  // A machine that is out of processes or memory is no fault of the program's.
  if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE) {
    throw system_failure("run", launch.arguments[0], error);
  }
  if (error != 0) {
    id_ = 0;
    ending_.kind = Kind::kNotStarted;
    ending_.code = error;
    return;
  }
  output_ = std::move(output.ours);
  errors_ = std::move(errors.ours);
}

Process::~Process() { end_group(Kind::kExited); }

std::ptrdiff_t Process::read(std::span<char> into) {
  for (;;) {
    const bool was_running = id_ != 0;
    if (was_running) wait_for_news();
    const ssize_t count = output_.is_open() ? ::read(output_.number(), into.data(), into.size()) : 0;
    if (count > 0 && static_cast<std::uint64_t>(count) <= output_left_) {
      output_left_ -= count;
      return count;
    }
    if (count > 0) {
      end_group(Kind::kFlooded);
      ending_.kind = Kind::kFlooded;
    }
    if (count >= 0) output_ = Descriptor();
    // A child that has left the group may hold the pipe open for ever, so its end is not waited for.
    if (!was_running) return 0;
  }
}

void Process::throw_if_failed() const {
  if (was_interrupted()) throw Interrupted();
}

Ending Process::finish() {
  std::array<char, 16384> discarded;
  while (read(discarded) > 0) {
  }
  throw_if_failed();
  Ending ending = ending_;
  if (last_errors_.size() > kLastErrorBytes) {
    ending.errors += "\n...\n" + last_errors_.substr(last_errors_.size() - kLastErrorBytes);
  } else {
    ending.errors += last_errors_;
  }
  return ending;
}

/// Waits for output, for at most a tick, and ends the group if its time has come.
void Process::wait_for_news() {
  std::array<pollfd, 2> pipes{{{output_.number(), POLLIN, 0}, {errors_.number(), POLLIN, 0}}};
  if (output_.is_open() || errors_.is_open()) {
    poll(pipes.data(), pipes.size(), kTick.count());
  } else {
    // The pipes close a moment before the exit can be seen, unless the program closed them itself.
    std::this_thread::sleep_for(pause_);
    pause_ = std::min<std::chrono::microseconds>(pause_ * 2, kTick);
  }
  if (pipes[1].revents != 0) read_errors();
  if (on_tick != nullptr) (*on_tick)();

  // A long gap means that the checker was stopped, as by Ctrl-Z, and that is not the program's time.
  const auto now = std::chrono::steady_clock::now();
  ending_.seconds += std::min(std::chrono::duration<double>(now - std::exchange(last_tick_, now)).count(), 0.5);
  const bool out_of_time = ending_.seconds > most_seconds_ || was_interrupted();
  if ((out_of_time || (pipes[0].revents & POLLIN) == 0) && has_exited()) {
    end_group(Kind::kExited);
  } else if (out_of_time) {
    ending_.seconds = most_seconds_;
    end_group(Kind::kTimedOut);
  }
}

void Process::read_errors() {
  std::array<char, 65536> block;
  const ssize_t count = errors_.is_open() ? ::read(errors_.number(), block.data(), block.size()) : -1;
  if (count == 0) errors_ = Descriptor();
  if (count <= 0) return;
  const std::string_view text(block.data(), count);
  const std::string_view first = text.substr(0, kFirstErrorBytes - ending_.errors.size());
  ending_.errors += first;
  last_errors_ += text.substr(first.size());
  if (last_errors_.size() > 4 * kLastErrorBytes) last_errors_.erase(0, last_errors_.size() - 2 * kLastErrorBytes);
}

/// Leaves it unreaped, so that its number cannot go to another group before this one has been ended.
bool Process::has_exited() const {
  siginfo_t info{};
  return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

void Process::end_group(Kind kind) {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  ending_.kind = kind == Kind::kExited && WIFSIGNALED(status) ? Kind::kSignalled : kind;
  ending_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  read_errors();
}

}  // namespace reversi::check
