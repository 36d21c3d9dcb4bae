#include <crt_externs.h>
#include <fcntl.h>
#include <mach-o/dyld.h>
#include <sys/resource.h>
#include <unistd.h>

#include <climits>
#include <cstdlib>

#include "support/io/failure.h"
#include "support/io/system.h"

namespace reversi {

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw system_failure("create", "a pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

// macOS lets a pipe grow by itself, and has no call for it.
void widen_pipe(int /*descriptor*/, int /*bytes*/) {}

// With no pipe2, another thread can start a child before open_pipe() has marked the ends.
void prepare_forked_child(bool /*is_bounded*/) noexcept {
  constexpr int kMostOpen = 4096;
  for (int descriptor = STDERR_FILENO + 1; descriptor < kMostOpen; ++descriptor) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

std::optional<FamilyUsage> family_usage(int /*process*/) { return std::nullopt; }

char** environment_block() { return *_NSGetEnviron(); }

std::string running_program_path() {
  std::array<char, PATH_MAX> as_started;
  std::array<char, PATH_MAX> resolved;
  std::uint32_t room = PATH_MAX;
  if (_NSGetExecutablePath(as_started.data(), &room) != 0) throw system_failure("find", "this program", ENAMETOOLONG);
  if (realpath(as_started.data(), resolved.data()) == nullptr) throw system_failure("find", as_started.data());
  return resolved.data();
}

std::optional<int> permitted_cores() { return std::nullopt; }

std::uint64_t peak_bytes(const rusage& usage) { return static_cast<std::uint64_t>(usage.ru_maxrss); }

std::uint32_t system_entropy() { return arc4random(); }

}  // namespace reversi
