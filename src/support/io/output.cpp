#include "support/io/output.h"

#include <unistd.h>

#include <cstdio>

#include "support/io/failure.h"
#include "support/io/system.h"

namespace reversi {

void write_out(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, stdout) != 1)
    throw system_failure("write", "<stdout>");
}

void flush_out() {
  if (std::fflush(stdout) != 0) throw system_failure("write", "<stdout>");
  // write_err may have met the failure first; its reason is gone by now.
  if (has_output_failed()) throw system_failure("write", "<stdout>", EIO);
}

bool has_output_failed() { return std::ferror(stdout) != 0; }

void widen_output_pipe() {
  constexpr int kPipeBytes = 512 * 1024;
  widen_pipe(STDOUT_FILENO, kPipeBytes);
}

void write_err(std::string_view bytes) {
  std::fflush(stdout);
  if (!bytes.empty()) std::fwrite(bytes.data(), bytes.size(), 1, stderr);
}

void report_failure(const std::exception& failure) {
  write_err(std::string("reversi: error: ") + failure.what() + '\n');
}

}  // namespace reversi
