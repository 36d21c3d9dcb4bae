#include "core/skeleton/streams.h"

#include <array>
#include <atomic>
#include <cstdio>

#include "core/platform/c_library.h"

namespace reversi {
namespace {

Redirection* redirected = nullptr;

/// Only this is kept between calls, since the caller may read, rewind or reopen stdin. The lock of stdin guards it.
std::uint64_t lines_read_from_stdin = 0;

std::atomic<bool> has_reported_too_wide = false;

ReadStatus read_from_stdin(BoardRecord& record, FixedText<kMaxTitleBytes>& title, int most_columns) {
  const StreamLock lock(stdin);
  StdioSource bytes(stdin);
  WithoutFinalCtrlZ text(bytes);
  std::array<char, LineReader::kMinBuffer> buffer;
  LineReader lines(text, buffer, lines_read_from_stdin);
  BoardReader reader(lines, Strictness::kDefault);
  reader.name_lenient_mode(nullptr);

  ReadStatus status = reader.read(record, most_columns);
  for (; status == ReadStatus::kMalformed; status = reader.read(record, most_columns)) {
    std::fflush(stdout);
    std::fprintf(stderr, "<stdin>%s", render_after_file_name(reader.diagnostic()).c_str());
    if (!is_terminal(stdin)) break;
    if (!lines.has_ended()) std::fputs(kBoardSkippedNotice, stderr);
  }
  if (status == ReadStatus::kFailed) std::perror("<stdin>: error: cannot read");
  lines_read_from_stdin = lines.lines_read();
  title.assign(record.title);
  record.title = title.view();
  return status;
}

}  // namespace

void redirect(Redirection* redirection) { redirected = redirection; }

ReadStatus read_board(BoardRecord& record, FixedText<kMaxTitleBytes>& title, int most_columns) {
  if (redirected == nullptr) return read_from_stdin(record, title, most_columns);
  redirected->status = redirected->reader->read(record, most_columns);
  redirected->record = record;
  return redirected->status;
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
