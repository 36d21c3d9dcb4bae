#include "core/reading/board_reader.h"

#include <gmock/gmock.h>

#include "core/printing/board_text.h"
#include "core/printing/visible.h"
#include "helpers/samples.h"
#include "helpers/trickle.h"

namespace reversi::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;
using enum Strictness;

struct Reading {
  std::string events;  ///< "[TITLE]" for a board, "LINE:COLUMN" for an error and "?" for a warning.
  std::string diagnostics;
  std::vector<Position> positions;
  std::vector<Problem> problems;

  friend bool operator==(const Reading&, const Reading&) = default;
};

Reading read_all(std::string_view input, Strictness strictness, std::size_t piece) {
  TricklingSource source(input, piece);
  std::vector<char> buffer(LineReader::kMinBuffer);
  LineReader lines(source, buffer);
  BoardReader reader(lines, strictness);
  BoardRecord record;
  Reading reading;
  for (ReadStatus status{}; (status = reader.read(record)) != ReadStatus::kEnd;) {
    const Diagnostic& diagnostic = reader.diagnostic();
    if (!reading.events.empty()) reading.events += ' ';
    if (has_board(status)) {
      reading.events += "[" + std::string(record.title) + (status == ReadStatus::kBoard ? "]" : "]?");
      reading.positions.push_back(record.position);
    } else {
      reading.events += std::to_string(diagnostic.line) + ":" + std::to_string(diagnostic.column);
      reading.problems.push_back(diagnostic.problem);
    }
    if (status != ReadStatus::kBoard) reading.diagnostics += to_string(diagnostic, "in");
  }
  return reading;
}

/// Checks that it makes no difference whether the input arrives byte by byte or all at once.
Reading read_all(std::string_view input, Strictness strictness = kDefault) {
  Reading reading = read_all(input, strictness, 1);
  EXPECT_TRUE(read_all(input, strictness, SIZE_MAX) == reading) << visible(input);
  return reading;
}

TEST(BoardReader, ReadsBackWhatWasWrittenOnAllSizes) {
  Rng rng(9);
  std::string input;
  std::string crlf_input;
  std::vector<Position> expected;
  for (int area = 0; area < kMaxSide * kMaxSide; ++area) {
    const oracle::Board board = random_board(rng, {area % kMaxSide + 1, area / kMaxSide + 1});
    const std::string title(area % 512, 't');
    expected.push_back(to_position(board));
    ASSERT_EQ(input_text(title, expected.back()), oracle::input(title, board));
    input += oracle::input(title, board);
  }
  for (const char byte : input) crlf_input += byte == '\n' ? "\r\n" : std::string(1, byte);
  for (const Strictness mode : {kStrict, kDefault, kLenient}) EXPECT_TRUE(read_all(input, mode).positions == expected);
  EXPECT_TRUE(read_all(crlf_input).positions == expected);
}

TEST(BoardReader, SettlesFormsThatCollideAndLosesNoGoodBoard) {
  const std::string good = "Good\n1 1 B\nB\n\n";
  const struct {
    const char* name;
    Strictness mode;
    std::string input;
    std::string events;
  } cases[] = {
      {"LastEmptyLineIsATitle", kDefault, "\n\n\n1 1 B\nB\n\n", "[]"},
      {"UnlessTwoSizeLinesFollow", kDefault, "\n2 2 W\n1 1 B\nB\n\n", "[2 2 W]"},
      {"TitleOfSpaces", kStrict, "  \n1 1 B\nB\n\n", "[  ]"},
      {"EmptyTitleThenBadSize", kDefault, "\n26 1 B\nB\n\n", "2:1"},
      {"EmptyLastRowThenEnd", kDefault, "T\n1 2 B\nB\n\n", "[T]"},
      {"EmptyLastRowThenEndAmongPaddedOnes", kDefault, "T\n2 2 B\nB \n\n", "4:1"},
      {"LenientWarnsOfIt", kLenient, "T\n2 2 B\nB \n\n", "[T]?"},
      {"EmptyLastRowAmongPaddedOnes", kDefault, "T\n2 2 B\nB \n\n\n" + good, "[T] [Good]"},
      {"RowsMissingAtTheEnd", kDefault, good + "T\n2 3 B\nB\n", "[Good] 7:2"},
      {"LenientWarnsOfThem", kLenient, good + "T\n2 3 B\nB\n", "[Good] [T]?"},
      {"LenientWarnsOfNoRowsAtAll", kLenient, "T\n2 3 B", "[T]?"},
      {"RowsMissingBeforeATitle", kLenient, "T\n2 4 B\nB\n\n" + good, "4:1 [Good]"},
      {"TabsEndARow", kDefault, "T\n4 2 B\nB\t\n\t \t\n\n", "[T]"},
      {"StrictTabEndsARow", kStrict, "T\n2 1 B\nB\t\n\n", "3:2"},
      {"TwoSpacesShort", kDefault, "T\n3 2 B\nB\nBW \n\n", "[T]"},
      {"TwoRowsShort", kDefault, "T\n3 3 B\nB \nWB\nBW \n\n", "[T]"},
      {"BlankRowOneShort", kDefault, "T\n3 2 B\n  \nBW \n\n", "[T]"},
      {"SpaceAddedThatMovesNoDisc", kDefault, "T\n3 2 B\nWB  \nBW \n\n", "[T]"},
      {"TwoSpacesAdded", kDefault, "T\n3 2 B\n  B  \nBW \n\n", "[T]"},
      {"SpacesOfAnEarlierBoardDoNotCount", kDefault, "T\n2 1 B\nB \n\nU\n2 2 B\nB\n\n\n", "[T] [U]"},
      {"CutAmongUntrimmedRows", kDefault, "T\n2 2 B\nB \nW", "4:2"},
      {"CutWithoutPaddedRows", kDefault, "T\n3 1 B\nB ", "[T]"},
      {"ShortLastRowWithItsLineEnd", kDefault, "T\n2 2 B\nB \nW\n", "4:2"},
      {"SpaceLost", kDefault, "T\n3 2 B\nB \nBW \n\n" + good, "3:3 [Good]"},
      {"SpaceAdded", kDefault, "T\n3 2 B\n  B \nBW \n\n" + good, "3:4 [Good]"},
      {"OneShortWithoutPaddedRows", kDefault, "T\n3 2 B\nB \nBWW\n\n", "[T]"},
      {"ClosingLineLikeARow", kDefault, "T\n2 1 B\nB \n  \n\n" + good, "4:1 [Good]"},
      {"ClosingLineOfAnotherWidth", kDefault, "T\n2 1 B\nB \n \n" + good, "[T] [Good]"},
      {"ClosingLineLikeARowOnATrimmedBoard", kDefault, "T\n2 2 B\nB\nW\n  \n" + good, "[T] [Good]"},
      {"TypedRaggedWithAStraySpace", kDefault, "T\n4 3 B\nBW \nWB\nBBBB\n\n", "[T]"},
      {"EveryLinePadded", kDefault, "T\n2 1 B \nBW \n \nU\n2 2 B \nB  \n W \n \n", "[T] [U]"},
      {"LenientWarnsWithoutAnEmptyLineToo", kLenient, "T\n3 2 B\nB \nBW \n" + good, "[T]? [Good]"},
      {"TrimmedWithoutFinalNewline", kDefault, "T\n2 2 B\nB\nW", "[T]"},
      {"LongestLineThatIsSkipped", kDefault, std::string(1 << 20, 'x') + "\n" + good, "1:4097 [Good]"},
      {"ALongerOneEndsTheInput", kDefault, good + std::string((1 << 20) + 1, 'x') + "\n" + good, "[Good] 5:4097 5:1"},
      {"EmptyLastRowThenEmptyLine", kDefault, "T\n1 2 B\nB\n\n\n", "[T]"},
      {"StrictSeesThatMissingRow", kStrict, "T\n1 2 B\nB\n\n\n", "4:1"},
      {"LenientTitleNeedsASizeLine", kLenient, "T\n1 1 B\nB\nU\n", "4:1"},
      {"LenientTitleNeedsARowWithCharacters", kLenient, "T\n1 2 B\nB\n\n" + good, "4:1 [Good]"},
      {"LenientTitleThatLooksLikeARow", kLenient, "T\n1 1 B\nB\nW\n1 1 B\nB\n", "[T] [W]"},
      {"JoinedFilesWithMarks", kDefault, "\xef\xbb\xbf" + good + "\xef\xbb\xbf\n" + good + "\xef\xbb\xbf" + good,
       "[Good] [Good] [Good]"},
      {"FinalNewlineCutFromCrLf", kDefault, "T\r\n1 1 B\r\nB\r", "[T]"},
      {"LongestLine", kDefault, "T\n1 1 B\n" + std::string(4096, ' ') + "\r\n\n", "[T]"},
      {"OneByteLonger", kDefault, "T\n1 1 B\n" + std::string(4097, ' ') + "\n\n" + good, "3:4097 [Good]"},
      {"VeryLongLines", kDefault, std::string(70000, 'x') + "\n" + std::string(70000, 'y') + "\n\n" + good + "T\n",
       "1:4097 [Good] 8:2"},
      {"ShortBoardTakesTheNextTitleForARow", kDefault, "T\n1 9 B\nB\n\nW\n1 1 B\nB\n\n", "6:1 [W]"},
      {"ShortBoardBeforeAnEmptyTitle", kDefault, "T\n1 9 B\nB\n\n\n1 1 B\nB\n\n", "6:1 []"},
      {"TitleAlone", kDefault, "T\n" + good, "1:1 [Good]"},
      {"NoEmptyLine", kDefault, "T\n1 1 B\nB\n" + good, "4:1 [Good]"},
      {"BadBoardsInARow", kDefault, "T\n1 1 X\nB\n\nU\n1.5 1 B\nB\n\nV\n1 1 B\nQ\n\n" + good, "2:5 6:1 11:1 [Good]"},
      {"TitleLikeASizeAfterABadBoard", kDefault, "T\n1 1 B\nQ\n\n2 2 W\n1 1 B\nB\n\n", "3:1 [2 2 W]"},
      {"NoTitleAfterABadBoard", kDefault, "T\n1 1 B\nQ\n\n1 1 B\nB\n\n" + good, "3:1 5:1 [Good]"},
      {"EmptyTitleAfterABadBoard", kDefault, "T\n1 1 B\nQ\n\n\n1 1 B\nB\n\n", "3:1 []"},
      {"MarkedTwice", kDefault, "\xef\xbb\xbf\xef\xbb\xbf" + good, "[Good]"},
      {"LongLineSpoilsTheBoardsOnBothSides", kLenient, "T\n1 1 B\nB\n" + std::string(5000, 'x') + "\n1 1 B\nB\n\n",
       "4:4097 4:4097"},
      {"RowLikeTitleWithoutEmptyLine", kDefault, "T\n1 1 B\nB\nW\n1 1 B\nB\n\n", "4:1 [W]"},
      {"NoSizeLineHasFourFields", kDefault, "T\n1 1 B\nQ\nU\n1 1 B B\n" + good, "3:1 [Good]"},
      {"NorADigitForItsPlayer", kDefault, "T\n1 1 B\nQ\nU\n1 1 1\n" + good, "3:1 [Good]"},
      {"StrictSpaceBeforeTheSize", kStrict, "T\n 1 1 B\nB\n\n", "2:1"},
      {"StrictTwoSpacesBetweenFields", kStrict, "T\n1  1 B\nB\n\n", "2:3"},
      {"StrictExtraEmptyLines", kStrict, good + "\n\n" + good, "[Good] 5:1 [Good]"},
      {"StrictCrLf", kStrict, "T\r\n1 1 B\r\nB\r\n\r\nU\r\n1 1 B\r\nB\r\n\r\n", "1:2 5:2"},
      {"StrictCrLfOnTheEmptyLine", kStrict, "T\n1 1 B\nB\n\r\n" + good, "4:1 [Good]"},
      {"StrictSpacesOnTheEmptyLine", kStrict, "T\n1 1 B\nB\n \n" + good, "4:1 [Good]"},
      {"StrictSpaceAfterThePlayer", kStrict, "T\n1 1 B \nB\n\n", "2:6"},
      {"StrictTabBetweenFields", kStrict, "T\n1\t1 B\nB\n\n", "2:2"},
  };
  for (const auto& row : cases) EXPECT_EQ(read_all(row.input, row.mode).events, row.events) << row.name;
}

TEST(BoardReader, NamesTheCause) {
  const struct {
    std::string input;
    Problem problem;
    const char* words;
  } cases[] = {
      {"\xfe\xff\0T"s, Problem::kEncoding, "UTF-16"},
      {"T\r1 1 B\rB\r\r", Problem::kLineEnd, "bare CR"},
      {"T\n1 1 B\nB\n\0\n"s, Problem::kNul, "NUL"},
      {std::string(5000, 't'), Problem::kLineTooLong, "at most 4096 bytes"},
      {"1 1 B\nB\n\n", Problem::kMissingTitle, "expected a title"},
      {"1 1 B\n", Problem::kMissingTitle, "expected a title"},
      {std::string(512, 't') + "\n1 1 B\nB\n\n", Problem::kTitleTooLong, "512 bytes"},
      {"T\n+1 1 B\nB\n\n", Problem::kBadSize, "found '+1', expected the number of columns"},
      {"T\n1\nB\n\n", Problem::kBadSize, "found the end of the line, expected the number of rows"},
      {"T\n1 1 B W\nB\n\n", Problem::kBadSize, "found 'W', expected the end of the size line"},
      {"T\n1 1 Black\nB\n\n", Problem::kBadPlayer, "found 'Black'"},
      {"T\n2 1 B\nB\xc2\xa0\n\n", Problem::kBadCell, "found '\\u00a0' (a non-breaking space"},
      {"T\n2 1 B\nB\xa0\n\n", Problem::kBadCell, "found '\\xa0' (a non-breaking space"},
      {"T\n1 1 B\nB\xe2\x80\xaf\n\n", Problem::kRowLength, "(a non-breaking space"},
      {"T\n1 1\xc2\xa0W\nB\n\n", Problem::kBadSize, "(with a non-breaking space"},
      {"T\n1 1 B\nB\n\xc2\xa0\n", Problem::kEmptyLine, "(a non-breaking space"},
      {"T\n1 1 B\n\xc3\xa0\n\n", Problem::kBadCell, "found '\xc3\xa0', expected"},
      {"T\n1 1 B\nB  W\n\n", Problem::kRowLength, "found 'W' beyond the board's 1 column(s)"},
      {"T\n1 3 B\nB\n\nU\n1 1 B\nB\n\n", Problem::kTooFewRows, "after 1 row(s), expected 3"},
      {"T\n1 2 B\nB\n\nU\n1 1 B\nB\n\n", Problem::kTooFewRows, "expected row 2 of 2"},
      {"T\n1 1 B\nB\nW\n\n", Problem::kTooManyRows, "one row too many"},
      {"T\n1 2 B\nB\n\nW\n\n", Problem::kTooManyRows, "one row too many"},
      {"T\n1 1 B\nB\nW\t\n\n", Problem::kTooManyRows, "one row too many"},
      {"T\n1 2 B\nB\n\nthe end\n", Problem::kTooFewRows, "expected row 2 of 2"},
      {"# mine\nT\n1 1 B\nB\n\n", Problem::kBadSize,
       "in:1:1: error: found two lines before the size line, expected just a title; remove the extra line '# mine'"},
      {"# mine\n\n2nd\n1 1 B\nB\n\n", Problem::kBadSize, "in:1:1: error: found a heading above the title"},
      {"Course\n======\n\n\n", Problem::kBadSize, "if this is part of a heading, remove that"},
      {"T\n1 1 B\nB\n\n\x1a\r\n", Problem::kBadSize, "in:5:1: error: found a Ctrl-Z"},
      {"T\n\n1 1 B\nB\n\n", Problem::kBadSize, "in:2:1: error: found two lines before the size line"},
      {"T\nBW\n1 1 B\nB\n\n", Problem::kBadSize, "remove the extra line 'BW'"},
      {"T\nthree 1 B\nU\n1 1 B\nB\n\n", Problem::kBadSize, "found 'three'"},
      {"1 1 B\nnot a row\n", Problem::kBadSize, "found 'not'"},
      {"T\n1 1 B\nB\nthe end\n", Problem::kEmptyLine, "found 'the end'"},
  };
  for (const auto& row : cases) {
    SCOPED_TRACE(row.words);
    const Reading reading = read_all(row.input);
    EXPECT_EQ(reading.problems, std::vector{row.problem});
    EXPECT_THAT(reading.diagnostics, HasSubstr(row.words));
    EXPECT_THAT(reading.diagnostics, Not(HasSubstr("--lenient")));
  }
}

TEST(BoardReader, ReadsEveryFileWhoseRowsWereAllTrimmed) {
  Rng rng(12);
  for (int round = 0; round < 500; ++round) {
    const oracle::Board board = random_board(rng, {rng.between(1, 5), rng.between(1, 4)});
    std::string file = oracle::input("T", board);
    for (std::size_t at = 0; (at = file.find(" \n")) != std::string::npos;) file.erase(at, 1);
    const Reading reading = read_all(file);
    EXPECT_EQ(reading.events, "[T]") << visible(file);
    EXPECT_TRUE(reading.positions == std::vector{to_position(board)}) << visible(file);
  }
}

TEST(BoardReader, LenientSizeLinesHaveLimitsToo) {
  for (const std::string line : {"2x1 B", "2X1 b", "2 x 1 B", "2,1,B", "2, 1, B", " 2 ,1 B"}) {
    EXPECT_EQ(read_all("T\n" + line + "\n_-\n", kLenient).positions, std::vector{to_position({{"  "}})}) << line;
  }
  for (const std::string line : {"2x1xB", "2,,1,B", "x2 1 B", "0x2 1 B", "2,1,B,", "2x1B", "2;1;B"}) {
    EXPECT_EQ(read_all("T\n" + line + "\n_-\n", kLenient).problems.size(), 1) << line;
  }
}

TEST(BoardReader, AFailedSourceIsNeverTakenForTheEndOfABoard) {
  struct FailingSource {
    MemorySource bytes{"T\n2 1 B\nB"};
    std::ptrdiff_t read(std::span<char> into) {
      const std::ptrdiff_t count = bytes.read(into);
      return count > 0 ? count : -1;
    }
  } source;
  std::vector<char> buffer(LineReader::kMinBuffer);
  LineReader lines(source, buffer);
  BoardRecord record;
  EXPECT_EQ(BoardReader(lines, kDefault).read(record), ReadStatus::kFailed);
}

}  // namespace
}  // namespace reversi::test
