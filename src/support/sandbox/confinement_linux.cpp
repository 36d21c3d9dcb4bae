// This uses only the first version of Landlock, that of Linux 5.13, so it is the same on every kernel.

#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/securebits.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "support/io/failure.h"
#include "support/launch/confinement.h"
#include "support/sandbox/filter.h"

namespace reversi {
namespace {

namespace fs = std::filesystem;

constexpr uid_t kNobody = 65534;

constexpr std::uint64_t kEveryRight = 2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1;
constexpr std::uint64_t kFileRights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr std::uint64_t kToRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kToWork = kToRead | kFileRights | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                  LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;

/// False if it fails, with errno set. A path that is not there needs no rule.
bool allow(const Descriptor& rules, const char* path, std::uint64_t rights) noexcept {
  const Descriptor file(open(path, O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!file.is_open() || fstat(file.number(), &status) != 0) return errno == ENOENT || errno == EACCES;
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & kFileRights, file.number()};
  return syscall(SYS_landlock_add_rule, rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

/// False in a container whose root is its only user. Links are not followed.
bool give_to_nobody(const std::string& folder) {
  if (lchown(folder.c_str(), kNobody, kNobody) != 0) return false;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (lchown(entry->path().c_str(), kNobody, kNobody) != 0) break;
  }
  return true;
}

bool lies_below_closed_folder(const std::string& path) {
  for (std::size_t end = path.find('/', 1); end != std::string::npos; end = path.find('/', end + 1)) {
    struct stat status {};
    if (stat(path.substr(0, end).c_str(), &status) == 0 && status.st_uid != kNobody &&
        (status.st_mode & S_IXOTH) == 0) {
      return true;
    }
  }
  return false;
}

/// Gives up every capability but, for `passage`, one that opens closed folders. Landlock still says what it may read.
bool drop_privileges(bool becomes_nobody, bool passage) noexcept {
  passage = passage && prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) == 0;
  if (becomes_nobody && (setgroups(0, nullptr) != 0 || setgid(kNobody) != 0 || setuid(kNobody) != 0)) return false;
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  const auto keep_only = [&header](std::uint32_t kept) {
    std::array<__user_cap_data_struct, 2> sets{{{kept, kept, kept}, {}}};
    return syscall(SYS_capset, &header, sets.data()) == 0;
  };
  // Docker grants only the second.
  for (const int kept : {CAP_DAC_READ_SEARCH, CAP_DAC_OVERRIDE}) {
    if (passage && keep_only(1U << kept)) return prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, kept, 0, 0) == 0;
  }
  return keep_only(0);
}

/// A message that carries one descriptor from a process to another.
struct Envelope {
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> room{};
  msghdr message{nullptr, 0, nullptr, 0, room.data(), sizeof room, 0};
  cmsghdr* header = CMSG_FIRSTHDR(&message);
};

/// Threads count too, as does a process that has ended and was not waited for.
int processes_in(pid_t group) {
  int count = 0;
  std::error_code error;
  for (fs::directory_iterator entry("/proc", error), end; !error && entry != end; entry.increment(error)) {
    const auto id = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
    struct stat threads {};
    if (id == 0 || getpgid(id) != group || stat((entry->path() / "task").c_str(), &threads) != 0) continue;
    count += std::max(static_cast<int>(threads.st_nlink) - 2, 1);
  }
  return error ? Sandbox::kMostProcesses : count;
}

}  // namespace

Confinement::Confinement(const Launch& launch) {
  const std::uint64_t guarded = kEveryRight;
  rules_ = Descriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &guarded, sizeof guarded, 0)));
  if (!rules_.is_open()) throw system_failure("use", "Landlock, which needs Linux 5.13 or later and must be enabled");
  // A signal can break off a fork that waits for its answer, and a shell does not try again. So scripts, which
  // compilers often are, get the kernel's limit instead. That is rough, since it counts all of the user's processes.
  const bool may_be_script = launch.role == Launch::Role::kTool || first_bytes(launch.arguments[0]).starts_with("#!");
  state_.filter = &system_call_filter(!may_be_script);
  if (struct sysinfo system{}; may_be_script && sysinfo(&system) == 0) {
    state_.users_processes = system.procs + 8 * Sandbox::kMostProcesses;
  }
  state_.becomes_nobody = geteuid() == 0 && give_to_nobody(launch.folder);
  const auto grant = [this](const std::string& path, std::uint64_t rights) {
    if (!allow(rules_, path.c_str(), rights)) throw system_failure("open the sandbox to", path);
    state_.needs_passage = state_.needs_passage || (state_.becomes_nobody && lies_below_closed_folder(path));
  };
  for (const std::string& path : launch.sandbox->readable()) grant(path, kToRead);
  for (const std::string& path : launch.readable) grant(path, kToRead);
  grant(launch.folder, kToWork);
  grant("/dev/null", kFileRights);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw system_failure("create", "a socket");
  our_end_ = Descriptor(ends[0]);
  its_end_ = Descriptor(ends[1]);
}

bool Confinement::enter() const noexcept {
  // Sanitizers read their own memory map, and a program may open its streams by name. A pipe takes no rule.
  if (!allow(rules_, "/proc/self", kToRead)) return false;
  allow(rules_, "/proc/self/fd/0", LANDLOCK_ACCESS_FS_READ_FILE);
  for (const int pipe : {STDOUT_FILENO, STDERR_FILENO}) fchmod(pipe, DEFFILEMODE);
  // This fails only where the limit is lower already.
  if (const rlimit most{state_.users_processes, state_.users_processes}; most.rlim_max != 0)
    setrlimit(RLIMIT_NPROC, &most);
  constexpr unsigned kOnExec = 4;  // CLOSE_RANGE_CLOEXEC, which older headers lack.
  // A change of user cancels the signal at the parent's death. As a reaper it keeps orphans in the meter's sight.
  if (syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, kOnExec) != 0 ||
      !drop_privileges(state_.becomes_nobody, state_.needs_passage) || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 ||
      prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      syscall(SYS_landlock_restrict_self, rules_.number(), 0) != 0) {
    return false;
  }
  const sock_fprog program{static_cast<unsigned short>(state_.filter->size() / sizeof(sock_filter)),
                           reinterpret_cast<sock_filter*>(const_cast<char*>(state_.filter->data()))};
  // Older kernels would otherwise slow the program down to guard it from attack.
  constexpr unsigned kFlags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
  const int questions = static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, kFlags, &program));
  if (questions < 0) return false;
  Envelope envelope;
  envelope.header->cmsg_len = CMSG_LEN(sizeof questions);
  envelope.header->cmsg_level = SOL_SOCKET;
  envelope.header->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(envelope.header), &questions, sizeof questions);
  return sendmsg(its_end_.number(), &envelope.message, 0) == 0;
}

bool Confinement::attend(pid_t leader) {
  state_.leader = leader;
  // The kernel may forget a folder of /proc that is not open, and the rule with it.
  proc_folder_ = Descriptor(open(("/proc/" + std::to_string(leader)).c_str(), O_PATH | O_CLOEXEC));
  Envelope envelope;
  if (recvmsg(our_end_.number(), &envelope.message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) != 0 ||
      envelope.message.msg_controllen == 0) {
    return false;
  }
  int questions = -1;
  std::memcpy(&questions, CMSG_DATA(envelope.header), sizeof questions);
  questions_ = Descriptor(questions);
  return true;
}

void Confinement::answer() {
  seccomp_notif question{};
  if (ioctl(questions(), SECCOMP_IOCTL_NOTIF_RECV, &question) != 0) return;
  const auto is = [&](const char* name) {
    return seccomp_syscall_resolve_name_arch(question.data.arch, name) == question.data.nr;
  };
  int refusal = 0;
  if (is("kill") || is("tkill") || is("tgkill")) {
    const auto target = static_cast<pid_t>(question.data.args[0]);
    if (target != 0 && target != -state_.leader && getpgid(target) != state_.leader) refusal = ESRCH;
  } else {
    // We hear of no process that ends, so they are counted afresh when the limit seems to be reached.
    if (state_.processes >= Sandbox::kMostProcesses) state_.processes = processes_in(state_.leader);
    if (state_.processes++ >= Sandbox::kMostProcesses) refusal = EAGAIN;
  }
  seccomp_notif_resp reply{question.id, 0, -refusal, 0};
  if (refusal == 0) reply.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  ioctl(questions(), SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

}  // namespace reversi
