#pragma once

#include <string>

#include "marking/intake/entry.h"

namespace reversi::marking::intake {

/// What an archive may hold, with the archives inside it.
struct ArchiveLimits {
  std::uint64_t entries = 0;
  std::uint64_t unpacked_bytes = 0;
  std::uint64_t kept_bytes = 0;  ///< Of text, which stays in memory.
};

inline constexpr ArchiveLimits kForAClass{100'000, 16'384 * kMebibyte, 2048 * kMebibyte};
inline constexpr ArchiveLimits kForAStudent{10'000, 1024 * kMebibyte, 64 * kMebibyte};

/// The entries of the download of a class. Every byte is checked, and anything amiss throws Unreadable, except inside a
/// student's own archive.
[[nodiscard]] Entries list_class_archive(const std::string& path);

/// Adds a student's own archive as a folder, or else as a file that says what is wrong with it.
void add_own_archive(const Entry& archive, Entries& entries);

}  // namespace reversi::marking::intake
