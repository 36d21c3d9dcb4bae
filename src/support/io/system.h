#pragma once

// What the program needs beyond the POSIX that Linux and macOS share. system_linux.cpp and system_macos.cpp each define
// all of it, and no other file of the program asks which system it is on.

#include <array>
#include <cstdint>
#include <optional>
#include <string>

struct rusage;

namespace reversi {

/// The reading and the writing end of a new pipe, both closed on exec. Throws Failure.
[[nodiscard]] std::array<int, 2> open_pipe();

/// If `descriptor` is a pipe and the system allows it, makes it hold at least `bytes`.
void widen_pipe(int descriptor, int bytes);

/// For a child between fork and exec. It inherits no pipe that another thread is just opening. As far as the system
/// allows, one that `is_bounded` gets the same addresses on every run, is the first to be killed when memory runs out,
/// and is killed when the thread that started it ends.
void prepare_forked_child(bool is_bounded) noexcept;

/// What a process and its descendants are using.
struct FamilyUsage {
  double cpu_seconds = 0;
  std::uint64_t resident_bytes = 0;  ///< Of the largest.
  bool is_busy = false;              ///< One of them is running, or waits for a core or a disk.
};

/// Nothing if the system does not tell.
[[nodiscard]] std::optional<FamilyUsage> family_usage(int process);

/// The environment, as execve takes it.
[[nodiscard]] char** environment_block();

/// The absolute path of the running program. Throws Failure.
[[nodiscard]] std::string running_program_path();

/// The cores that this process is confined to, if the system confines processes.
[[nodiscard]] std::optional<int> permitted_cores();

/// The most memory that a process has held at once. Systems report it in different units.
[[nodiscard]] std::uint64_t peak_bytes(const rusage& usage);

/// Bits that differ on each call. Throws Failure.
[[nodiscard]] std::uint32_t system_entropy();

}  // namespace reversi
