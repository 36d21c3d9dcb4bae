#pragma once

#include <span>
#include <string>
#include <vector>

namespace reversi::marking::intake {

struct FileToZip {
  std::string name;  ///< It is in UTF-8, and uses slashes.
  std::string bytes;
  bool executable = false;
};

/// Returns the bytes of a zip. The same files always give the same bytes. Throws Failure.
[[nodiscard]] std::string zip_of(std::span<const FileToZip> files);

/// Reads back a zip that zip_of() made, in the same order. The result is empty if the file is no archive, cannot be
/// read whole, or is too large to hold in memory.
[[nodiscard]] std::vector<FileToZip> files_in_zip(const std::string& path);

}  // namespace reversi::marking::intake
