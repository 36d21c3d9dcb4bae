#pragma once

// Folders and zips alike are lists of entries. Nothing is read until it is wanted, and nothing is ever unpacked.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/failure.h"

namespace reversi::intake {

/// A file or an archive that is damaged, locked or past a limit. Among a student's files it never ends the run.
class Unreadable : public Failure {
 public:
  using Failure::Failure;
};

struct Entry {
  enum class Kind {
    kFile,
    kFolder,
    kUnsafe,  ///< A link, a device, or a path that leads outside.
  };

  std::string path;  ///< Relative, with slashes, and none at its end.
  Kind kind = Kind::kFile;
  std::uint64_t size = 0;
  std::function<std::string()> read;  ///< Gives at most `size` bytes, or throws Unreadable. One thread at a time.
  std::uint64_t upload = 0;           ///< Greater for a later one, where a platform numbers files and not attempts.
};

using Entries = std::vector<Entry>;

inline constexpr std::uint64_t kMegabyte = 1 << 20;

struct Limits {
  std::size_t entries = 0;
  std::uint64_t bytes = 0;  ///< When unpacked.
};

/// What a file is, by its name in any letter case.
enum class FileType { kC, kCpp, kHeader, kZip, kOtherArchive, kOther };
[[nodiscard]] FileType file_type(std::string_view path);

/// Whether a file of this name could be someone's program.
[[nodiscard]] bool may_be_program(std::string_view path);

/// Hidden files, and what macOS and Windows leave in folders.
[[nodiscard]] bool is_clutter(std::string_view path);

[[nodiscard]] std::string_view last_name(std::string_view path);
[[nodiscard]] std::string_view without_extension(std::string_view path);

}  // namespace reversi::intake
