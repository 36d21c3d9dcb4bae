#pragma once

#include <sys/types.h>

#include <vector>

#include "support/launch/launch.h"

namespace reversi {

/// Confines one launch. Landlock bounds its files, and a seccomp filter its system calls. The filter passes two
/// questions on to us, since it cannot count or look up: may it start another process, and may it send this signal?
class Confinement {
 public:
  /// Throws Failure if the system cannot confine.
  explicit Confinement(const Launch& launch);

  /// The child calls this between fork and exec. If it fails, it returns false and sets errno.
  [[nodiscard]] bool enter() const noexcept;

  /// The parent calls this once the child has entered. It returns false if there is no descriptor to spare.
  [[nodiscard]] bool attend(pid_t leader);

  /// This descriptor is readable while a seccomp notification waits for answer().
  [[nodiscard]] int questions() const { return questions_.number(); }
  void answer();

 private:
  struct {
    const std::vector<char>* filter = nullptr;
    bool becomes_nobody = false;
    bool needs_passage = false;    ///< Its files lie below a folder that the Unix user `nobody` cannot enter.
    unsigned users_processes = 0;  ///< The kernel limits the user's processes to this, unless it is 0.
    pid_t leader = 0;
    int processes = 1;  ///< The program has at most this many processes now.
  } state_;
  Descriptor rules_;
  Descriptor our_end_;
  Descriptor its_end_;
  Descriptor questions_;
  Descriptor proc_folder_;
};

}  // namespace reversi
