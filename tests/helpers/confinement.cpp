#include "helpers/confinement.h"

#ifdef __linux__
#include <sys/syscall.h>
#endif
#include <unistd.h>

#include <stdexcept>

#include "helpers/process.h"

namespace reversi::test {

bool can_confine() {
#ifdef __linux__
  constexpr unsigned kAskVersion = 1;
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, kAskVersion) > 0;
#else
  return false;
#endif
}

std::string without_landlock(const TempDir& folder) {
  if (!can_confine()) return "env";
  const std::string source = folder.write("no-landlock.c", R"(
    #include <errno.h>
    #include <linux/filter.h>
    #include <linux/seccomp.h>
    #include <sys/prctl.h>
    #include <sys/syscall.h>
    #include <unistd.h>
    int main(int count, char** words) {
      struct sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
                                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
      struct sock_fprog filter = {4, steps};
      if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 126;
      return execvp(words[1], words + 1);
    })");
  const Outcome built = run({"cc", "-o", folder.path("no-landlock"), source});
  if (built.exit_code != 0) throw std::logic_error(built.err);
  return folder.path("no-landlock");
}

}  // namespace reversi::test
