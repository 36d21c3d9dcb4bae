#pragma once

#include <atomic>

namespace reversi {

/// From now on SIGINT, SIGTERM, SIGHUP and SIGQUIT set the returned flag instead of ending the process, so that a
/// command can tidy up first. Signals that were ignored stay ignored. System calls are not restarted.
const std::atomic<bool>& catch_interrupts();

/// Catches interrupts only while this object lives, so that Ctrl-C still ends a command that then waits for input.
class InterruptScope {
 public:
  InterruptScope() : flag_(catch_interrupts()) {}
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;
  ~InterruptScope();

  [[nodiscard]] const std::atomic<bool>& flag() const { return flag_; }

 private:
  const std::atomic<bool>& flag_;
};

/// From now on a write beyond `ulimit -f` fails as on a full disk, instead of ending the process with SIGXFSZ.
void survive_file_size_limit();

[[nodiscard]] bool was_interrupted();

/// If a signal was caught, flushes the output and dies of that signal, as a shell expects. main calls it last.
void resume_interrupt();

}  // namespace reversi
