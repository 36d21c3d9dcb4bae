#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "support/launch/confinement.h"
#include "support/launch/launch.h"

namespace reversi {

struct Ending {
  enum class Kind { kExited, kSignalled, kTimedOut, kStalled, kFlooded, kOutOfMemory, kNotStarted };

  Kind kind = Kind::kExited;
  int code = 0;          ///< This is the exit status, the signal or errno, depending on `kind`.
  double seconds = 0;    ///< It ran this long, as Meter counts time. At a time limit, this is the limit.
  std::string errors{};  ///< This keeps the start and the end of its stderr.

  [[nodiscard]] bool is_clean() const { return kind == Kind::kExited && code == 0; }
  [[nodiscard]] bool is_hang() const { return kind == Kind::kTimedOut || kind == Kind::kStalled; }

  /// Returns words such as "was ended by signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

/// Every program is started through this class. Each has a session of its own, which keeps it away from our terminal,
/// and its whole process group ends with it.
class Child {
 public:
  /// Throws Failure if it is the machine's fault that it cannot start.
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { end(); }

  /// Returns 0 once the program has been ended, or if it did not start.
  [[nodiscard]] pid_t id() const { return id_; }

  /// Waits for output, and meanwhile reads the program's stderr and answers its seccomp notifications. It may return
  /// early. Returns true if there is output.
  bool wait(std::chrono::microseconds patience);

  /// Never waits, and gives 0 if there is no output now.
  std::size_t read(std::span<char> into);
  [[nodiscard]] bool has_hung_up() const { return !output_.is_open(); }

  /// Returns true if the pipe is so full that the program may be blocked until we read.
  [[nodiscard]] bool is_backed_up() const;
  [[nodiscard]] bool has_exited() const;

  /// Kills what is left of its group.
  void end();

  /// Returns how the system saw the program end, with its stderr so far.
  [[nodiscard]] Ending ending() const;

 private:
  void read_errors();

  pid_t id_ = 0;
  std::optional<Confinement> confinement_;
  bool may_ask_ = true;  ///< Some process is still under the confinement's filter.
  Descriptor output_;
  Descriptor errors_;
  std::chrono::microseconds pause_{20};
  std::function<void(std::string_view)> watch_errors_;
  std::string last_errors_;
  Ending ending_;
};

}  // namespace reversi
