#pragma once

// What to start, and within which bounds. A Process or a Partner starts it.

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "support/launch/sandbox.h"
#include "support/launch/scratch.h"

namespace reversi {

inline constexpr std::uint64_t kMebibyte = 1 << 20;
/// macOS allows a little less than 64 MiB.
inline constexpr std::uint64_t kStackBytes = 60 * kMebibyte;
inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

/// In bytes, with 0 for no limit of ours.
struct Limits {
  std::uint64_t memory = 0;
  std::uint64_t address_space = 0;  ///< A backstop, since memory is only looked at now and then. ASan allows none.
  std::uint64_t file = 0;
};

struct Launch {
  enum class Role { kMarked, kTool, kPartner };

  std::vector<std::string> arguments;  ///< The first is looked up on PATH unless it holds a slash.
  std::string folder{};                ///< Empty for the current one. Confined, it can write only here.
  Descriptor input{};                  ///< Not open for no input.
  double seconds = 0;                  ///< Running or asleep. Time spent waiting for a core does not count.
  std::uint64_t most_output = kMebibyte;
  double quiet_seconds = kNoTimeLimit;                    ///< Running without output.
  std::optional<std::vector<std::string>> environment{};  ///< Ours unless given.
  Limits limits{};
  bool merges_errors = false;        ///< Its stderr is read as part of its output.
  const Sandbox* sandbox = nullptr;  ///< Null or off to leave it unconfined.
  /// Files and folders that it may read besides the sandbox's. Under root, nobody must be able to: a folder in which a
  /// confined program has run is nobody's, with all that it held.
  std::vector<std::string> readable{};
  Role role = Role::kMarked;
};

/// A program to be marked.
struct Executable {
  std::string path;                  ///< Absolute.
  const Sandbox* sandbox = nullptr;  ///< Not null, but it may be off.
  bool is_submission = false;        ///< We have built it, in a scratch folder.
  bool has_void_main = false;        ///< Its exit status then means nothing.
  bool is_sanitized = false;
};

/// A run in `folder`. A submission gets limits, and an environment that is the same for every marker. Each of
/// `settings` is NAME=VALUE.
[[nodiscard]] Launch launch_of(const Executable& program, const std::vector<std::string>& arguments,
                               const ScratchFolder& folder, const std::vector<std::string>& settings = {});

/// A run of one of the sandbox's tools, such as the compiler, on files in `folder`. Its stderr is part of its output.
/// Unconfined it keeps our folder and environment, on which its command may rely.
[[nodiscard]] Launch launch_of_tool(std::vector<std::string> command, const Sandbox& sandbox,
                                    const ScratchFolder& folder, double seconds);

/// The stack that programs get: kStackBytes, unless a hard limit forbids it.
[[nodiscard]] std::uint64_t granted_stack_bytes();

}  // namespace reversi
