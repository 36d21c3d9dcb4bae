#pragma once

// A confined program reads the system's programs and libraries and what it is given, and writes only to its scratch
// folder. It has no network and few processes. It cannot leave its process group, nor signal anything outside it.

#include <string>
#include <vector>

namespace reversi {

/// Where nothing can confine, kOn refuses, and kAuto goes on with a warning.
enum class SandboxMode { kOff, kAuto, kOn };

/// This class is thread-safe.
class Sandbox {
 public:
  static constexpr int kMostProcesses = 32;

  /// The default sandbox is off.
  Sandbox() = default;

  /// Tries the sandbox once, and throws Failure if kOn cannot be had. The programs in `tools`, such as the compiler,
  /// work inside wherever they are installed. The paths in `secrets` and the home folder are closed even if they lie
  /// among the system's.
  explicit Sandbox(SandboxMode mode, const std::vector<std::string>& tools = {},
                   const std::vector<std::string>& secrets = {});

  [[nodiscard]] bool is_on() const { return !readable_.empty(); }

  /// If kAuto confines nothing, this returns whole lines for stderr that say why.
  [[nodiscard]] const std::string& warning() const { return warning_; }

  /// Returns the files and folders that every program may read.
  [[nodiscard]] const std::vector<std::string>& readable() const { return readable_; }

 private:
  std::vector<std::string> readable_;
  std::string warning_;
};

}  // namespace reversi
