#include "game/files/game_reader.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/files/game_text.h"
#include "game/games.h"
#include "helpers/paths.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<Replay> replays_of(const std::string& bytes) {
  MemorySource source(bytes);
  GameReader reader(source);
  std::vector<Replay> replays;
  while (std::optional<Replay> replay = reader.next()) replays.push_back(std::move(*replay));
  return replays;
}

/// The transcript of each game, and the place and message of each fault.
std::vector<std::string> games_in(const std::string& bytes) {
  std::vector<std::string> results;
  for (const Replay& replay : replays_of(bytes)) {
    if (replay.game) {
      results.push_back(transcript_line(*replay.game));
      results.back().pop_back();
    }
    if (const auto& fault = replay.fault) {
      results.push_back(std::to_string(fault->line) + ":" + std::to_string(fault->column) + ": " +
                        fault->message.c_str());
    }
  }
  return results;
}

const std::string kEvent = "[Event \"?\"]\n";
const std::string kGgsStart = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
const std::string kWipeOutGgf = "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5]";
const std::string kBeforeAPassGgf = "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";

const std::string kWhiteTakesAll = "[4 O*-- ---- ---- ---- O] c1";
const std::string kWhiteTakesAllGgf = "BO[4 O*-- ---- ---- ---- O]W[c1];)";

const std::string kIndentedArray =
    "[\n  {\n    \"moves\": [\n      \"f5\"\n    ]\n  },\n  {\n    \"moves\": [\"d3\"]\n  }\n]\n";

struct FileCase {
  const char* name;
  std::string text;
  std::vector<std::string> games = {"f5 d6 c3"};
};

const FileCase kFileCases[] = {
    {"EmptyLinesAndComments", "\n \t\n# f5\n% d3\n,,\n", {}},
    {"PgnWithALineForEachPair", kEvent + "[Result \"*\"]\n1. F5 D6\n2. C3\n"},
    {"PgnInOneLine", "[Event \"?\"] [Site \"?\"] 1.f5 1...d6 2.c3 *"},
    {"PgnWithoutTags", "1. F5 D6\n2. C3\n\n1. D3 C5\n2. F6", {"f5 d6 c3", "d3 c5 f6"}},
    {"PgnWrappedInsideAPair", "1. f5 d6 2. c3\nd3 3. c4 *", {"f5 d6 c3 d3 c4"}},
    {"PgnWrappedAfterANumber", "1. f5 d6 2.\nc3\n"},
    {"NumberedGameThenATranscript", "1. f5 d6 2. c3\nd3c5\n", {"f5 d6 c3", "d3 c5"}},
    {"PgnThenATranscript", "1. f5 d6\n2. c3 d3\n\nf5f6e6\n", {"f5 d6 c3 d3", "f5 f6 e6"}},
    {"PgnThenJson", kEvent + "1. f5 d6\n" + R"({"moves":["e6"]})", {"f5 d6", "e6"}},
    {"PgnThenAnotherSize", kEvent + "1. f5 d6\n\n4x4 b1", {"f5 d6", "4x4 b1"}},
    {"PgnWithEmptyLines", kEvent + "\n1. f5\n\nd6\n\n{good}\n\n2. c3\n\n*\n"},
    {"PgnGoesOnWithWhatCouldBeginAGame", kEvent + "1. f5 d6 2. c3\n\n{ Tiger }\n\nd3\n", {"f5 d6 c3 d3"}},
    {"NumberedListIsNoPgn", "1. f5d6c3\n2. d3c5f6\n", {"f5 d6 c3", "d3 c5 f6"}},
    {"NumberedOpeningsAreNoPgn", "1. f5 d6\n2. f5 f6\n3. f5 f4\n", {"f5 d6", "f5 f6", "f5 f4"}},
    {"SecondLineThatCouldBeginAGame", "1. f5 f6\n2. e6 f4\n", {"f5 f6 e6 f4"}},
    {"PgnComments", kEvent + "1. f5 {not d3;\n[%clk 1:00] (} d6 ; or f6\n% e3\n2. c3 1-0 {Black wins}\n"},
    {"PgnVariations", kEvent + "1. f5 (1. d3 {)} c3 (1... c5)\n2. c4) d6 2. c3"},
    {"PgnGlyphs", kEvent + "1. f5! $1 d6?! $14 2. c3?? 1/2-1/2"},
    {"PgnPassWritten", kEvent + kBeforeAPass + " -- e3", {kBeforeAPass + " pass e3"}},
    {"PgnPassLeftOut", kEvent + kBeforeAPass + " 5. e3", {kBeforeAPass + " pass e3"}},
    {"PgnResigned", kEvent + "[Result \"0-64\"]\n1. f5 d6 2. c3 0-64"},
    {"PgnResultWithEmptyCells", kEvent + "[Result \"64-0\"]\n" + kWipeOut, {kWipeOut}},
    {"PgnGamesWithoutAGap",
     kEvent + "f5\n[Black \"A\"]\nd3\n" + kEvent + kEvent + "c4",
     {"f5", "d3", "8x8 othello", "c4"}},
    {"PgnFromFen",
     "[FEN \"8/8/8/8/8/8/8/pP6 b - - 0 1\"]\n1. c1",
     {"[8 *O------ -------- -------- -------- -------- -------- -------- -------- *] c1"}},
    {"PgnFromWindows", "\ufeff\ufeff[Event \"?\"]\r\n\r\n1. f5 d6\r\n2. c3\r\n\x1a"},
    {"Ggf", "(;GM[Othello]PC[GGS/os]TY[8]RE[+64.00:r]" + kGgsStart + "B[F5/1.50/0.01]W[d6//3]B[c3];)"},
    {"GgfOverLines",
     "(;GM[othello]\nBO[8\n--------\n--------\n--------\n---O*---\n---*O---\n--------\n--------\n--------\n*]\nB[f5] "
     "W[d6]\nB[c3]\n;)\n"},
    {"GgfTwoOnALine", "2 (;GM[Othello]B[f5];)(;GM[Othello]B[d3];)", {"f5", "d3"}},
    {"GgfPass", "(;" + kBeforeAPassGgf + "B[PA//0.1]W[e3];)", {kBeforeAPass + " pass e3"}},
    {"GgfPassLeftOut", "(;" + kBeforeAPassGgf + "W[e3];)", {kBeforeAPass + " pass e3"}},
    {"GgfResult", "(;RE[+64.000]" + kWipeOutGgf + ";)", {kWipeOut}},
    {"GgfKomiChangesTheResult", "(;TY[8k]RE[+62]KB[1.5]KW[2.5]KM[2]" + kWipeOutGgf + ";)", {kWipeOut}},
    {"GgfSmallBoard", "(;TY[4]BO[4 ---- -O*- -*O- ---- *]B[b1];)", {"4x4 b1"}},
    {"GgfRandomStart", "(;TY[4r5]BO[4 -*-- -O*- -*O- ---- O]W[d2];)", {"[4 -*-- -O*- -*O- ---- O] d2"}},
    {"GgfOfEdaxWithWhiteFirst", "(;PC[Edax]RE[+16.000]" + kWhiteTakesAllGgf, {kWhiteTakesAll}},
    {"GgfForBlackWithWhiteFirst", "(;RE[-16.000]" + kWhiteTakesAllGgf, {kWhiteTakesAll}},
    {"IndentedJson", "{\n  \"moves\": [\n    \"f5\",\n\n\t\"d6\", \"c3\"\n  ]\n}\n"},
    {"IndentedJsonTwice", "{\r\n\"moves\": [\"f5\"]\r\n}\r\n{ \"moves\":\n [\"d3\"] }\n c4", {"f5", "d3", "c4"}},
    {"JsonWithBracesInAString", "{\"note\": \"}\\\"}\",\n \"moves\": [\"f5\"], \"more\": \"{\"}\n d3", {"f5", "d3"}},
    {"JsonObjectsOnOneLine", R"({"moves":["f5"]}{"moves":["d3"]} {"moves":["c4"]})", {"f5", "d3", "c4"}},
    {"JsonArray",
     R"([{"moves":["f5"]}, {"moves":["d3"]}])"
     "\nc4",
     {"f5", "d3", "c4"}},
    {"IndentedJsonArrays", kIndentedArray + kIndentedArray, {"f5", "d3", "f5", "d3"}},
    {"PgnThenJsonArray", kEvent + "1. c4\n" + kIndentedArray, {"c4", "f5", "d3"}},
    {"JsonPositionWithoutAStart", R"({"position":"[4 O*-- ---- ---- ---- O]","moves":["c1"]})", {kWhiteTakesAll}},
    {"QuestWithoutAHandicap", R"({"handicap":0,"position":{"startPos":"","moves":[{"m":"f5"}]}})", {"f5"}},
    {"QuestWithASize", R"({"position":{"size":4,"moves":[{"m":"b1"}]}})", {"4x4 b1"}},
    {"PgnThenIndentedJson", kEvent + "1. f5 d6\n{\n  \"moves\": [\"e6\"]\n}", {"f5 d6", "e6"}},
    {"PgnCommentOnLinesOfItsOwn", kEvent + "1. f5 d6\n{\n  \"Tiger\" comes next\n}\n2. c3"},
    {"CommentThatQuotesAHeading", "f5d6c3 # old.pgn, line 7: 8x8, othello start"},
    {"QuestResigned", R"({"position":{"moves":[{"m":"F5","t":9},{"m":"d6"},{"m":"c3"},{"s":"LOSE:RESIGN","t":2}]}})"},
    {"EveryFormatInOneFile",
     "f5\n" + kEvent +
         "d3 *\n(;B[c4];)\n"
         R"({"moves":["e6"]})",
     {"f5", "d3", "c4", "e6"}},
};

class Files : public testing::TestWithParam<FileCase> {};
INSTANTIATE_TEST_SUITE_P(Table, Files, testing::ValuesIn(kFileCases), row_name<testing::TestParamInfo<FileCase>>);

TEST_P(Files, GiveTheirGames) { EXPECT_EQ(games_in(GetParam().text), GetParam().games); }

struct BadFileCase {
  const char* name;
  std::string text;
  std::string fault;
};

const BadFileCase kBadGameCases[] = {
    {"PgnIllegalMove", kEvent + "1. f5 d6\n2. a1 d3\n3. c4", "3:4: move 3 (a1) is illegal for Black"},
    {"PgnWord", kEvent + "1. f5 resigns\n2. c3", "2:7: found 'resigns', expected a move"},
    {"PgnBadTag", kEvent + "[Black One]\n1. f5", "2:1: found '[Black One]', expected a tag"},
    {"PgnBadFen", kEvent + "[FEN \"8/8 b\"]\n1. f5", "2:10: found ' ', expected '/'"},
    {"PgnOpenComment", kEvent + "1. f5 {oh\n2. c3", "2:7: found a comment that is never closed"},
    {"PgnOpenVariation", kEvent + "1. f5 (1. d3 {a}\n2. c3", "2:7: found a variation that is never closed"},
    {"GgfIllegalMove", "(;B[f5]\nW[a1]B[c3];)", "2:3: move 2 (a1) is illegal for White"},
    {"GgfOutOfTurn", "(;B[f5]B[d6];)", "1:10: move 2 (d6) is Black's, but White is to move"},
    {"GgfBadMove", "(;B[f55];)", "1:5: found 'f55', expected a move"},
    {"GgfBadBoard", "(;BO[8 ---- *];)", "1:6: in this board, found 5 cell(s), expected 64"},
    {"GgfLateBoard", "(;B[f5]" + kGgsStart + ";)", "1:11: found '8 --"},
    {"GgfOtherGame", "(;GM[Amazons]B[D1-D7-G7];)", "1:6: found 'Amazons', expected a game of Othello"},
    {"GgfAntiOthello", "(;TY[8a]B[f5];)", "1:6: found '8a', expected a game in which most discs win"},
    {"GgfStrayText", "(;B[f5] oops W[d6];)", "1:9: found 'oops', expected a property"},
    {"GgfCutShort", "(;B[f5]W[d", "1:1: found a game that is never closed"},
    {"IndentedJsonIllegalMove", "{\n  \"moves\": [\n    \"f5\",\n    \"a1\"\n  ]\n}", "4:6: move 2 (a1) is illegal"},
    {"IndentedJsonWithoutAComma", "{\n  \"moves\": [\n    \"f5\"\n    \"d6\"\n  ]\n}", "4:8: found malformed JSON"},
    {"IndentedJsonCutShort", "{\n  \"moves\": [\n    \"f5\",", "3:10: found malformed JSON"},
    {"QuestWithoutMoves", R"({"position":{}})", R"(1:1: found nothing for "moves")"},
    {"QuestEntryWithoutAMove", R"({"position":{"moves":[{"t":9}]}})", "1:15: found an object for move 1"},
    {"QuestSetUp", R"({"position":{"startPos":"f5d6","moves":[{"m":"c4"}]}})", "1:14: found a game of Othello Quest"},
    {"QuestHandicap", R"({"handicap":1,"position":{"moves":[{"m":"f5"}]}})", "1:2: found a game of Othello Quest"},
    {"QuestInTheCentre", R"({"position":{"moves":[{"m":"d4"}]}})", "1:29: move 1 (d4) is illegal"},
    {"QuestOddSize", R"({"position":{"size":9,"moves":[]}})", R"(1:14: found 9 for "size")"},
    {"LongJsonLine", "{" + std::string(70'000, ' '),
     "1:1: found a line of over 65536 bytes, which is too long; indent"},
    {"LongLine", "f5 " + std::string(70'000, ' '), "1:1: found a line of over 65536 bytes"},
};

class BadGame : public testing::TestWithParam<BadFileCase> {};
INSTANTIATE_TEST_SUITE_P(Table, BadGame, testing::ValuesIn(kBadGameCases),
                         row_name<testing::TestParamInfo<BadFileCase>>);

TEST_P(BadGame, GetsOneMessageAndCostsNoOther) {
  const BadFileCase& row = GetParam();
  const std::string next = row.text.starts_with('[') ? kEvent + "1. d3" : "(;B[d3];)";
  EXPECT_THAT(games_in(row.text + "\n" + next), ElementsAre(StartsWith(row.fault), "d3"));
}

const BadFileCase kForeignCases[] = {
    {"Sgf", "(;GM[2]FF[4]\nSZ[8]\n;B[fe];W[df])", "SGF"},
    {"SgfOfMovesAlone", "(;SZ[8];B[fe];W[df])", "SGF"},
    {"Chess", kEvent + "1. c4 e5 2. Nc3\n" + kEvent + "1. e4", "a game of chess"},
    {"Zip", "PK\x03\x04", "a zip archive"},
    {"Gzip", "\x1f\x8b\x08", "a gzip file"},
    {"Pdf", "%PDF-1.7", "a PDF document"},
    {"WebPage", "\n<!DOCTYPE html>", "a web page"},
    {"Utf16WithoutAMark",
     "f\0"
     "5\0"s,
     "UTF-16 without a byte-order mark"},
    {"JsonArrayOfMoves", R"(["f5","d6"])", "expected a game such as"},
    {"IndentedJsonArrayOfMoves", "[\n  \"f5\",\n  \"d3\"\n]", "expected a game such as"},
    {"EmptyJsonArray", "[]", "expected a game such as"},
    {"Boards", "TITLE\n2 1 B\nBW", "a file of positions"},
    {"Obf", "% set 1\n" + std::string(62, '-') + "XO X;", "a file of positions"},
};

class Foreign : public testing::TestWithParam<BadFileCase> {};
INSTANTIATE_TEST_SUITE_P(Table, Foreign, testing::ValuesIn(kForeignCases),
                         row_name<testing::TestParamInfo<BadFileCase>>);

TEST_P(Foreign, FormatIsNamedInOneMessage) {
  EXPECT_THAT(games_in(GetParam().text + "\nmore\nand more\n"), ElementsAre(HasSubstr(GetParam().fault)));
}

TEST(GameReader, AWrongResultIsReportedWithItsGame) {
  EXPECT_THAT(games_in("[Result \"33-31\"]\n" + kWipeOut),
              ElementsAre(kWipeOut, StartsWith("1:10: found a score of 33 for Black, but the moves give 13")));
  EXPECT_THAT(games_in("(;RE[-2.000]\n" + kWipeOutGgf + ";)"),
              ElementsAre(kWipeOut, "1:6: found a result of -2 for Black, but the moves give +64"));
  EXPECT_THAT(games_in("(;PC[Edax]RE[-64.000]" + kWipeOutGgf + ";)"), ElementsAre(kWipeOut, HasSubstr("of -64")));
  EXPECT_THAT(games_in("(;PC[Edax]RE[+14.000]" + kWhiteTakesAllGgf), ElementsAre(kWhiteTakesAll, HasSubstr("of +14")));
}

TEST(GameReader, ReadsIndentedJsonAndOthelloQuestsAsTheSameGame) {
  const std::vector<std::string> game = games_in(test_data("games/game.pgn"));
  EXPECT_EQ(games_in(test_data("games/indented.json")), game);
  EXPECT_EQ(games_in(test_data("games/quest.json")), game);
  const Replay quest = replays_of(test_data("games/quest.json")).at(0);
  EXPECT_EQ(std::tie(quest.black_name, quest.white_name), std::tuple("Black", "White"));
}

TEST(GameReader, OthelloQuestsBoardIsTheStandardOneWhateverTheUsualSize) {
  MemorySource source(R"({"position":{"moves":[]}})");
  EXPECT_EQ(GameReader(source, {6, 6}).next().value().game.value().board().size(), kStandardSize);
}

TEST(GameReader, AGameInAJsonArrayHasItsOwnLineAndItsOwnFault) {
  const std::vector<Replay> replays = replays_of(kIndentedArray);
  EXPECT_EQ(std::tie(replays.at(0).line, replays.at(1).line), std::tuple(2, 7));
  EXPECT_THAT(games_in(R"([{"moves":["a1"]},{"moves":["d3"]}])"), ElementsAre(StartsWith("1:13: move 1 (a1)"), "d3"));
  EXPECT_THAT(games_in(R"([{"moves":["f5"]} {"moves":["d3"]}])"), ElementsAre("f5", HasSubstr("expected ',' or ']'")));
}

TEST(GameReader, AJsonArrayThatIsCutAnywhereSaysSo) {
  for (std::size_t length = 1; length <= kIndentedArray.rfind(']'); ++length) {
    EXPECT_THAT(games_in(kIndentedArray.substr(0, length)), testing::Contains(HasSubstr("cut short"))) << length;
  }
}

TEST(GameReader, GivesUpOnJsonWithoutEnd) {
  std::string text = "{\n";
  while (text.size() < 2 * GameLines::kHopelessBytes) text += std::string(50'000, ' ') + '\n';
  EXPECT_THAT(games_in(text), ElementsAre(StartsWith("1:1: found JSON of over 1048576 bytes")));
}

const std::string kPrintedGame = R"(old.pgn, line 7: 4x4, othello start
Black: One
White: Two

4x4 b1

   a b c d
  +-+-+-+-+
 1| |B| | |1
  +-+-+-+-+
 2| |B|B| |2
  +-+-+-+-+
 3| |B|W| |3
  +-+-+-+-+
 4| | | | |4
  +-+-+-+-+
   a b c d

Unfinished: Black has 4, White has 1, and White is to move
)";

std::string printed_game_with(const std::string& old_text, const std::string& new_text) {
  return std::string(kPrintedGame).replace(kPrintedGame.find(old_text), old_text.size(), new_text);
}

TEST(GameReader, TakesThePlayersFromAPrintedHeadingForItsGameAlone) {
  const std::vector<Replay> replays = replays_of(kEvent + "1. f5\n" + kPrintedGame + "f5\nBlack: d3\n");
  ASSERT_EQ(replays.size(), 4);
  EXPECT_EQ(std::tie(replays[1].black_name, replays[1].white_name), std::tuple("One", "Two"));
  EXPECT_EQ(replays[2].black_name, "");
  EXPECT_TRUE(replays[3].fault);
}

TEST(GameReader, ComparesAPrintedBoardAndResultWithTheMoves) {
  EXPECT_THAT(games_in(kPrintedGame), ElementsAre("4x4 b1"));
  EXPECT_THAT(games_in(printed_game_with(" 4| | |", "\u00a0\t4|\u00a0| |")), ElementsAre("4x4 b1"));
  EXPECT_THAT(games_in(printed_game_with("4x4 b1", "4x4 b1 a1") + kPrintedGame),
              ElementsAre("4x4 b1 a1", StartsWith("9:2: found a board or a result that the moves"), "4x4 b1"));
  EXPECT_THAT(games_in(printed_game_with("has 4", "has 5")), ElementsAre("4x4 b1", StartsWith("19:1: found a board")));
  EXPECT_THAT(games_in(printed_game_with("4x4 b1", "4x4 a1")), ElementsAre(HasSubstr("is illegal")));
}

TEST(GameReader, KeepsThePlayersAndTheFirstLine) {
  const std::vector<Replay> replays = replays_of(R"([Black "A \"Ace\" \\"][White "B "Bee" [2]"] f5 *)"
                                                 "\n\n(;PB[C]PW[D];)");
  ASSERT_EQ(replays.size(), 2);
  EXPECT_EQ(std::tie(replays[0].black_name, replays[0].white_name, replays[0].line),
            std::tuple(R"(A "Ace" \)", R"(B "Bee" [2])", 1));
  EXPECT_EQ(std::tie(replays[1].black_name, replays[1].white_name, replays[1].line), std::tuple("C", "D", 3));
}

TEST(GameReader, ReadsEveryGameOfALongPgnFile) {
  std::string file;
  for (int copy = 0; copy < 12; ++copy) file += test_data("games/game.pgn");
  const std::vector<std::string> one = games_in(test_data("games/ps-for-pass.txt"));
  ASSERT_THAT(one, ElementsAre(testing::EndsWith("f2 pass a1 pass b1")));
  EXPECT_EQ(games_in(file), std::vector(12, one[0]));
}

}  // namespace
}  // namespace reversi::test
