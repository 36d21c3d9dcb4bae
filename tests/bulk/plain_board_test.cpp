#include "bulk/plain_board.h"

#include <gtest/gtest.h>

#include <string>

#include "core/printing/board_text.h"
#include "core/reading/text_lines.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using enum Strictness;

/// Every board and diagnostic that the input gives, as one text. With no scanner it comes from the reader alone.
std::string transcript_of(std::string_view input, Strictness strictness, PlainBoardScanner scan) {
  MemorySource source(input);
  TextLines text(source, strictness);
  BoardReader reader(text.lines(), strictness);
  BoardRecord record;
  std::string transcript;
  for (;;) {
    const ReadStatus status = scan != nullptr ? read_quickly(reader, record, scan) : reader.read(record);
    if (status == ReadStatus::kEnd) return transcript;
    if (has_board(status)) transcript += input_text(record.title, record.position) + (record.title_had_cr ? "CR" : "");
    if (has_diagnostic(status)) transcript += to_string(reader.diagnostic(), "in");
  }
}

void expect_what_the_reader_gives(std::string_view input, Strictness strictness) {
  const std::string expected = transcript_of(input, strictness, nullptr);
  for (const Isa isa : {Isa::kPortable, best_isa()}) {
    EXPECT_TRUE(transcript_of(input, strictness, plain_board_scanner(isa)) == expected) << visible(input);
  }
}

std::string with_crlf(std::string_view text) {
  std::string changed;
  for (const char byte : text) changed += byte == '\n' ? "\r\n" : std::string(1, byte);
  return changed;
}

// The first board fills the buffer, so only those after it can take the fast path.
const std::string kFirstBoard = "First\n1 1 B\nB\n\n";

TEST(PlainBoard, TakesTheFastPathOnAllSizes) {
  Rng rng(9);
  for (int area = 0; area < kMaxSide * kMaxSide; ++area) {
    const oracle::Board board = random_board(rng, {area % kMaxSide + 1, area / kMaxSide + 1});
    const std::string title(area % kMaxTitleBytes + 1, 't');
    const std::string text = area % 2 == 0 ? oracle::input(title, board) : with_crlf(oracle::input(title, board));
    const std::string buffer = text + std::string(LineReader::kSlack, '\n');
    for (const Isa isa : {Isa::kPortable, best_isa()}) {
      BoardRecord record;
      ASSERT_EQ(plain_board_scanner(isa)({buffer.data(), text.size()}, record), text.size()) << text;
      ASSERT_EQ(record.title, title);
      ASSERT_EQ(record.position, to_position(board)) << text;
    }
  }
}

TEST(PlainBoard, LetsNoChangedByteThrough) {
  Rng rng(10);
  for (const Size size : {kStandardSize, Size{3, 2}, Size{11, 1}}) {
    const std::string board = oracle::input("T", random_board(rng, size));
    for (std::size_t at = 0; at < board.size(); ++at) {
      for (const char byte : "\n\r\t B8b:\xc2") {
        std::string input = kFirstBoard;
        input.append(board).append("\n").append(board)[kFirstBoard.size() + at] = byte;
        expect_what_the_reader_gives(input, kDefault);
        EXPECT_TRUE(transcript_of(input, kDefault, nullptr).ends_with(board)) << visible(input);
      }
    }
  }
}

TEST(PlainBoard, LeavesOddTitlesAndStrictLineEndsToTheReader) {
  for (const std::string& title : {std::string(), std::string(" "), std::string("2 2 W"), std::string("\xef\xbb\xbfT"),
                                   std::string(kMaxTitleBytes + 1, 't'), std::string("T")}) {
    const std::string board = oracle::input(title, {{"BW "}});
    for (const Strictness mode : {kStrict, kDefault, kLenient}) {
      expect_what_the_reader_gives(std::string(kFirstBoard).append(board).append(with_crlf(board)).append(board), mode);
    }
  }
}

}  // namespace
}  // namespace reversi::test
