#pragma once

// Every function here throws Failure when the system refuses.

#include <cstddef>
#include <exception>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/reading/text_lines.h"

namespace reversi {

/// Reads bytes from a file, or from standard input if the path is "-".
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Returns the path, or "<stdin>".
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const;

  /// `action` runs before each read that would have to wait. If it throws, the read fails.
  void before_waiting(std::function<void()> action) { before_waiting_ = std::move(action); }

  /// As ByteSource asks, this does not throw: it returns -1, and throw_if_failed() gives the reason.
  std::ptrdiff_t read(std::span<char> into);
  void throw_if_failed() const;

 private:
  std::string name_;
  int descriptor_;
  std::exception_ptr failure_;
  std::function<void()> before_waiting_;
};

/// Reads lines from a file, or from standard input if the path is "-". Call file().throw_if_failed() when they end.
class TextFile {
 public:
  TextFile(const std::string& path, Strictness strictness);

  [[nodiscard]] InputFile& file() { return file_; }
  [[nodiscard]] LineReader& lines() { return text_.lines(); }

 private:
  InputFile file_;
  TextLines text_;
};

[[nodiscard]] std::string read_file(const std::string& path);
void write_file(const std::string& path, std::string_view bytes);

/// Returns false for a folder, a pipe or a device, and for a path that does not exist.
[[nodiscard]] bool is_plain_file(const std::string& path);

/// This looks only into a plain file that may be read, since looking would use up a pipe.
[[nodiscard]] std::string first_bytes(const std::string& path);

}  // namespace reversi
