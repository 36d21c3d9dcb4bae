#include "support/sandbox/filter.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include <memory>
#include <string>

#include "support/io/descriptor.h"
#include "support/io/failure.h"

namespace reversi {
namespace {

/// Calls that touch only the caller, what it has open, or paths that the first version of Landlock guards. It can get
/// no socket, so sendmsg serves only to hand us the filter's questions.
constexpr std::string_view kHarmless =
    "read readv pread64 preadv write writev pwrite64 pwritev lseek _llseek close close_range dup dup2 dup3 pipe pipe2 "
    "sendmsg sendfile copy_file_range fsync fdatasync ftruncate ftruncate64 fallocate fadvise64 creat umask "
    "poll ppoll select _newselect pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 "
    "stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx statfs fstatfs access faccessat faccessat2 "
    "readlink readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat "
    "rename renameat renameat2 brk mmap mmap2 munmap mremap mprotect madvise msync mincore "
    "execve exit exit_group wait4 waitid waitpid futex futex_time64 set_tid_address set_robust_list rseq "
    "arch_prctl set_thread_area set_tls sched_yield sched_getaffinity getcpu restart_syscall "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack pause "
    "alarm getitimer setitimer timer_create timer_settime timer_gettime timer_delete nanosleep clock_nanosleep "
    "clock_nanosleep_time64 clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage "
    "getpid getppid gettid getpgrp getuid geteuid getgid getegid getuid32 geteuid32 getgid32 getegid32 getresuid "
    "getresgid getgroups getrlimit ugetrlimit setrlimit uname sysinfo getrandom personality";

std::vector<char> build_filter(bool asks_before_fork) {
  // To a call that seems not to exist, libraries have an older way.
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release);
  if (seccomp_arch_native() == SCMP_ARCH_X86_64) seccomp_arch_add(filter.get(), SCMP_ARCH_X86);
  const auto rule = [&](std::uint32_t action, std::string_view names, std::vector<scmp_arg_cmp> conditions = {}) {
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
      end = names.find(' ', start);
      const std::string name(names.substr(start, end - start));
      const int error = seccomp_rule_add_array(filter.get(), action, seccomp_syscall_resolve_name(name.c_str()),
                                               static_cast<unsigned>(conditions.size()), conditions.data());
      if (error != 0) throw system_failure("filter", name, -error);
    }
  };
  rule(SCMP_ACT_ALLOW, kHarmless);
  // Landlock would let a file be emptied by opening it for anything but writing.
  for (const unsigned mode : {O_RDONLY, O_WRONLY, O_RDWR}) {
    const unsigned mask = O_ACCMODE | (mode == O_RDONLY ? O_TRUNC : 0);
    rule(SCMP_ACT_ALLOW, "open", {{1, SCMP_CMP_MASKED_EQ, mask, mode}});
    rule(SCMP_ACT_ALLOW, "openat", {{2, SCMP_CMP_MASKED_EQ, mask, mode}});
  }
  // Nor does it guard a file's mode. Linkers insist on setting that, so they are told that they have.
  rule(SCMP_ACT_ERRNO(0), "chmod fchmod fchmodat");
  // Other commands can signal a stranger.
  for (const unsigned command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    rule(SCMP_ACT_ALLOW, "fcntl fcntl64", {{1, SCMP_CMP_EQ, command, 0}});
  }
  for (const unsigned command : {TCGETS, FIONREAD, FIOCLEX})
    rule(SCMP_ACT_ALLOW, "ioctl", {{1, SCMP_CMP_EQ, command, 0}});
  rule(SCMP_ACT_ALLOW, "prlimit64", {{0, SCMP_CMP_EQ, 0, 0}});
  rule(SCMP_ACT_NOTIFY, "kill tkill tgkill");
  const std::uint32_t on_fork = asks_before_fork ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW;
  const unsigned flags = seccomp_arch_native() == SCMP_ARCH_S390X ? 1 : 0;
  rule(on_fork, "fork vfork");
  rule(on_fork, "clone", {{flags, SCMP_CMP_MASKED_EQ, CLONE_PARENT | CLONE_NEWUSER, 0}});

  // seccomp_load() would do all this work again in every child, and allocate there.
  const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
  if (const int error = seccomp_export_bpf(filter.get(), file.number())) throw system_failure("use", "seccomp", -error);
  std::vector<char> program(lseek(file.number(), 0, SEEK_END));
  if (pread(file.number(), program.data(), program.size(), 0) < 0) throw system_failure("use", "seccomp");
  return program;
}

}  // namespace

const std::vector<char>& system_call_filter(bool asks_before_fork) {
  static const std::vector<char> kAsking = build_filter(true);
  static const std::vector<char> kSilent = build_filter(false);
  return asks_before_fork ? kAsking : kSilent;
}

}  // namespace reversi
