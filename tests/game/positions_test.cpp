#include <gmock/gmock.h>

#include "game/files/game_reader.h"
#include "game/files/obf.h"
#include "game/files/position_reader.h"
#include "game/games.h"
#include "helpers/paths.h"
#include "helpers/problems.h"
#include "helpers/trickle.h"

namespace reversi::test {
namespace {

using namespace game;

const std::string kCells = std::string(27, '-') + "OX------XO" + std::string(27, '-');
const std::string kStart = kCells + " X;";

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// What each read gave: the position as OBF or the title, or the place and the message of a fault.
std::vector<std::string> read_all(std::string_view input, Strictness strictness = Strictness::kDefault,
                                  std::optional<int> after_moves = std::nullopt) {
  MemorySource source(input);
  PositionReader reader(source, strictness, after_moves);
  std::vector<std::string> results;
  while (const std::optional<PositionEntry> entry = reader.next()) {
    if (const auto& fault = entry->diagnostic) {
      results.push_back(std::to_string(fault->line) + ":" + std::to_string(fault->column) + ": " +
                        fault->message.c_str());
    }
    if (entry->position) results.push_back(entry->title ? "titled " + *entry->title : obf_text(*entry->position));
  }
  return results;
}

std::string obf_after(const std::string& moves) { return obf_text(game_of(moves).position()); }

/// The cells of the start, with `gap` after every `width` of them.
std::string cells_in_groups(std::size_t width, const std::string& gap) {
  std::string text;
  for (std::size_t at = 0; at < kCells.size(); at += width) text += kCells.substr(at, width) + gap;
  return text;
}

TEST(Obf, XIsBlackAndCellsAreInReadingOrder) {
  Position position;
  Diagnostic fault;
  const std::string text = "-X" + std::string(6, '-') + "O" + std::string(55, '-') + " O;";
  ASSERT_TRUE(parse_obf({text}, Strictness::kStrict, position, fault));
  Position expected{Board(kStandardSize), Cell::kWhite};
  expected.board.put({0, 1}, Cell::kBlack);
  expected.board.put({1, 0}, Cell::kWhite);
  EXPECT_EQ(position, expected);
  EXPECT_EQ(obf_text(expected), text);
}

TEST(Obf, EachFormIsReadFromItsStrictnessOn) {
  const struct {
    const char* name;
    std::string input;
    Strictness needs;
  } cases[] = {
      {"Plain", kStart + "\n", Strictness::kStrict},
      {"AnythingAfterTheSemicolon", kStart + " D3:+0; \xff\x1b\n", Strictness::kStrict},
      {"NoFinalNewline", kStart, Strictness::kDefault},
      {"Crlf", kStart + "\r\n", Strictness::kDefault},
      {"ByteOrderMark", "\xef\xbb\xbf" + kStart + "\n", Strictness::kDefault},
      {"EmptyLines", "\n \n\n\n\n" + kStart + "\n\n", Strictness::kDefault},
      {"Comments", "% one\n# two\n" + kStart + "\n% three\n", Strictness::kDefault},
      {"LooseSpaces", "  " + kCells + "\t X ;\n", Strictness::kDefault},
      {"NoSemicolon", kCells + " X\n", Strictness::kDefault},
      {"OtherLetters", std::string(27, '.') + "o*______xo" + std::string(27, '.') + " x;\n", Strictness::kDefault},
      {"BAndW", std::string(27, '-') + "Wb------Bw" + std::string(27, '-') + " b\n", Strictness::kDefault},
      {"SideTouchesTheCells", kCells + "X\n", Strictness::kDefault},
      {"SideInWords", kCells + " (Black to move)\n", Strictness::kDefault},
      {"RowsApart", cells_in_groups(8, " ") + "X;\n", Strictness::kDefault},
      {"RowsBetweenBars", cells_in_groups(8, "|") + "X\n", Strictness::kDefault},
      {"EveryCellApart", cells_in_groups(1, " ") + "X\n", Strictness::kDefault},
      {"ColumnsOfATable", '"' + kCells + "\",X,0\n", Strictness::kDefault},
      {"RemarkWithoutSemicolon", kCells + " X % White loses\n", Strictness::kDefault},
      {"Heading", "Problems\n" + kStart + "\n", Strictness::kDefault},
      {"LongHeading", "Book 1\n------\n\nby Student A\n\n\n% set 1\n" + kStart + "\n", Strictness::kDefault},
      {"HeadingLikeAGame", "Othello\n2024 edition\n---------- Set 1 ----------\n8x8\n" + kStart, Strictness::kDefault},
      {"HeadingLikeEntries", "Set A1 to A8, 8x8 v2\n---------- Book 2 ----------\n1/2/2024\n" + kStart,
       Strictness::kDefault},
      {"SeveralByteOrderMarks", "\ufeff\ufeff" + kStart + "\n", Strictness::kDefault},
      {"FinalCtrlZ", kStart + "\n\x1a", Strictness::kDefault},
      {"Ggs", "[8 " + cells_in_groups(8, " ") + "*]\n", Strictness::kDefault},
      {"GgsProperty", "BO[8 " + kCells + " *]\n", Strictness::kDefault},
      {"GgsWithoutBrackets", "8 " + kCells + " *\n", Strictness::kDefault},
      {"Fen", "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\n", Strictness::kDefault},
  };
  for (const auto& [name, input, needs] : cases) {
    for (const Strictness strictness : {Strictness::kStrict, Strictness::kDefault, Strictness::kLenient}) {
      EXPECT_EQ(read_all(input, strictness) == std::vector{kStart}, strictness >= needs) << name;
    }
  }
}

TEST(Obf, AFaultHasItsPlaceAndLosesNoOtherLine) {
  const struct {
    const char* name;
    std::string line;
    std::string fault;
  } cases[] = {
      {"TooFewCells", kStart.substr(1), "64: found 63 cell(s), expected 64"},
      {"TooFewCellsBeforeAnAnswer", kStart.substr(1) + " B1:+2", "64: found 63 cell(s), expected 64"},
      {"CutShort", kCells.substr(0, 40), "41: found 40 cell(s), expected 64"},
      {"SemicolonAmongTheCells", kCells.substr(0, 40) + ";", "41: found 40 cell(s), expected 64"},
      {"TooManyCells", "-" + kStart, "65: found '-', expected a space and the side to move after 64 cells"},
      {"BadCell", "--0" + kStart.substr(3), "3: found '0', expected a cell: X, O or -"},
      {"ControlByte", "\x1b" + kStart.substr(1), "1: found '\\x1b', expected a cell: X, O or -"},
      {"CellsAsDigits", std::string(60, '0') + "1221 1", "1: found '0', expected a cell: X, O or -"},
      {"CellsAsOtherSigns", std::string(60, '-') + "●○○● ●", "61: found '●', expected a cell: X, O or -"},
      {"CellsAsOtherLetters", std::string(60, '.') + "NRRN N", "61: found 'N', expected a cell: X, O or -"},
      {"ThreeCells", "--X", "4: found 3 cell(s), expected 64"},
      {"SlipInTheSecondMove", "f5 z9", "4: found 'z9', expected a move such as f5, or pass"},
      {"ExtraDisc", kCells + "X O;", "65: found 'X', expected a space and the side to move after 64 cells"},
      {"NoSide", kCells, "65: found 64 cells, but the side to move is missing; add X for Black or O for White"},
      {"NoSideBeforeAnAnswer", kCells + "; B1:+2",
       "65: found 64 cells, but the side to move is missing; add X for Black or O for White"},
      {"BadSide", kCells + " Z;", "66: found 'Z', expected the side to move, X or O"},
      {"NobodyToMove", kCells + " -;", "66: found '-', expected the side to move, X or O"},
      {"TwoSides", kCells + " XO;", "66: found 'X', expected the side to move, X or O"},
      {"GgsWithoutSide", "[8 " + kCells + "]", "68: found ']', expected the side to move, * or O"},
      {"GgsCutShort", "[8 " + kCells.substr(8) + "]", "60: found 56 cell(s), expected 64 and then the side to move"},
      {"GgsOddSize", "[7 " + kCells + " *]",
       "2: found '7', expected the length of a side: an even number from 4 to 24"},
      {"FenRowTooLong", "8/8/8/3pP4/3Pp3/8/8/8 b",
       "10: found '4', expected eight cells in each row of FEN: p for Black, P for White, or digits"},
      {"FenWithoutSide", "8/8/8/3pP3/3Pp3/8/8/8", "22: found the end of the line, expected the side to move, b or w"},
      {"IllegalMove", "f5d6a1", "5: move 3 (a1) is illegal for Black; legal moves: c3 c4 c5 c6 c7"},
      {"SlipInATranscript", "f5d6cc3", "5: found 'cc3', expected a move such as f5, or pass"},
      {"TooLong", kStart + std::string(70'000, 'a'), "1: found a line of over 65536 bytes, which is too long"},
      {"IllegalMoveAfterAPosition", kCells + " X a1", "68: move 1 (a1) is illegal for Black; legal moves: d3 c4 f5 e6"},
      {"SlipAfterAPosition", kStart + " f5 d6 cc3", "75: found 'cc3', expected a move such as f5, or pass"},
      {"SlipInTheFirstMoveAfterAPosition", kStart + " fS d6 c3", "69: found 'fS', expected a move such as f5, or pass"},
      {"LabelledMovesAfterAPosition", kCells + " X then f5 d6",
       "68: found 'then', expected a move such as f5, or pass"},
  };
  const std::string good = kStart + "\n";
  for (const auto& [name, line, fault] : cases) {
    const std::string bad_then_good = std::string(line).append("\n").append(good);
    EXPECT_EQ(read_all(bad_then_good), (std::vector{"1:" + fault, kStart})) << name;
    EXPECT_EQ(read_all(good + bad_then_good), (std::vector{kStart, "2:" + fault, kStart})) << name;
  }
}

TEST(Obf, EveryFormOfOneProblemIsTheSamePosition) {
  const std::string problem = "--XXXX-XX-OOX-X-XOOOXXOOXOXXOOOXXOOOXOOXXOXOOOOOXOOOXXX-XOOXXXX- X;";
  for (const std::string name : {"b-and-w", "comments", "ggs", "no-semicolon", "no-space", "rows", "titled"}) {
    EXPECT_THAT(read_all(test_data("positions/" + name + ".txt")), ElementsAre(problem)) << name;
  }
  EXPECT_THAT(read_all(fixture("no-side.txt")), ElementsAre(HasSubstr("the side to move is missing")));
}

TEST(Fen, CountsRowsFromEightDown) {
  EXPECT_THAT(read_all("p7/8/8/8/8/8/8/6P1 w"), ElementsAre("------O" + std::string(49, '-') + "X------- O;"));
}

TEST(PositionReader, AGameStandsForItsEndOrForTheMoveThatWasAskedFor) {
  const std::string game = kBeforeAPass + " pass e3 d2";
  EXPECT_THAT(read_all(game), ElementsAre(obf_after(game)));
  EXPECT_THAT(read_all(game, Strictness::kDefault, 0), ElementsAre(kStart));
  EXPECT_THAT(read_all(game, Strictness::kDefault, 8), ElementsAre(obf_after(kBeforeAPass)));
  EXPECT_THAT(read_all(game, Strictness::kDefault, 9), ElementsAre(obf_after(kBeforeAPass + " pass e3")));
  EXPECT_THAT(read_all(game, Strictness::kDefault, 11),
              ElementsAre(HasSubstr("a game of 10 move(s), expected at least 11")));
}

TEST(PositionReader, PlaysTheMovesThatFollowAPosition) {
  for (const std::string& line :
       {kCells + " X f5d6", kCells + "X F5 D6 % why not", kStart + " f5 d6", kStart + "f5d6", kStart + " 1. f5 2. d6",
        kCells + " (Black to move) f5, d6", '"' + kCells + R"(",X,"f5d6")", cells_in_groups(8, " ") + "* f5 d6",
        std::string("8/8/8/3pP3/3Pp3/8/8/8 b f5d6"), std::string("8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1 f5 d6")}) {
    EXPECT_THAT(read_all(line), ElementsAre(obf_after("f5 d6"))) << line;
    EXPECT_THAT(read_all(line, Strictness::kDefault, 1), ElementsAre(obf_after("f5"))) << line;
  }
  EXPECT_THAT(read_all(kStart + " f5\n", Strictness::kStrict), ElementsAre(obf_after("f5")));
  EXPECT_THAT(read_all(kStart + " f5,"), ElementsAre(obf_after("f5")));
}

TEST(PositionReader, TakesNoMistypedGameForAHeading) {
  EXPECT_THAT(read_all("fSd6c3\nf5f6\n"), ElementsAre(HasSubstr("found 'fSd6c3'"), obf_after("f5 f6")));
}

TEST(PositionReader, PlaysNoAnswerAndNoRemark) {
  for (const char* tail : {" F5:+0; D3:+0;", " F5; D3;", " f5 is best", " f5 +0", " best: f5", " % f5 d6", " 12"}) {
    EXPECT_THAT(read_all(kStart + tail), ElementsAre(kStart)) << tail;
  }
}

TEST(PositionReader, TakesTheLinesThatReplayTakes) {
  const std::string tag = "[Black \"A\"]";
  for (const std::string& games :
       {tag + "\n1. f5 {" + std::string(50'000, 'a') + "} d6 *\nd3\n", tag + "\r1. f5 d6 *\r\rd3\r",
        std::string("\rf5d6\rd3\r"), std::string("# two\rf5d6\r,,# games\rd3"),
        "f5d6" + std::string(5000, ' ') + "\nd3", std::string("{  \"moves\":[\"f5\",\"d6\"]}\nd3")}) {
    EXPECT_THAT(read_all(games), ElementsAre(obf_after("f5 d6"), obf_after("d3"))) << games.substr(0, 30);
  }
  EXPECT_THAT(read_all("f5d6\n8x8\n"), ElementsAre(obf_after("f5 d6"), kStart));
}

TEST(PositionReader, ABarePositionHasNoMovesToTakeBack) {
  EXPECT_THAT(read_all(kStart + "\n[8 " + kCells + " *]\n", Strictness::kDefault, 3), ElementsAre(kStart, kStart));
}

TEST(PositionReader, TextThatNothingFollowsIsNoHeading) {
  EXPECT_THAT(
      read_all("% set 1\nsome text\nmore\n"),
      ElementsAre(
          "2:1: found 'some text', expected a position or a game, with no label; a comment starts with # or %"));
}

TEST(PositionReader, ReadsPositionsAndGamesInOneFile) {
  const std::string input = "f5\n" + kStart +
                            "\n[Black \"A\"]\n1. f5 d6\n*\n(;GM[Othello]B[d3];)\n"
                            R"({"moves":["c4"]})";
  EXPECT_THAT(read_all(input),
              ElementsAre(obf_after("f5"), kStart, obf_after("f5 d6"), obf_after("d3"), obf_after("c4")));
  EXPECT_THAT(read_all("1. f5 d6\n2. c3\n"), ElementsAre(obf_after("f5 d6 c3")));
}

TEST(PositionReader, OneBadLineCostsNoPosition) {
  EXPECT_THAT(read_all(kStart + "\n0" + kStart.substr(1) + "\n" + kStart + "\n"),
              ElementsAre(kStart, StartsWith("2:1: found '0'"), kStart));
  EXPECT_THAT(read_all(kStart + "\nHarder ones\n" + kStart + "\n"),
              ElementsAre(kStart, StartsWith("2:1: found 'Harder ones'"), kStart));
}

TEST(PositionReader, ADamagedEntryIsNoHeading) {
  for (const std::string& line :
       {std::string("f55d6c3d3"), std::string("Game 1: f5d6c3d3c4"), std::string("Tiger: 1. F5 2. D6"),
        std::string(R"({moves:["f5","d6"]})"), "pos1;" + kStart, "pos1; " + cells_in_groups(1, " ") + "Black to move",
        std::string("start 8/8/8/3pP3/3Pp3/8/8/8 b")}) {
    const std::string rest = std::string(line).append("\n").append(kStart).append("\n");
    EXPECT_THAT(read_all(rest), ElementsAre(StartsWith("1:1: found"), kStart)) << line;
    EXPECT_THAT(read_all("Puzzles\n\n" + rest), ElementsAre(StartsWith("3:1: found"), kStart)) << line;
    EXPECT_THAT(read_all("% set 1\n" + rest), ElementsAre(StartsWith("2:1: found"), kStart)) << line;
  }
}

TEST(PositionReader, SaysWhatIsWrongWithTextOfNoForm) {
  EXPECT_THAT(read_all(cells_in_groups(8, "\n") + "X\n").at(0),
              StartsWith("4:9: found 8 cell(s), expected 64 on one line"));
  EXPECT_THAT(read_all("Game 1: f5d6\nGame 2: f5f6\n"),
              ElementsAre(HasSubstr("a game, with no label"), HasSubstr("a game, with no label")));
  EXPECT_THAT(read_all("some text\nand more\n"),
              ElementsAre(HasSubstr("neither a board, a one-line position nor a game")));
  EXPECT_THAT(read_all("Heading\nT\n1 1 B\nB\n\n").at(0), testing::Not(HasSubstr("neither")));
}

TEST(PositionReader, APositionEndsPgnThatHasNoResult) {
  EXPECT_THAT(read_all("1. f5 d6\n2. c3\n" + kStart), ElementsAre(obf_after("f5 d6 c3"), kStart));
}

TEST(PositionReader, NamesAFormatThatIsNotReadOnce) {
  EXPECT_THAT(read_all("%PDF-1.7\n1 0 obj\n<<\n"), ElementsAre(HasSubstr("a PDF document, which is not read")));
  EXPECT_THAT(read_all("(;GM[2]FF[4]\n;B[fe]\n;W[df])\n"), ElementsAre(HasSubstr("SGF, which is not read")));
}

TEST(PositionReader, TakesAnyTitleForATitle) {
  for (const std::string& title : {std::string("T"), std::string(), std::string("# 1"), std::string(70, '-'), kStart,
                                   std::string("f5d6"), std::string("<html>")}) {
    EXPECT_EQ(read_all(title + "\n3 1 B\nBW \n\n"), std::vector{"titled " + title});
  }
  EXPECT_EQ(read_all("\n\n\n3 1 B\nBW \n\n"), std::vector<std::string>{"titled "});
}

TEST(PositionReader, ReadsASizeAtTheTopAsReplayDoes) {
  for (const std::string input :
       {"6x6", "6x6\nf5d6\n", "6x6\r\n\r\nf5\r\n", "6x6\rf5\r", "# mine\n6x6\n# 2\n4x4 b1\n", "6x6\n4x4\n"}) {
    MemorySource games_source(input);
    GameReader games(games_source);
    MemorySource positions_source(input);
    PositionReader positions(positions_source, Strictness::kDefault);
    std::optional<Replay> replay = games.next();
    EXPECT_EQ(replay.value_or(Replay{}).game, Game(Start::kOthello, {6, 6})) << input;
    for (; replay; replay = games.next()) {
      EXPECT_EQ(positions.next().value_or(PositionEntry{}).position, replay->game.value_or(Game()).position()) << input;
    }
    EXPECT_FALSE(positions.next()) << input;
  }
}

TEST(PositionReader, RefusesAnImpossibleSizeAboveGamesAsReplayDoes) {
  for (const std::string input : {"5x5", "5x5\nf5\n", "26X26 \r\nf5d6\r\n", "# mine\n2x2\n4x4 b1\n"}) {
    EXPECT_THAT(read_all(input).at(0), HasSubstr("expected a size with even sides from 4 to 24")) << input;
  }
  EXPECT_EQ(read_all("5x5\n3 1 B\nBW \n\n"), std::vector<std::string>{"titled 5x5"});
}

TEST(PositionReader, TakesASizeAboveWhatIsNoGameForAHeading) {
  for (const std::string heading : {"8x8\n", "8x8\n% set 1\n", "8x8\nProblems\n", "1x20\n"}) {
    EXPECT_THAT(read_all(heading + kStart), ElementsAre(kStart)) << heading;
  }
}

TEST(PositionReader, TakesATitleForATitleWhenItArrivesAlone) {
  for (const std::string title : {"A1", "6x6", "Othello"}) {
    const std::string input = title + "\n3 1 B\nBW \n\n";
    TricklingSource source(input, 1);
    EXPECT_EQ(PositionReader(source, Strictness::kDefault).next().value_or(PositionEntry{}).title, title);
  }
}

TEST(PositionReader, LeavesWhatIsNotObfToTheBoardReader) {
  EXPECT_THAT(read_all("# mine\nT\n1 1 B\nB\n\n").at(0), HasSubstr("two lines before the size line"));
  EXPECT_THAT(read_all("C4\n8 8\n"), ElementsAre(HasSubstr("B or W")));
  EXPECT_THAT(read_all("T\n"), ElementsAre(HasSubstr("the end of the input after a title")));
  EXPECT_THAT(read_all("T\n" + std::string(70, 't') + "\n"), ElementsAre(HasSubstr("the number of columns")));
  EXPECT_THAT(read_all(std::string(5000, 't') + "\n1 1 B\nB\n\n"), ElementsAre(HasSubstr("too long")));
}

TEST(PositionReader, AFailedSourceIsNotTheEnd) {
  const std::string input = kStart + "\n" + kStart;
  struct {
    MemorySource bytes;
    std::ptrdiff_t read(std::span<char> into) {
      const std::ptrdiff_t count = bytes.read(into);
      return count > 0 ? count : -1;
    }
  } source{MemorySource(input)};
  EXPECT_FALSE(PositionReader(source, Strictness::kDefault).next());
}

TEST(PositionReader, DoesNotWaitForASecondLineAfterAWholePosition) {
  for (const std::string& line : {kStart, std::string("8x8 othello"), std::string("(;GM[Othello];)")}) {
    struct {
      std::string text;
      int reads = 0;
      std::ptrdiff_t read(std::span<char> into) { return ++reads == 1 ? MemorySource(text).read(into) : 0; }
    } source{line + "\n"};
    const PositionEntry entry = PositionReader(source, Strictness::kDefault).next().value_or(PositionEntry{});
    EXPECT_EQ(entry.position, start_position(Start::kOthello)) << line;
    EXPECT_EQ(source.reads, 1) << line;
  }
}

}  // namespace
}  // namespace reversi::test
