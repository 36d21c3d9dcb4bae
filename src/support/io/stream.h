#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/reading/byte_source.h"
#include "support/io/files.h"

namespace reversi {

/// Gives bytes that can be read only once, from a file, from memory or from a running program.
class ByteStream {
 public:
  ByteStream() = default;
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  virtual ~ByteStream() = default;

  /// As ByteSource asks, this does not throw: it returns -1, and throw_if_failed() gives the reason.
  virtual std::ptrdiff_t read(std::span<char> into) = 0;
  virtual void throw_if_failed() const {}
};

/// The text must outlive the stream.
class TextStream final : public ByteStream {
 public:
  explicit TextStream(std::string_view text) : source_(text) {}
  std::ptrdiff_t read(std::span<char> into) override { return source_.read(into); }

 private:
  MemorySource source_;
};

class FileStream final : public ByteStream {
 public:
  explicit FileStream(const std::string& path) : file_(path) {}
  std::ptrdiff_t read(std::span<char> into) override { return file_.read(into); }
  void throw_if_failed() const override { file_.throw_if_failed(); }
  [[nodiscard]] const std::string& name() const { return file_.name(); }

 private:
  InputFile file_;
};

}  // namespace reversi
