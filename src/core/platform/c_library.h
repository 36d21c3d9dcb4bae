#pragma once

// This file holds all that differs between the C libraries and linkers of the systems that we build for.

#include <cstdio>

#ifdef _WIN32
// A weak definition is not taken from an archive on Windows.
#define REVERSI_REPLACEABLE
// MinGW gives C++ a standard printf, but checks formats against Microsoft's unless told.
#define REVERSI_PRINTF_FORMAT gnu_printf
#else
/// A weak definition gives way to a program's own. In a header it would make the program's weak as well.
#ifdef __ELF__
// The section lets skeleton/layouts.cpp tell our definitions from the program's.
#define REVERSI_REPLACEABLE __attribute__((weak, section("reversi_replaceable")))
#else
#define REVERSI_REPLACEABLE __attribute__((weak))
#endif
#define REVERSI_PRINTF_FORMAT printf
#endif

namespace reversi {

/// Keeps other threads away from a stream, which may be null, for as long as it lives.
class StreamLock {
 public:
  explicit StreamLock(std::FILE* stream);
  StreamLock(const StreamLock&) = delete;
  StreamLock& operator=(const StreamLock&) = delete;
  ~StreamLock();

 private:
  std::FILE* stream_;
};

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// getc() for a caller who holds the stream's lock.
[[nodiscard]] inline int next_byte(std::FILE* stream) {
#ifdef _WIN32
  return _getc_nolock(stream);
#else
  return getc_unlocked(stream);
#endif
}

/// While this lives, the C library reads and writes this thread's text as UTF-8. It is not defined on Windows.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  void* previous_;
};

/// The columns that a terminal gives a character: 0, 1 or 2, and 1 where the C library does not know.
/// The program's locale does not matter and is not changed.
[[nodiscard]] int character_width(char32_t code);

}  // namespace reversi
