#pragma once

// What a student handed in, read into memory.

#include <cstddef>
#include <string>
#include <vector>

namespace reversi::check {

struct SourceFile {
  std::string name;  ///< Relative to the submission, with slashes and without "..".
  std::string text;

  friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

struct Submission {
  static constexpr std::size_t kMostFiles = 200;
  static constexpr std::size_t kMostBytes = 4 << 20;

  std::vector<SourceFile> files;  ///< C files, headers and whatever they include. UTF-16 has been decoded.
  std::string refusal;            ///< Why there is nothing to compile, if that is so.
  std::string folder;             ///< Outside a sandbox, headers that `files` lacks are looked for here. May be empty.
};

[[nodiscard]] bool is_c_name(const std::string& name);

/// A C file with the headers that it includes, or a folder at any depth. What cannot be read, or is not C, is refused.
[[nodiscard]] Submission load_submission(const std::string& path);

/// The same for files in memory. Those that have nothing to do with C are left out.
[[nodiscard]] Submission make_submission(std::vector<SourceFile> files);

}  // namespace reversi::check
