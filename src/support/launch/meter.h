#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <cstdint>

namespace reversi {

/// Measures a running program and its children so that the machine's load makes no difference: their time is CPU time
/// plus time asleep. Where the system does not tell these, it is wall time.
class Meter {
 public:
  /// Returns the time from one sample to the next. It varies, because a program that sleeps for a fixed time could fall
  /// into step with a fixed tick, and be awake at every sample.
  [[nodiscard]] std::chrono::milliseconds tick() const {
    constexpr std::array kMilliseconds{7, 13, 9, 11};
    return std::chrono::milliseconds(kMilliseconds[samples_ % kMilliseconds.size()]);
  }
  [[nodiscard]] bool is_due() const { return Clock::now() - last_sample_ >= tick(); }

  /// A program that `waits_for_us` to read its output is not asleep by its own choice.
  void sample(pid_t process, bool waits_for_us);
  void note_output() { has_printed_ = true; }

  [[nodiscard]] double seconds() const { return cpu_ + asleep_; }
  [[nodiscard]] double quiet_seconds() const { return has_printed_ ? 0 : cpu_ - cpu_at_output_; }
  [[nodiscard]] double wall_seconds() const { return wall_; }
  [[nodiscard]] std::uint64_t resident_bytes() const { return resident_bytes_; }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point last_sample_ = Clock::now();
  unsigned samples_ = 0;
  double cpu_ = 0;
  double asleep_ = 0;
  double wall_ = 0;
  double cpu_at_output_ = 0;
  bool has_printed_ = false;
  std::uint64_t resident_bytes_ = 0;
};

}  // namespace reversi
