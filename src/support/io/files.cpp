#include "support/io/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "support/io/failure.h"

namespace reversi {
namespace {

constexpr std::size_t kTextBufferBytes = 128 * 1024;
/// Room for the longest title and a size line, even in UTF-16.
constexpr std::size_t kFirstBytes = 2048;

bool becomes_readable(int descriptor, int milliseconds) {
  pollfd request{descriptor, POLLIN, 0};
  return poll(&request, 1, milliseconds) > 0;
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw system_failure("open", name_);
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::is_terminal() const { return isatty(descriptor_) == 1; }

std::ptrdiff_t InputFile::read(std::span<char> into) try {
  if (before_waiting_ && !becomes_readable(descriptor_, 0)) before_waiting_();
  for (;;) {
    const ssize_t count = ::read(descriptor_, into.data(), into.size());
    if (count >= 0) return count;
    if (errno != EAGAIN && errno != EINTR) throw system_failure("read", name_);
    becomes_readable(descriptor_, -1);
  }
} catch (...) {
  failure_ = std::current_exception();
  return -1;
}

void InputFile::throw_if_failed() const {
  if (failure_) std::rethrow_exception(failure_);
}

TextFile::TextFile(const std::string& path, Strictness strictness)
    : file_(path), text_(file_, strictness, kTextBufferBytes) {}

std::string read_file(const std::string& path) {
  InputFile file(path);
  std::string bytes;
  std::array<char, 65536> block;
  for (std::ptrdiff_t count = 0; (count = file.read(block)) > 0;) bytes.append(block.data(), count);
  file.throw_if_failed();
  return bytes;
}

bool is_plain_file(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

std::string first_bytes(const std::string& path) {
  if (!is_plain_file(path) || access(path.c_str(), R_OK) != 0) return "";
  std::string bytes(kFirstBytes, '\0');
  bytes.resize(std::max<std::ptrdiff_t>(InputFile(path).read(bytes), 0));
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wbe");
  if (file == nullptr) throw system_failure("create", path);
  const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
  if (std::fclose(file) != 0 || !written) throw system_failure("write", path);
}

}  // namespace reversi
