#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "support/io/failure.h"
#include "support/io/system.h"

namespace reversi {
namespace {

/// Nothing if the process has gone.
std::optional<std::string> process_file(long process, const std::string& name) {
  const int file = open(("/proc/" + std::to_string(process) + '/' + name).c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return std::nullopt;
  std::array<char, 4096> block;
  const ssize_t count = read(file, block.data(), block.size());
  close(file);
  return count < 0 ? std::nullopt : std::optional(std::string(block.data(), count));
}

/// `status` is as proc(5) describes /proc/PID/stat. The name in it may hold anything, so fields count from its end.
void add_usage(const std::string& status, FamilyUsage& usage) {
  std::array<long long, 4> ticks{};
  long long pages = 0;
  if (std::sscanf(status.c_str() + status.rfind(')') + 1,
                  " %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %*s %*s %*s %*s %lld",
                  &ticks[0], &ticks[1], &ticks[2], &ticks[3], &pages) != 5) {
    return;
  }
  usage.cpu_seconds +=
      static_cast<double>(ticks[0] + ticks[1] + ticks[2] + ticks[3]) / static_cast<double>(sysconf(_SC_CLK_TCK));
  usage.resident_bytes = std::max<std::uint64_t>(usage.resident_bytes, pages * sysconf(_SC_PAGESIZE));
}

/// Each thread has a state and children of its own. False if the system does not list those.
bool add_threads(long process, FamilyUsage& usage, std::vector<long>& family) {
  DIR* const threads = opendir(("/proc/" + std::to_string(process) + "/task").c_str());
  if (threads == nullptr) return false;
  bool is_listed = false;
  while (const dirent* thread = readdir(threads)) {
    if (thread->d_name[0] == '.') continue;
    const std::string folder = std::string("task/") + thread->d_name;
    const std::string status = process_file(process, folder + "/stat").value_or("");
    const std::string state = status.substr(std::min(status.rfind(')'), status.size()), 3);
    usage.is_busy = usage.is_busy || state == ") R" || state == ") D";
    const std::optional<std::string> children = process_file(process, folder + "/children");
    is_listed = is_listed || children;
    char* end = nullptr;
    const char* rest = children ? children->c_str() : "";
    for (long child = std::strtol(rest, &end, 10); child != 0; child = std::strtol(end, &end, 10)) {
      family.push_back(child);
    }
  }
  closedir(threads);
  return is_listed;
}

}  // namespace

std::array<int, 2> open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("create", "a pipe");
  return ends;
}

void widen_pipe(int descriptor, int bytes) {
  const int now = fcntl(descriptor, F_GETPIPE_SZ);
  if (0 < now && now < bytes) fcntl(descriptor, F_SETPIPE_SZ, bytes);
}

void prepare_forked_child(bool is_bounded) noexcept {
  if (!is_bounded) return;
  const int badness = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
  [[maybe_unused]] const ssize_t written = write(badness, "1000", 4);
  constexpr unsigned long kOnlyAsk = 0xffffffff;
  personality(personality(kOnlyAsk) | ADDR_NO_RANDOMIZE);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

std::optional<FamilyUsage> family_usage(int process) {
  constexpr std::size_t kMostMembers = 256;
  FamilyUsage usage;
  std::vector<long> family{process};
  for (std::size_t index = 0; index < std::min(family.size(), kMostMembers); ++index) {
    const long member = family[index];
    const std::optional<std::string> status = process_file(member, "stat");
    if (status && add_threads(member, usage, family)) {
      add_usage(*status, usage);
    } else if (index == 0) {
      return std::nullopt;
    }
  }
  return usage;
}

char** environment_block() { return environ; }

std::string running_program_path() {
  std::array<char, PATH_MAX> path;
  const ssize_t length = readlink("/proc/self/exe", path.data(), path.size());
  if (length < 0) throw system_failure("read", "/proc/self/exe");
  return {path.data(), static_cast<std::size_t>(length)};
}

std::optional<int> permitted_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return std::nullopt;
  return CPU_COUNT(&allowed);
}

std::uint64_t peak_bytes(const rusage& usage) { return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024; }

// Not std::random_device, with which the program would need glibc 2.36.
std::uint32_t system_entropy() {
  std::uint32_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) throw system_failure("obtain", "a random seed");
  return bits;
}

}  // namespace reversi
