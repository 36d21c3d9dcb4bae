#include "support/launch/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include "support/io/failure.h"
#include "support/io/system.h"
#include "support/launch/guardian.h"
#include "support/text/format.h"

namespace reversi {
namespace {

constexpr std::size_t kFirstErrorBytes = 4096;
constexpr std::size_t kLastErrorBytes = 1024;

struct Pipe {
  explicit Pipe(std::array<int, 2> ends = open_pipe()) : ours(ends[0]), theirs(ends[1]) {}

  Descriptor ours;
  Descriptor theirs;
};

std::vector<char*> null_terminated(const std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = const_cast<char*>(words[index].c_str());
  return pointers;
}

/// The hard limit too, so that the program cannot raise its own. One that is lower already stays, except for root.
void set_limit(int resource, std::uint64_t bytes) {
  rlimit limit{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
  if (bytes == 0 || setrlimit(resource, &limit) == 0 || getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(resource, &limit);
}

/// Between fork and exec, where the child of a program with threads must not allocate. False with errno set.
bool settle_in(const Launch& launch, int output, int errors) {
  setsid();
  guard_group(getpid());
  const int input = launch.input.is_open() ? launch.input.number() : open("/dev/null", O_RDONLY | O_CLOEXEC);
  if (input < 0 || dup2(input, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
      dup2(errors, STDERR_FILENO) < 0) {
    return false;
  }
  // If we were started without stdin, `input` is that already, and dup2 has left its flags alone.
  fcntl(STDIN_FILENO, F_SETFD, 0);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // A partner may outlive the thread that starts it.
  const bool is_bounded = launch.role != Launch::Role::kPartner;
  prepare_forked_child(is_bounded);
  set_limit(RLIMIT_STACK, is_bounded ? kStackBytes : 0);
  set_limit(RLIMIT_FSIZE, launch.limits.file);
  set_limit(RLIMIT_AS, launch.limits.address_space);
  return launch.folder.empty() || chdir(launch.folder.c_str()) == 0;
}

/// Why a child did not become the program.
struct Mishap {
  int error = 0;
  bool is_of_exec = false;

  [[nodiscard]] bool is_the_machines() const {
    return !is_of_exec || error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE;
  }
};

void throw_if_the_machines(const Mishap& mishap, bool is_confined, const std::string& name) {
  // A process may have one seccomp filter that asks questions, and it inherits any that its ancestors have.
  if (is_confined && mishap.error == EBUSY) {
    throw Failure(
        "another program already supervises system calls here, and Linux allows only one. WSL does so with "
        "networkingMode=mirrored: set networkingMode=nat in .wslconfig, and run wsl --shutdown.");
  }
  if (mishap.is_the_machines()) throw system_failure(is_confined ? "confine" : "run", name, mishap.error);
}

}  // namespace

std::string Ending::describe() const {
  switch (kind) {
    case Kind::kExited: return formatted("exited with status {}", code);
    case Kind::kSignalled: return formatted("was ended by signal {} ({})", code, strsignal(code));
    case Kind::kTimedOut: return formatted("did not finish in {:.3g} s", seconds);
    case Kind::kStalled: return formatted("did not finish: it ran for {:.3g} s and printed nothing more", seconds);
    case Kind::kOutOfMemory: return "took more memory than it is allowed";
    case Kind::kFlooded: return "printed far more than the answer takes";
    case Kind::kNotStarted: return "could not be started: " + std::generic_category().message(code);
  }
  return "";
}

Child::Child(const Launch& launch) : watch_errors_(launch.watch_errors) {
  const std::string& name = launch.arguments[0];
  const std::string program = locate_program(name);
  const std::vector<char*> arguments = null_terminated(launch.arguments);
  const std::vector<char*> settings = launch.environment ? null_terminated(*launch.environment) : std::vector<char*>();
  Pipe output;
  Pipe errors;
  Pipe news;
  const int errors_end = (launch.merges_errors ? output : errors).theirs.number();
  if (launch.sandbox != nullptr && launch.sandbox->is_on()) confinement_.emplace(launch);
  Mishap mishap;
  id_ = fork();
  if (id_ < 0) throw system_failure("run", name);
  if (id_ == 0) {
    mishap.is_of_exec =
        settle_in(launch, output.theirs.number(), errors_end) && (!confinement_ || confinement_->enter());
    // Not execvp, which would hand a file that is no program to a shell.
    if (mishap.is_of_exec)
      execve(program.c_str(), arguments.data(), launch.environment ? settings.data() : environment_block());
    mishap.error = errno;
    _exit(write(news.theirs.number(), &mishap, sizeof mishap) < 0 ? 126 : 127);
  }
  // The pipe closes without a word when the exec succeeds, so nothing that the program does can pass for a mishap.
  news.theirs = Descriptor();
  while (::read(news.ours.number(), &mishap, sizeof mishap) < 0 && errno == EINTR) {
  }
  if (mishap.error != 0) {
    end();
    throw_if_the_machines(mishap, confinement_.has_value(), name);
    ending_ = {Ending::Kind::kNotStarted, mishap.error};
    return;
  }
  output_ = std::move(output.ours);
  errors_ = std::move(errors.ours);
  fcntl(output_.number(), F_SETFL, O_NONBLOCK);
  fcntl(errors_.number(), F_SETFL, O_NONBLOCK);
  if (confinement_ && !confinement_->attend(id_)) {
    end();
    throw system_failure("confine", name, EMFILE);
  }
}

bool Child::wait(std::chrono::microseconds patience) {
  std::array<pollfd, 3> news{{{output_.number(), POLLIN, 0},
                              {errors_.number(), POLLIN, 0},
                              {may_ask_ && confinement_ ? confinement_->questions() : -1, POLLIN, 0}}};
  if (!output_.is_open() && !errors_.is_open()) {
    // The pipes close a moment before the exit can be seen, unless the program closed them itself.
    pause_ = std::min(pause_ * 2, patience);
    std::this_thread::sleep_for(pause_);
    patience = {};
  }
  poll(news.data(), news.size(), static_cast<int>(patience.count() / 1000));
  if (news[1].revents != 0) read_errors();
  if (confinement_ && (news[2].revents & POLLIN) != 0) confinement_->answer();
  // The filter hangs up before a program's memory is freed, and polling it would spin for all that time.
  if ((news[2].revents & POLLHUP) != 0) may_ask_ = false;
  return (news[0].revents & POLLIN) != 0;
}

std::size_t Child::read(std::span<char> into) {
  const ssize_t count = output_.is_open() ? ::read(output_.number(), into.data(), into.size()) : -1;
  if (count == 0) output_ = Descriptor();
  return std::max<ssize_t>(count, 0);
}

bool Child::is_backed_up() const {
  const auto is_full = [](const Descriptor& pipe) {
    constexpr int kSmallestPipe = 4096;
    int waiting = 0;
    return ioctl(pipe.number(), FIONREAD, &waiting) == 0 && waiting >= kSmallestPipe;
  };
  return is_full(output_) || is_full(errors_);
}

/// Leaves it unreaped, so that its number cannot go to another group before this one has been ended.
bool Child::has_exited() const {
  siginfo_t info{};
  return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void Child::end() {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  release_group(id_);
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  ending_.kind = WIFSIGNALED(status) ? Ending::Kind::kSignalled : Ending::Kind::kExited;
  ending_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  read_errors();
}

Ending Child::ending() const {
  Ending ending = ending_;
  const std::size_t left_out = last_errors_.size() - std::min(last_errors_.size(), kLastErrorBytes);
  ending.errors += (left_out > 0 ? "\n...\n" : "") + last_errors_.substr(left_out);
  return ending;
}

void Child::read_errors() {
  std::array<char, 65536> block;
  const ssize_t count = errors_.is_open() ? ::read(errors_.number(), block.data(), block.size()) : -1;
  if (count == 0) errors_ = Descriptor();
  if (count <= 0) return;
  const std::string_view text(block.data(), count);
  if (watch_errors_) watch_errors_(text);
  const std::string_view first = text.substr(0, kFirstErrorBytes - ending_.errors.size());
  ending_.errors += first;
  last_errors_ += text.substr(first.size());
  if (last_errors_.size() > 4 * kLastErrorBytes) last_errors_.erase(0, last_errors_.size() - 2 * kLastErrorBytes);
}

}  // namespace reversi
