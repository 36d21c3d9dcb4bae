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

  /// For the child, between fork and exec. False if it fails, with errno set.
  [[nodiscard]] bool enter() const noexcept;

  /// For the parent, once the child has entered. False if it has no descriptor to spare.
  [[nodiscard]] bool attend(pid_t leader);

  /// Readable while a question waits for answer().
  [[nodiscard]] int questions() const { return questions_.number(); }
  void answer();

 private:
  struct {
    const std::vector<char>* filter = nullptr;
    bool becomes_nobody = false;
    bool needs_passage = false;    ///< What it may read lies below a folder that nobody cannot enter.
    unsigned users_processes = 0;  ///< A limit for the kernel to keep, or 0.
    pid_t leader = 0;
    int processes = 1;  ///< At most.
  } state_;
  Descriptor rules_;
  Descriptor our_end_;
  Descriptor its_end_;
  Descriptor questions_;
  Descriptor proc_folder_;
};

}  // namespace reversi
