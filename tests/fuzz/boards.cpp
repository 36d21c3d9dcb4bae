// The board reader on any bytes: what it reads must be valid, must survive being written and read again, and must be
// read alike by every more lenient mode.

#include <algorithm>
#include <vector>

#include "bulk/plain_board.h"
#include "core/printing/board_text.h"
#include "core/printing/visible.h"
#include "core/reading/board_reader.h"
#include "core/reading/text_lines.h"
#include "fuzz/fuzz.h"

namespace reversi::test {
namespace {

struct Boards {
  std::vector<std::pair<std::string, Position>> read;
  bool well_formed = true;
};

Boards read_boards(std::string_view input, Strictness strictness) {
  MemorySource source(input);
  TextLines text(source, Strictness::kDefault);
  BoardReader reader(text.lines(), strictness);
  BoardRecord record;
  Boards boards;
  std::size_t reads = 0;
  for (ReadStatus status{}; (status = read_quickly(reader, record)) != ReadStatus::kEnd;) {
    require(++reads <= input.size(), "every read makes progress");
    if (has_board(status)) boards.read.emplace_back(record.title, record.position);
    if (status == ReadStatus::kBoard) continue;
    boards.well_formed = boards.well_formed && has_board(status);
    const std::string report = to_string(reader.diagnostic(), "in");
    const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
    require(std::count_if(report.begin(), report.end(), is_control) == 3 && report.ends_with("^\n"),
            "a diagnostic is three lines of text");
  }
  return boards;
}

}  // namespace
}  // namespace reversi::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reversi;
  using namespace reversi::test;
  const Boards strict = read_boards(as_text(data, size), Strictness::kStrict);
  const Boards usual = read_boards(as_text(data, size), Strictness::kDefault);
  const Boards lenient = read_boards(as_text(data, size), Strictness::kLenient);
  require(!strict.well_formed || (usual.well_formed && usual.read == strict.read),
          "the default reads what --strict does");
  require(!usual.well_formed || (lenient.well_formed && lenient.read == usual.read),
          "--lenient reads what the default does");
  for (const auto& [title, position] : lenient.read) {
    require(is_valid(position.board.size()) && is_player(position.mover) && title.size() <= kMaxTitleBytes,
            "a board is valid");
    const Boards again = read_boards(input_text("T" + title.substr(0, 510), position), Strictness::kStrict);
    require(again.well_formed && again.read.size() == 1 && again.read[0].second == position,
            "a written board reads back");
  }
  return 0;
}
