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
  int code = 0;          ///< The exit status, the signal or errno.
  double seconds = 0;    ///< How long it ran, as Launch counts it and to the tick, or the limit that it reached.
  std::string errors{};  ///< The start and the end of its stderr.

  [[nodiscard]] bool is_clean() const { return kind == Kind::kExited && code == 0; }
  [[nodiscard]] bool is_hang() const { return kind == Kind::kTimedOut || kind == Kind::kStalled; }

  /// Such as "was ended by signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

/// The one place where programs are started. Each has a session of its own, which keeps it away from our terminal, and
/// all of its process group ends with it.
class Child {
 public:
  /// Throws Failure if it is the machine's fault that it cannot start.
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { end(); }

  /// 0 once it has been ended, or if it did not start.
  [[nodiscard]] pid_t id() const { return id_; }

  /// Waits for output, and serves its stderr and its confinement. It may return early. True if there is output.
  bool wait(std::chrono::microseconds patience);

  /// Never waits, and gives 0 if there is no output now.
  std::size_t read(std::span<char> into);
  [[nodiscard]] bool has_hung_up() const { return !output_.is_open(); }

  /// It may be held up until we read.
  [[nodiscard]] bool is_backed_up() const;
  [[nodiscard]] bool has_exited() const;

  /// Kills what is left of its group.
  void end();

  /// How the system saw it end, and its stderr so far.
  [[nodiscard]] Ending ending() const;

 private:
  void read_errors();

  pid_t id_ = 0;
  std::optional<Confinement> confinement_;
  Descriptor output_;
  Descriptor errors_;
  std::chrono::microseconds pause_{20};
  std::string last_errors_;
  Ending ending_;
};

}  // namespace reversi
