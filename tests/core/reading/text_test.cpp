// What the readers are made of: lines, UTF-16, escapes, diagnostics and notation.

#include <gmock/gmock.h>

#include "core/printing/glyph.h"
#include "core/printing/notation.h"
#include "core/printing/visible.h"
#include "core/reading/text_lines.h"
#include "core/rules/random.h"
#include "helpers/contracts.h"
#include "helpers/trickle.h"

namespace reversi::test {
namespace {

using namespace std::string_literals;

TEST(LineReader, PeekedLinesStayRightWhateverTheirLengthsAndPieces) {
  Rng rng(11);
  std::vector<std::string> texts;
  std::string input;
  for (int number = 0; number < 400; ++number) {
    const int lengths[] = {0, rng.below(80), rng.between(4090, 4100), rng.between(4000, 40000)};
    texts.emplace_back(lengths[rng.below(4)], static_cast<char>('a' + number % 26));
    input += texts.back() + (rng.below(2) == 0 ? "\n" : "\r\n");
  }
  for (const std::size_t piece : {7, 4097, 1 << 20}) {
    TricklingSource source(input, piece);
    std::vector<char> buffer(LineReader::kMinBuffer);
    LineReader lines(source, buffer);
    for (std::size_t index = 0; index < texts.size(); ++index, lines.drop()) {
      const Line* line = lines.peek();
      const std::size_t ahead = rng.below(LineReader::kWindow);
      ASSERT_EQ(lines.peek(ahead) != nullptr, index + ahead < texts.size());
      ASSERT_EQ(line->number, index + 1);
      ASSERT_TRUE(line->text == texts[index].substr(0, 4096));
      ASSERT_EQ(line->end == LineEnd::kTooLong, texts[index].size() > 4096);
    }
    EXPECT_EQ(lines.peek(), nullptr);
  }
}

TEST(LineReader, BrokenPreconditionsAbortOrFallBack) {
  MemorySource source("1\n2\n3\n4\n5\n");
  std::vector<char> buffer(LineReader::kMinBuffer);
  expect_violation("precondition of LineReader",
                   [&] { EXPECT_TRUE(LineReader(source, std::span(buffer).first(9)).failed()); });
  LineReader lines(source, buffer);
  expect_violation("precondition of drop", [&] { lines.drop(); });
  expect_violation("precondition of split_line", [&] { EXPECT_EQ(lines.peek(LineReader::kWindow), nullptr); });
  EXPECT_EQ(lines.peek()->text, "1");
}

std::string repeated(const std::string& text, int times) {
  std::string whole;
  for (int time = 0; time < times; ++time) whole += text;
  return whole;
}

TEST(TextDecoder, GivesUtf8InAnyPieces) {
  const struct {
    const char* name;
    std::string input;
    std::string text;
  } cases[] = {
      {"Empty", "", ""},
      {"Bytes", "plain \xff\xfe", "plain \xff\xfe"},
      {"HalfAMark", "\xff", "\xff"},
      {"LittleEndian", "\xff\xfeT\0\xdc\0\xcb\x68"s, "TÜ棋"},
      {"BigEndian", "\xfe\xff\0T\0\xdc\x68\xcb"s, "TÜ棋"},
      {"SurrogatePair", "\xff\xfe\x3d\xd8\x00\xde"s, "\U0001f600"},
      {"LoneSurrogates", "\xff\xfe\x3d\xd8T\0\x00\xde\x3d\xd8"s, "\ufffdT\ufffd\ufffd"},
      {"HalfAUnit", "\xff\xfeT\0U"s, "T\ufffd"},
      {"OnlyLoneSurrogates", "\xff\xfe" + std::string(9000, '\xdc'), repeated("\ufffd", 4500)},
      {"ManyWideCharacters", "\xff\xfe" + repeated("\xcb\x68", 4500), repeated("棋", 4500)},
      {"FinalCtrlZ", "T\r\n\x1a", "T\r\n"},
      {"OnlyCtrlZ", "\x1a", ""},
      {"CtrlZWithin", "\x1aT\x1a\x1a\n", "\x1aT\x1a\x1a\n"},
      {"FinalCtrlZInUtf16", "\xff\xfeT\0\x1a\0"s, "T"},
  };
  for (const auto& row : cases) {
    for (const std::size_t piece : {1, 3, 100, 10000}) {
      TricklingSource source(row.input, piece);
      TextDecoder decoder(source);
      std::string text;
      std::string block(piece, ' ');
      for (std::ptrdiff_t count = 0; (count = decoder.read(block)) > 0;) text.append(block, 0, count);
      EXPECT_EQ(text, row.text) << row.name;
    }
  }
}

TEST(Escapes, LeaveNothingForATerminalToObey) {
  const struct {
    const char* name;
    std::string text;
    std::string shown;
  } cases[] = {
      {"Plain", "100%s {} <b>", "100%s {} <b>"},
      {"Letters", "Übung 棋 \U0001f600", "Übung 棋 \U0001f600"},
      {"Quotes", "\"\\", "\"\\"},
      {"Controls", "\t\n\r\0\x1b\x7f"s, R"(\t\n\r\x00\x1b\x7f)"},
      {"EightBitControl", "\xc2\x9b", R"(\u009b)"},
      {"Reordering", "\xe2\x80\x8f\xf3\xa0\x80\x81", R"(\u200f\U000e0001)"},
      {"Latin1", "\xdc x", R"(\xdc x)"},
      {"CutShort", "\xe6\xa3", R"(\xe6\xa3)"},
      {"Overlong", "\xe0\x80\xaf", R"(\xe0\x80\xaf)"},
      {"Surrogate", "\xed\xa0\x80", R"(\xed\xa0\x80)"},
      {"BeyondUnicode", "\xf4\x90\x80\x80", R"(\xf4\x90\x80\x80)"},
  };
  for (const auto& row : cases) EXPECT_EQ(visible(row.text), row.shown) << row.name;
  EXPECT_EQ(in_quotes(std::string(99, 'x')).view(), "'" + std::string(40, 'x') + "...'");
}

TEST(Escapes, LeaveAnOrdinaryTitleAsTyped) {
  const std::string title = "I \u2764\ufe0f\t\u76e4\u3000\u00a0";
  EXPECT_EQ(harmless(title), title);
  EXPECT_EQ(harmless("\x1b\x7f\xc2\x9b\x9b\r"), R"(\x1b\x7f\u009b\x9b\r)");
  EXPECT_EQ(harmless(std::string{'\xe2', '\x80', '\xae'}), R"(\u202e)");
}

TEST(Diagnostic, PutsTheCaretUnderTheFault) {
  EXPECT_EQ(to_string(diagnose(Problem::kBadCell, {"Ü\tQ!", 12}, 3, "found %s", "Q"), "a\nb"),
            "a\\nb:12:4: error: found Q\n"
            "   12 | Ü\\tQ!\n"
            "      |    ^\n");
}

TEST(Diagnostic, CountsTheColumnsOfWideAndCombiningCharacters) {
  const struct {
    const char* name;
    std::string before;
    std::size_t columns;
  } cases[] = {{"Chinese", "棋盤", 4}, {"Emoji", "\U0001f600", 2}, {"CombiningAccent", "e\u0301", 1}};
  for (const auto& row : cases) {
    const std::string text = row.before + "Q";
    EXPECT_EQ(diagnose(Problem::kBadCell, {text, 1}, row.before.size(), "Q").caret, row.columns) << row.name;
  }
}

TEST(Diagnostic, ShowsALongLineAroundTheFault) {
  const std::string text = std::string(100, 'a') + 'Q' + std::string(100, 'z');
  EXPECT_EQ(to_string(diagnose(Problem::kBadCell, {text, 1234567}, 100, "Q"), "f"),
            "f:1234567:101: error: Q\n 1234567 | ..." + std::string(48, 'a') + 'Q' + std::string(23, 'z') +
                "...\n         | " + std::string(51, ' ') + "^\n");
}

TEST(Notation, NamesSquaresAndSizes) {
  EXPECT_EQ(square_name({24, 24}), "y25");
  EXPECT_EQ(parse_size("8x6"), (Size{8, 6}));
  for (const char* text : {"", "8", "8x", "x8", "0x8", "8x26", "8x8x8", "-8x8"}) EXPECT_FALSE(parse_size(text)) << text;
}

}  // namespace
}  // namespace reversi::test
