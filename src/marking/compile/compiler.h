#pragma once

#include <array>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "support/launch/launch.h"

namespace reversi::marking {

enum class Build { kDebug, kRelease };

/// These are the ways to find memory errors. The best comes first.
enum class MemoryChecks { kSanitizers, kTraps, kNone };

/// Where addresses cannot be kept from being random, as in Docker, the sanitizers of gcc 12 and clang 14 can crash one
/// start in four (google/sanitizers issue 1614). A program at a fixed address escapes that, and one that dies before
/// it has begun is started again all the same.
inline constexpr const char* kFixedAddress = "-no-pie";
inline constexpr int kMostStarts = 16;

/// The assignment's skeleton gets none of these warnings.
inline constexpr std::array kWarnings{"-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-unused-result",
                                      "-Wno-sign-compare"};

struct Compilation {
  bool succeeded = false;
  std::string messages;
  Build build = Build::kDebug;  ///< The messages are about this build.
};

/// Runs $CC, or cc, with flags under which its versions and its distributions' defaults agree. Any thread may use it.
class Compiler {
 public:
  static constexpr double kMostSeconds = 20;

  /// Throws Failure unless it can build and start the probe's driver, since that must not count against a class.
  Compiler(SandboxMode sandbox, const std::vector<std::string>& secrets);

  /// Runs it with more arguments, whose files lie in `folder`. Throws Failure if it fails through the machine's fault.
  [[nodiscard]] Compilation run(const std::vector<std::string>& arguments, const ScratchFolder& folder) const;

  /// Throws Failure if it can no longer build an empty program. Ask before blaming a student for a failed build.
  void require_working() const;

  /// Returns the probe's driver, linked with or without the sanitizers' runtime. It is compiled only once.
  [[nodiscard]] Executable driver(bool is_sanitized) const;

  [[nodiscard]] bool targets_linux() const { return targets_linux_; }
  [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }
  [[nodiscard]] MemoryChecks memory_checks() const { return memory_checks_; }
  [[nodiscard]] bool fills_locals() const { return fills_locals_; }

  /// Returns false if $CC already names a C standard.
  [[nodiscard]] bool chooses_standard() const { return chooses_standard_; }

  /// Returns the flags that switch memory_checks() on.
  [[nodiscard]] const std::vector<std::string>& memory_flags() const { return memory_flags_; }

  /// Returns the flags for a run that only prints warnings, including those about variables that may be unset.
  [[nodiscard]] std::vector<std::string> warning_flags() const;

  /// Returns the compiler's command and its version.
  [[nodiscard]] std::string identity() const;

 private:
  void choose_flags();
  void choose_memory_checks();
  [[nodiscard]] Compilation attempt(const std::vector<std::string>& arguments, const ScratchFolder& folder) const;

  [[nodiscard]] bool builds_unconfined(const std::vector<std::string>& arguments, const ScratchFolder& folder) const;

  /// Builds code of our own, and returns what went wrong, or nothing.
  [[nodiscard]] std::string trouble_building(const std::vector<std::string>& arguments,
                                             const ScratchFolder& folder) const;
  [[nodiscard]] std::string trouble_linking_driver(bool is_sanitized) const;
  [[nodiscard]] std::string trouble_starting(const Executable& program) const;

  std::vector<std::string> words_;
  Sandbox sandbox_;
  std::string version_;
  bool is_clang_ = false;
  bool targets_linux_ = false;
  bool chooses_standard_ = false;
  bool fills_locals_ = false;
  MemoryChecks memory_checks_ = MemoryChecks::kNone;
  std::vector<std::string> memory_flags_;
  ScratchFolder folder_;      ///< It holds the driver.
  mutable std::mutex mutex_;  ///< It guards that folder.
};

/// Returns the arguments that give a program its whole stack, whatever the hard limit. It may write into `folder`.
[[nodiscard]] std::vector<std::string> stack_arguments(const ScratchFolder& folder);

/// Returns the environment in which the sanitizers report as FaultReader expects, and go on where they can.
[[nodiscard]] std::vector<std::string> sanitizer_settings(bool names_lines);

}  // namespace reversi::marking
