#pragma once

#include <cstddef>
#include <string_view>

#include "core/rules/cpu.h"
#include "core/rules/position.h"

namespace reversi {

/// One board of a board file.
struct BoardRecord {
  std::string_view title;  ///< Valid until the reader is used again.
  bool title_had_cr = false;
  Position position;
};

/// The rows, with the title, the size line and the empty line.
[[nodiscard]] constexpr int line_count(const BoardRecord& record) { return record.position.board.size().rows + 3; }

/// The board reader's short cut. If `text` starts with a whole board in the exact format, all its lines ending in LF or
/// all in CRLF, this fills in `record` and returns the board's length. It returns 0 for anything else, right or wrong,
/// and leaves the verdict to the reader. LineReader::kSlack bytes beyond `text` must be readable.
using PlainBoardScanner = std::size_t (*)(std::string_view text, BoardRecord& record);

[[nodiscard]] PlainBoardScanner plain_board_scanner(Isa isa);

}  // namespace reversi
