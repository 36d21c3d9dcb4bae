#pragma once

// This runs an untrusted program, and limits the time, memory and output that it can use.

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string>

#include "support/io/stream.h"
#include "support/launch/child.h"
#include "support/launch/meter.h"

namespace reversi {

/// This is thrown once the user has asked to stop, so that every program is ended and every scratch folder removed.
struct Interrupted : std::exception {};

/// Call it once, before the first Process and the first thread: it catches interrupts, turns off core dumps and
/// starts the guardian.
void prepare_to_run_programs();

/// Throws Failure if the machine is out of disk, processes or memory just now. A program's words and exit status prove
/// nothing of the kind, so ask this after a failure that may be the machine's. It takes a few milliseconds.
void require_sound_machine();

/// While it lives, `action` runs whenever this thread has waited for a program. It keeps a progress bar alive.
class OnTick {
 public:
  explicit OnTick(std::function<void()> action);
  OnTick(const OnTick&) = delete;
  OnTick& operator=(const OnTick&) = delete;
  ~OnTick();

 private:
  std::function<void()> action_;
};

/// Runs a program, and gives its stdout as a stream. The program is ended when it reaches a limit or this object is
/// destroyed. Keep reading, because a confined program's forks and signals are permitted only during a read.
class Process final : public ByteStream {
 public:
  /// Throws Interrupted, or Failure if it is the machine's fault that it cannot start.
  explicit Process(const Launch& launch);

  std::ptrdiff_t read(std::span<char> into) override;
  void throw_if_failed() const override;

  /// Returns the rest of the output.
  [[nodiscard]] std::string read_all();

  /// Discards the rest of the output and waits for the end.
  Ending finish();

 private:
  void watch();
  [[nodiscard]] std::optional<Ending::Kind> limit_reached() const;

  Child child_;
  double most_seconds_;
  double most_quiet_seconds_;
  std::uint64_t most_memory_;
  std::uint64_t output_left_;
  Meter meter_;
  std::optional<Ending::Kind> limit_;  ///< This limit ended the program.
};

}  // namespace reversi
