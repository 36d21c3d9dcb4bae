#include "core/reading/byte_source.h"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "core/platform/c_library.h"

namespace reversi {

std::ptrdiff_t MemorySource::read(std::span<char> into) {
  const std::size_t count = std::min(into.size(), rest_.size());
  std::copy_n(rest_.data(), count, into.data());
  rest_.remove_prefix(count);
  return static_cast<std::ptrdiff_t>(count);
}

// fgets hides NUL and getline is unbounded.
std::ptrdiff_t StdioSource::read(std::span<char> into) {
  std::FILE* const stream = stream_;
  if (errno == EINTR) errno = 0;  // A stream that fails without a reason must not be tried for ever.
  std::size_t count = 0;
  int byte = 0;
  while (count < into.size() && byte != '\n') {
    byte = next_byte(stream);
    if (byte != EOF) {
      into[count++] = static_cast<char>(byte);
    } else if (std::feof(stream) != 0) {
      break;
    } else if (errno == EINTR) {
      errno = 0;
      std::clearerr(stream);
    } else {
      return -1;
    }
  }
  return static_cast<std::ptrdiff_t>(count);
}

std::ptrdiff_t WithoutFinalCtrlZ::read(std::span<char> into) {
  if (ended_) return 0;
  const std::ptrdiff_t count =
      std::exchange(holds_next_, false) ? MemorySource({&next_, 1}).read(into) : source_.read(into);
  if (count <= 0 || into[count - 1] != '\x1a') return count;

  const std::ptrdiff_t more = source_.read({&next_, 1});
  if (more < 0) return more;
  holds_next_ = more > 0;
  ended_ = more == 0;
  return ended_ ? count - 1 : count;
}

}  // namespace reversi
