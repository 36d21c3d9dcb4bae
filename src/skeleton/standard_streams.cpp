#include "skeleton/standard_streams.h"

#include <algorithm>
#include <cstdio>

#include "skeleton/game_board.h"
#include "text/board_reader.h"

namespace reversi {
namespace {

static_assert(kMaxTitleBytes == MAX_BOARD_TITLE - 1);

/// All that is kept between calls, since the caller may read, rewind or reopen stdin at any time. Guarded by its lock.
std::uint64_t lines_read = 0;

}  // namespace

bool read_from_stdin(GameBoard& board) {
  std::array<char, LineReader::kMinBuffer> buffer;
  StdioSource source(stdin);
  BoardRecord record;

  flockfile(stdin);
  LineReader lines(source, buffer, lines_read);
  BoardReader reader(lines, Strictness::kDefault);
  const ReadStatus status = reader.read(record);
  lines_read = lines.lines_read();
  funlockfile(stdin);

  if (status == ReadStatus::kFailed) std::perror("<stdin>: error: cannot read");
  if (status == ReadStatus::kMalformed || status == ReadStatus::kDoubtfulBoard) {
    std::fflush(stdout);
    std::fprintf(stderr, "<stdin>%s", render_after_file_name(reader.diagnostic()).c_str());
  }
  if (!has_board(status)) return false;
  store_position(record.position, board);
  std::copy(record.title.begin(), record.title.end(), board.title);
  return true;
}

void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

}  // namespace reversi
