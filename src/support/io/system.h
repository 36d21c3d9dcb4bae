#pragma once

// This declares what the program needs beyond the POSIX that Linux and macOS share. system_linux.cpp and
// system_macos.cpp each define all of it, and no other file of the program asks which system it is on.

#include <array>
#include <cstdint>
#include <optional>
#include <string>

struct rusage;

namespace reversi {

/// Returns the reading and the writing end of a new pipe. Both are closed on exec. Throws Failure.
[[nodiscard]] std::array<int, 2> open_pipe();

/// If `descriptor` is a pipe and the system allows it, makes it hold at least `bytes`.
void widen_pipe(int descriptor, int bytes);

/// A child calls this between fork and exec, so that it inherits no pipe that another thread is just opening. As far as
/// the system allows, a child that `is_bounded` gets the same addresses on every run, is the first to be killed when
/// memory runs out, and is killed when the thread that started it ends.
void prepare_forked_child(bool is_bounded) noexcept;

/// Holds the resources that a process and its descendants are using.
struct FamilyUsage {
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;  ///< This is the memory of the largest process.
  bool is_busy = false;              ///< One of them is running, or waits for a core or a disk.
};

/// Returns nothing if the system does not report these figures.
[[nodiscard]] std::optional<FamilyUsage> family_usage(int process);

/// Returns the environment, as execve takes it.
[[nodiscard]] char** environment_block();

/// Returns the absolute path of the running program. Throws Failure.
[[nodiscard]] std::string running_program_path();

/// Returns the number of cores in this process's affinity mask, if the system has one.
[[nodiscard]] std::optional<int> permitted_cores();

/// Returns the most memory that a process has held at once. Systems report it in different units.
[[nodiscard]] std::uint64_t peak_bytes(const rusage& usage);

/// Returns random bits from the system. Throws Failure.
[[nodiscard]] std::uint32_t system_entropy();

}  // namespace reversi
