#pragma once

#include <concepts>
#include <cstddef>
#include <cstdio>
#include <span>
#include <string_view>

namespace reversi {

/// A reference to anything with `std::ptrdiff_t read(std::span<char>)`, which yields some bytes and their count, 0 at
/// the end, or -1 on failure. A virtual base class would make C programs need the C++ runtime.
class ByteSource {
 public:
  template <class Source>
  requires(!std::same_as<Source, ByteSource>) ByteSource(Source& source)
      : source_(&source),
        read_([](void* self, std::span<char> into) { return static_cast<Source*>(self)->read(into); }) {}

  [[nodiscard]] std::ptrdiff_t read(std::span<char> into) const { return read_(source_, into); }

 private:
  void* source_;
  std::ptrdiff_t (*read_)(void*, std::span<char>);
};

class MemorySource {
 public:
  explicit MemorySource(std::string_view bytes) : rest_(bytes) {}
  std::ptrdiff_t read(std::span<char> into);

 private:
  std::string_view rest_;
};

/// Yields at most one line a call, so that the stream's other readers find the rest where they expect it.
/// The caller holds a StreamLock.
class StdioSource {
 public:
  explicit StdioSource(std::FILE* stream) : stream_(stream) {}
  std::ptrdiff_t read(std::span<char> into);

 private:
  std::FILE* stream_;
};

/// Drops the Ctrl-Z with which DOS editors and `copy` end a file. Anywhere else it is passed on.
class WithoutFinalCtrlZ {
 public:
  explicit WithoutFinalCtrlZ(ByteSource source) : source_(source) {}
  std::ptrdiff_t read(std::span<char> into);

 private:
  ByteSource source_;
  char next_ = 0;  ///< The byte that showed a Ctrl-Z not to be the last.
  bool holds_next_ = false;
  bool ended_ = false;
};

}  // namespace reversi
