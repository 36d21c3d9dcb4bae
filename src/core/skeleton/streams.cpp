#include "core/skeleton/streams.h"

#include <atomic>
#include <cstdio>

namespace reversi {
namespace {

thread_local Redirection* redirected = nullptr;

/// All that is kept between calls, since the caller may read, rewind or reopen stdin at any time. Guarded by its lock.
std::uint64_t lines_read_from_stdin = 0;

std::atomic<bool> has_reported_too_wide = false;

}  // namespace

void redirect(Redirection* redirection) { redirected = redirection; }

BoardInput::BoardInput()
    : lock_(redirected == nullptr ? stdin : nullptr),
      bytes_(stdin),
      text_(bytes_),
      lines_(text_, buffer_, redirected == nullptr ? lines_read_from_stdin : 0),
      stdin_reader_(lines_, Strictness::kDefault) {
  stdin_reader_.name_lenient_mode(nullptr);
}

BoardReader& BoardInput::reader() { return redirected != nullptr ? *redirected->reader : stdin_reader_; }

void BoardInput::report(ReadStatus status, const BoardRecord& record) {
  if (redirected != nullptr) {
    redirected->status = status;
    redirected->record = record;
    return;
  }
  lines_read_from_stdin = lines_.lines_read();
  if (status == ReadStatus::kFailed) std::perror("<stdin>: error: cannot read");
  if (has_diagnostic(status)) {
    std::fflush(stdout);
    std::fprintf(stderr, "<stdin>%s", render_after_file_name(stdin_reader_.diagnostic()).c_str());
  }
}

void print(std::string_view text) {
  if (redirected != nullptr) {
    redirected->printed.append(text);
  } else {
    std::fwrite(text.data(), 1, text.size(), stdout);
  }
}

void report_too_wide(int columns, int most_columns) {
  if (has_reported_too_wide.exchange(true)) return;
  std::fflush(stdout);
  std::fprintf(stderr,
               "reversi: error: found a board of %d columns, expected at most %d: this program's GameBoard has room "
               "for no more\n",
               columns, most_columns);
}

void report_best_move(Capture best) {
  if (redirected != nullptr) redirected->best = best;
}

}  // namespace reversi
