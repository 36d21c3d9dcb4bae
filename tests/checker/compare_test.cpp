#include "checker/compare/comparison.h"
#include "checker/compare/diff.h"
#include "checker/compare/explain.h"
#include "helpers/checking.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using namespace checker;

using testing::HasSubstr;

std::string everywhere(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xff\xfe";
  for (const char byte : ascii) bytes += {byte, '\0'};
  return bytes;
}

struct Compared {
  std::string trace;  ///< For each pairing: = same, x differs, - only expected, + only actual.
  Tolerances tolerated = 0;
  bool only_whitespace = false;

  [[nodiscard]] bool agrees() const { return trace.find_first_not_of('=') == std::string::npos; }
};

Compared compare(const std::string& expected, const std::string& actual, CompareMode mode = {}) {
  TextStream left(expected);
  TextStream right(actual);
  Comparison comparison(left, right, mode);
  Compared compared;
  while (const std::optional<Pairing> pairing = comparison.next()) {
    const int sides = (pairing->expected ? 1 : 0) + (pairing->actual ? 2 : 0);
    compared.trace += pairing->same ? '=' : "?-+x"[sides];
  }
  compared.tolerated = comparison.tolerated();
  compared.only_whitespace = comparison.agrees_but_for_whitespace();
  return compared;
}

std::string four_boards() { return oracle_output(numbered_boards(4)); }

std::string report_of(int number) {
  const TitledOracleBoard one = read_boards(numbered_boards(number)).back();
  return oracle::report(one.title, one.board);
}

TEST(Comparison, OverlooksWhatEditorsChangeAndSaysWhich) {
  const std::string right = four_boards();
  const struct {
    const char* name;
    std::string text;
    Tolerances tolerated;
  } rows[] = {
      {"CrLf", everywhere(right, "\n", "\r\n"), kLineEnds},
      {"BareCr", everywhere(right, "\n", "\r"), kLineEnds},
      {"TitleCrConvertedAgain", edited(right, {{"board 2\n", "board 2\r\r\n"}}), kLineEnds},
      {"Bom", "\xef\xbb\xbf" + right, kByteOrderMarks},
      {"Trimmed", everywhere(everywhere(right, "   \n", "\n"), " \n", "\n"), kTrailingSpaces},
      {"Padded", everywhere(right, "\n", " \t\n"), kTrailingSpaces},
      {"NoFinalNewline", right.substr(0, right.size() - 2), kFinalEmptyLines},
      {"ManyFinalEmptyLines", right + std::string(100'000, '\n'), kFinalEmptyLines},
      {"Utf16", as_utf16(right), kUtf16},
      {"PowerShell", as_utf16(everywhere(right, "\n", "\r\n")), kUtf16 | kLineEnds},
  };
  for (const auto& row : rows) {
    SCOPED_TRACE(row.name);
    for (const Compared& compared : {compare(right, row.text), compare(row.text, right)}) {
      EXPECT_TRUE(compared.agrees()) << compared.trace;
      EXPECT_EQ(compared.tolerated, row.tolerated);
    }
    EXPECT_FALSE(compare(right, row.text, {.exact = true}).agrees());
    EXPECT_TRUE(compare(right, row.text, {.moves_only = true}).agrees());
  }
  EXPECT_EQ(compare(right, right).tolerated, 0U);
}

TEST(Comparison, TakesAShortCutOnlyWhereNothingCouldBeOverlooked) {
  const struct {
    const char* name;
    const char* left;
    const char* right;
    bool differ;
  } rows[] = {
      {"AnotherLetter", "a b\nc", "a b\nd", true},   {"AnotherLetterAfterSpaces", "a b\nc", "ab \r\nd", true},
      {"Whitespace", "a b\nc", "ab \r\nc\n", false}, {"TheRestMayFollow", "a b", "a b c", false},
      {"ByteOrderMark", "a", "\ufeffa", false},
  };
  for (const auto& row : rows) {
    SCOPED_TRACE(row.name);
    EXPECT_EQ(plainly_differ(row.left, row.right), row.differ);
    EXPECT_EQ(plainly_differ(row.right, row.left), row.differ);
  }
}

TEST(Comparison, ChargesEachDifferenceToItsOwnBoard) {
  const std::string right = four_boards();
  const std::string divider = std::string(80, '=') + "\n\n";
  const struct {
    const char* name;
    std::string text;
    const char* trace;
    bool only_whitespace = false;
  } rows[] = {
      {"WrongCount", edited(right, {{"reverse 3", "reverse 4"}}), "=x==="},
      {"WrongTitle", edited(right, {{"board 3", "bored 3"}}), "==x=="},
      {"BoardMissing", edited(right, {{report_of(2), ""}}), "=-==="},
      {"TwoMissing", edited(right, {{report_of(1) + report_of(2), ""}}), "--==="},
      {"BoardRepeated", edited(right, {{report_of(2), report_of(2) + report_of(2)}}), "==+==="},
      {"LastRepeated", edited(right, {{report_of(4), report_of(4) + report_of(4)}}), "====+="},
      {"StopsEarly", report_of(1) + oracle::kClosing, "=---="},
      {"ShortDivider", edited(right, {{divider, divider.substr(1)}}), "x===="},
      {"NoDivider", edited(right, {{divider, ""}}), "x===="},
      {"NoClosingLine", edited(right, {{oracle::kClosing, ""}}), "====-"},
      {"TextAfterTheEnd", right + "bye\n", "====x"},
      {"Nothing", "", "-----"},
      {"LeadingSpace", edited(right, {{"board 2", " board 2"}}), "=x===", true},
      {"EmptyLineInside", edited(right, {{"board 2\n", "board 2\n\n"}}), "=x===", true},
      {"NoNewlinesAtAll", everywhere(right, "\n", ""), "x----", true},
  };
  for (const auto& row : rows) {
    const Compared compared = compare(right, row.text);
    EXPECT_EQ(compared.trace, row.trace) << row.name;
    EXPECT_EQ(compared.only_whitespace, row.only_whitespace) << row.name;
  }
}

TEST(Comparison, IsNotFooledByTitles) {
  const oracle::Board board{{" WB"}, 'B'};
  for (const std::string& title :
       {std::string(), std::string(80, '='), std::string("*** END OF PROCESSING ***"),
        std::string("The best move for BLACK is (c, 9), which will reverse 7 opponent piece(s)")}) {
    const std::string report = oracle::report(title, board);
    const std::string wrong = edited(report, {{"(a, 1)", "(b, 1)"}});
    const auto around = [&](const std::string& middle) { return std::string(report).append(middle).append(report); };
    EXPECT_EQ(compare(around(report), around(wrong)).trace, "=x=") << title;
    EXPECT_EQ(compare(around(report), around(wrong), {.moves_only = true}).trace, "=x=") << title;
  }
}

TEST(Comparison, MovesOnlyNeedsNothingButTheMoves) {
  std::string moves;
  for (const int flips : {2, 3, 4, 5}) {
    moves += "The best move for BLACK is (a, 1), which will reverse " + std::to_string(flips) + " opponent piece(s)\n";
  }
  EXPECT_EQ(compare(four_boards(), moves, {.moves_only = true}).trace, "====");
  EXPECT_EQ(compare(four_boards(), edited(moves, {{"4", "9"}}), {.moves_only = true}).trace, "==x=");
  EXPECT_EQ(compare(moves, "", {.moves_only = true}).trace, "----");
}

TEST(Comparison, NoChangedByteGoesUnseen) {
  const std::string right = oracle_output(numbered_boards(2));
  for (std::size_t at = 0; at < right.size(); ++at) {
    EXPECT_FALSE(compare(right, std::string(right).erase(at, 1), {.exact = true}).agrees()) << at;
    EXPECT_FALSE(compare(right, std::string(right).replace(at, 1, "?")).agrees()) << at;
  }
}

TEST(Diff, IsUnifiedWithTheLineNumbersOfTheFiles) {
  EXPECT_EQ(unified_diff({"old", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n", 11}, {"new", "1\n2\n3\nfour\n5\n6\n7\n8\n9\n", 21}),
            "--- old\n+++ new\n"
            "@@ -12,5 +22,5 @@\n 2\n 3\n-4\n+four\n 5\n 6\n"
            "@@ -18,3 +28,2 @@\n 8\n 9\n-10\n");
}

TEST(Diff, TwoSidesNeverLookAlike) {
  const struct {
    const char *name, *before, *after, *shown;
  } rows[] = {
      {"TrailingSpace", "a b \n", "a b\n", "-a b·\n+a b\n"},
      {"InnerSpace", "a  b\n", "a b\n", "-a··b\n+a·b\n"},
      {"Cr", "a\r\n", "a\n", "-a\\r\n+a\n"},
      {"TabAndItsEscape", "a\tb\n", "a\\tb\n", "-a\\tb\n+a\\\\tb\n"},
      {"SpaceAndItsMark", "a \n", "a·\n", "-a·\n+a\\u00b7\n"},
      {"CyrillicTwin", "B\n", "\xd0\x92\n", "-B\n+\\u0412\n"},
      {"NoBreakSpace", "a b\n", "a\u00a0b\n", "-a b\n+a\\u00a0b\n"},
      {"NotUtf8AndEscape", "a\n", "\xff\x1b[2J\n", "-a\n+\\xff\\x1b[2J\n"},
      {"EmptyLine", "a\n", "a\n\n", " a\n+¶\n"},
      {"NoNewline", "a\n", "a", "-a\n+a\n\\ No newline at end of file\n"},
  };
  for (const auto& row : rows) {
    EXPECT_THAT(unified_diff({"old", row.before}, {"new", row.after}), testing::EndsWith(row.shown)) << row.name;
  }
}

TEST(Explain, SaysWhyAMoveIsWrong) {
  const Position position = to_position({{" WWB", "W W ", "B B ", "    "}, 'B'});
  const Position tied = to_position({{" WBW "}, 'B'});
  const struct {
    const Position& position;
    const char *claim, *reason;
  } rows[] = {
      {position, "BLACK is (a, 1), which will reverse 2", "a1 captures 3 (2 right, 1 down), not 2"},
      {position, "BLACK is (b, 1), which will reverse 1", "b1 is illegal: the cell is occupied"},
      {position, "BLACK is (d, 4), which will reverse 1", "d4 is illegal: it captures nothing"},
      {position, "BLACK is (z, 99), which will reverse 1", "(z, 99) is illegal: it is not on the board"},
      {position, "BLACK is (b, 3), which will reverse 1", "b3 captures 1 (1 up-right), but a1 captures 3"},
      {position, "BLACK is (`, 0), which will reverse 0", "no move was found, but a1 captures 3"},
      {position, "WHITE is (a, 1), which will reverse 3", "it is Black's move, not White's"},
      {tied, "BLACK is (e, 1), which will reverse 1", "e1 loses the tie: a1 also captures 1"},
  };
  for (const auto& row : rows) {
    const Claim claim = parse_claim(std::string("The best move for ") + row.claim).value();
    EXPECT_THAT(explain_claim(row.position, claim), testing::StartsWith(row.reason));
  }
  EXPECT_FALSE(parse_claim("The best move for BLACK is (a, 99999999999), which will reverse 1"));
}

TEST(Explain, DrawsBothMovesWithTheirCaptures) {
  const std::string drawing = draw_moves(to_position({{" WBW "}, 'B'}), {Cell::kBlack, {{0, 4}, 1}});
  EXPECT_THAT(drawing, HasSubstr(" 1|*|w|B|W| |1           1| |W|B|w|*|1\n"));
  EXPECT_THAT(drawing, HasSubstr("best: a1"));
  EXPECT_THAT(drawing, HasSubstr("given: e1"));
}

}  // namespace
}  // namespace reversi::test
