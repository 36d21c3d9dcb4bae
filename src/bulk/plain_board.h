#pragma once

#include <cstddef>
#include <string_view>

#include "bulk/cpu.h"
#include "core/reading/board_reader.h"

namespace reversi {

/// The board reader's fast path. If `text` starts with a whole board in the exact format, all its lines ending in LF or
/// all in CRLF, this fills in `record` and returns the board's length. It returns 0 for anything else, right or wrong,
/// and leaves the verdict to the reader. LineReader::kSlack bytes beyond `text` must be readable.
using PlainBoardScanner = std::size_t (*)(std::string_view text, BoardRecord& record);

[[nodiscard]] PlainBoardScanner plain_board_scanner(Isa isa);

/// Gives what reader.read() would, but takes the fast path for boards in the exact format.
[[nodiscard]] inline ReadStatus read_quickly(BoardReader& reader, BoardRecord& record,
                                             PlainBoardScanner scan = plain_board_scanner(best_isa())) {
  LineReader& lines = reader.lines();
  const std::size_t length = reader.is_recovering() ? 0 : scan(lines.buffered(), record);
  if (length == 0 || (record.title_had_cr && reader.strictness() == Strictness::kStrict)) return reader.read(record);
  lines.skip(length, line_count(record));
  return ReadStatus::kBoard;
}

}  // namespace reversi
