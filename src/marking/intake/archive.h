#pragma once

#include <string>

#include "marking/intake/entry.h"

namespace reversi::marking::intake {

/// These limit what an archive may hold, together with the archives inside it.
struct ArchiveLimits {
  std::uint64_t entries = 0;
  std::uint64_t unpacked_bytes = 0;
  std::uint64_t kept_bytes = 0;  ///< Only text counts here, because only text stays in memory.
};

inline constexpr ArchiveLimits kForAClass{100'000, 16'384 * kMebibyte, 2048 * kMebibyte};
inline constexpr ArchiveLimits kForAStudent{10'000, 1024 * kMebibyte, 64 * kMebibyte};

/// Lists the download of a class, and checks every byte of it. Any damage throws Unreadable, unless it lies inside a
/// student's own archive.
[[nodiscard]] Entries list_class_archive(const std::string& path);

/// Adds a student's own archive as a folder. One that cannot be read becomes a file whose reader throws the reason.
void add_own_archive(const Entry& archive, Entries& entries);

}  // namespace reversi::marking::intake
