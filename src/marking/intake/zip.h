#pragma once

#include <span>
#include <string>
#include <vector>

namespace reversi::marking::intake {

struct FileToZip {
  std::string name;  ///< With slashes, in UTF-8.
  std::string bytes;
  bool executable = false;
};

/// The bytes of a zip, which are the same whenever the files are. Throws Failure.
[[nodiscard]] std::string zip_of(std::span<const FileToZip> files);

/// The names and bytes in a zip such as zip_of() makes, in its own order. None if the file is no archive, cannot be
/// read whole, or is too large to hold in memory.
[[nodiscard]] std::vector<FileToZip> files_in_zip(const std::string& path);

}  // namespace reversi::marking::intake
