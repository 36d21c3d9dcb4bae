#pragma once

// A Launch says which program to start, and within which limits. A Process or a Partner starts it.

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/launch/sandbox.h"
#include "support/launch/scratch.h"

namespace reversi {

inline constexpr std::uint64_t kMebibyte = 1 << 20;
/// macOS allows a little less than 64 MiB.
inline constexpr std::uint64_t kStackBytes = 60 * kMebibyte;
inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

/// Each limit is in bytes, and 0 means that we set none.
struct Limits {
  std::uint64_t memory = 0;
  std::uint64_t address_space = 0;  ///< This backs up `memory`, which is only sampled. ASan allows no such limit.
  std::uint64_t file = 0;
};

struct Launch {
  enum class Role { kMarked, kTool, kPartner };

  std::vector<std::string> arguments;  ///< The first is looked up on PATH unless it holds a slash.
  std::string folder{};                ///< It runs here, or in our folder. A sandbox lets it write only here.
  Descriptor input{};                  ///< If this is not open, the program gets no input.
  double seconds = 0;                  ///< It may run or sleep this long. Waiting for a core does not count.
  std::uint64_t most_output = kMebibyte;
  double quiet_seconds = kNoTimeLimit;                    ///< It may run this long without output.
  std::optional<std::vector<std::string>> environment{};  ///< By default it gets ours.
  Limits limits{};
  bool merges_errors = false;        ///< Its stderr is read as part of its output.
  const Sandbox* sandbox = nullptr;  ///< If this is null or off, the program is not confined.
  /// The program may read these files and folders, besides the sandbox's. When we run as root, the program runs as the
  /// Unix user `nobody`, so that user needs permission to read them. A folder in which a confined program has run
  /// already belongs to that user, with all its contents.
  std::vector<std::string> readable{};
  Role role = Role::kMarked;
  /// This is given all of its stderr, piece by piece. An Ending keeps only the start and the end.
  std::function<void(std::string_view)> watch_errors{};
};

/// Describes a program that is to be marked.
struct Executable {
  std::string path;                  ///< The path is absolute.
  const Sandbox* sandbox = nullptr;  ///< This must not be null, but the sandbox may be off.
  bool is_submission = false;        ///< We have built it, in a scratch folder.
  bool has_void_main = false;        ///< Its exit status then means nothing.
  bool is_sanitized = false;
  std::vector<std::string> settings{};  ///< A submission gets these in its environment. Each is NAME=VALUE.
};

/// Describes a run in `folder`. A submission gets limits, and an environment that is the same for every marker. Each of
/// `settings` is NAME=VALUE.
[[nodiscard]] Launch launch_of(const Executable& program, const std::vector<std::string>& arguments,
                               const ScratchFolder& folder, const std::vector<std::string>& settings = {});

/// Describes a run of one of the sandbox's tools, such as the compiler, on files in `folder`. Its stderr is part of its
/// output. Without a sandbox it keeps our folder and environment, on which its command may rely.
[[nodiscard]] Launch launch_of_tool(std::vector<std::string> command, const Sandbox& sandbox,
                                    const ScratchFolder& folder, double seconds);

/// Returns the size of the stack that programs get, which is kStackBytes unless a hard limit forbids that.
[[nodiscard]] std::uint64_t granted_stack_bytes();

}  // namespace reversi
