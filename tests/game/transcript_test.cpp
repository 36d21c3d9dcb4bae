#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/files/game_lines.h"
#include "game/files/game_text.h"
#include "game/files/replay.h"
#include "game/games.h"
#include "game/history/players.h"
#include "helpers/paths.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

Replay replay_text(std::string_view text) { return replay({text.substr(0, text.find('\n')), 1}); }

struct ReadCase {
  const char* name;
  std::string text;
  std::string moves = "f5 d6 c3";
  Start start = Start::kOthello;
  Size size = kStandardSize;
};

const ReadCase kReadCases[] = {
    {"RunTogether", "f5d6c3"},
    {"MixedCase", "F5d6C3"},
    {"SpacesAndTabs", "  f5 \td6  c3 "},
    {"Punctuation", "\"f5, d6; c3.\""},
    {"Dashes", "f5-d6\u2013c3"},
    {"NoBreakSpace", "f5\u00a0d6c3"},
    {"Numbered", "1. f5 2.d6 3) c3 4."},
    {"Comment", "f5d6c3 # the tiger, nearly"},
    {"BlacksScore", "f5d6c3 5"},
    {"BothScores", "f5d6c3 (5-2)"},
    {"ScoreWithEmptyCells", kWipeOut + " 64:0", kWipeOut},
    {"PassLeftOut", kBeforeAPass + " e3", kBeforeAPass + " pass e3"},
    {"PassWritten", kBeforeAPass + " PASS e3", kBeforeAPass + " pass e3"},
    {"PassRunTogether", kBeforeAPass + "pae3", kBeforeAPass + " pass e3"},
    {"PassAsPs", kBeforeAPass + "PSE3", kBeforeAPass + " pass e3"},
    {"FromAPosition", "[4 ---- -O*- -*O- ---- *] b1", "b1", Start::kOthello, {4, 4}},
    {"EndsOnAPass", kBeforeAPass + " pa", kBeforeAPass + " pass"},
    {"EndsBeforeAPass", kBeforeAPass, kBeforeAPass},
    {"PassesAfterTheEnd", kWipeOut + " pass pass", kWipeOut},
    {"CentreMeans1883", "e5d4", "e5 d4", Start::k1883},
    {"SizeFirst", "6X4 c2d2", "c2 d2", Start::k1883, {6, 4}},
    {"TwoDigitRows", "24x24 l12m12m13l13", "l12 m12 m13 l13", Start::k1883, {24, 24}},
    {"NoMovesYet", "4x6 1883", "", Start::k1883, {4, 6}},
    {"JsonOfMovesAlone", R"( {"moves": ["F5", "d6", "c3"], "event": {"year": 2025}})"},
    {"JsonFromATable", R"({"start":null,"columns":8.0,"rows":8.0,"moves":["f5","d6","c3"],"black":5.0,"white":null})"},
    {"JsonInFull",
     R"({"start":"1883","columns":4,"rows":6,"moves":["b3"],"black":1,"white":0,"over":false})",
     "b3",
     Start::k1883,
     {4, 6}},
};

class Reading : public testing::TestWithParam<ReadCase> {};
INSTANTIATE_TEST_SUITE_P(Table, Reading, testing::ValuesIn(kReadCases), row_name<testing::TestParamInfo<ReadCase>>);

TEST_P(Reading, GivesTheGame) {
  const ReadCase& row = GetParam();
  const Replay read = replay_text(row.text);
  EXPECT_FALSE(read.fault) << read.fault.value_or(Diagnostic{}).message.view();
  EXPECT_EQ(read.game, game_of(row.moves, row.start, row.size));
}

struct FaultCase {
  const char* name;
  std::string text;
  std::size_t column;
  const char* message;
  bool keeps_game = false;
};

const FaultCase kFaultCases[] = {
    {"IllegalMove", "f5 a1", 4, "move 2 (a1) is illegal for White; legal moves: f4 d6 f6"},
    {"OccupiedCell", "d4d4", 3, "move 2 (d4) is illegal for White; legal moves: e4 d5 e5"},
    {"NeedlessPass", "pass", 1, "move 1 (pass) is illegal for Black; legal moves: d3 c4 f5 e6"},
    {"OffTheBoard", "l12", 1, "off the 8x8 board"},
    {"AfterTheEnd", kWipeOut + " a1", 28, "move 10 (a1) comes after the end of the game"},
    {"NoSuchRow", "f5d66", 3, "found 'd66', expected a move"},
    {"Word", "f5 resigns", 4, "found 'resigns'"},
    {"ControlByte", "f5\x1b[2J", 3, "found '\\x1b'"},
    {"Nul", "f5\0d6"s, 3, "expected a move"},
    {"OddSize", "7x7 d4", 1, "found '7x7', expected a size with even sides"},
    {"NumberAlone", "42", 1, "expected moves"},
    {"ThreeNumbers", "f5 4 1 0", 8, "at most two scores"},
    {"SizeWithoutItsX", "6 6 c2", 1, "expected a size such as 6x6"},
    {"WrongScore", kWipeOut + " 33", 28, "score of 33 for Black, but the moves give 13 (64 with the empty", true},
    {"JsonCutShort", R"({"moves":["f5")", 15, "malformed JSON"},
    {"JsonThenNul", "{\"moves\":[]}\0x"s, 13, "malformed JSON"},
    {"JsonWithoutMoves", "{}", 1, R"(found nothing for "moves")"},
    {"JsonMoveIsANumber", R"({"moves":[5]})", 3, "found 5 for move 1"},
    {"JsonIllegalMove", R"({"moves":["f5","f5"]})", 17, "move 2 (f5) is illegal"},
    {"JsonUnknownStart", R"({"start":"go","moves":[]})", 2, R"(found 'go' for "start")"},
    {"JsonSizeWraps", R"({"columns":4294967304,"rows":8,"moves":[]})", 2, "an even number from 4 to 24"},
    {"JsonFraction", R"({"columns":8.5,"rows":8,"moves":[]})", 2, "found 8.5"},
    {"JsonSetUpWithoutPosition", R"({"start":"set-up","moves":[]})", 1, R"(found nothing for "position")"},
    {"JsonHalfASize", R"({"columns":6,"moves":[]})", 1, R"(found nothing for "rows")"},
    {"JsonHugeNumber", R"({"black":1e999})", 1, "too large"},
    {"JsonDeepNesting", R"({"moves":[)" + std::string(20000, '[') + std::string(20001, ']') + "}", 3, "an array"},
    {"JsonNotOver", R"({"moves":["f5"],"over":true})", 17, "but the game is unfinished", true},
    {"JsonOverIsText", R"({"moves":["f5"],"over":"x"})", 17, "expected true or false"},
    {"JsonWrongScore", R"({"moves":["f5"],"white":2})", 17, "score of 2 for White, but the moves give 1", true},
};

class Fault : public testing::TestWithParam<FaultCase> {};
INSTANTIATE_TEST_SUITE_P(Table, Fault, testing::ValuesIn(kFaultCases), row_name<testing::TestParamInfo<FaultCase>>);

TEST_P(Fault, IsPlacedAndExplained) {
  const FaultCase& row = GetParam();
  const Replay read = replay_text(row.text);
  EXPECT_EQ(read.game.has_value(), row.keeps_game);
  EXPECT_EQ(read.fault.value_or(Diagnostic{}).column, row.column);
  EXPECT_THAT(read.fault.value_or(Diagnostic{}).message.c_str(), HasSubstr(row.message));
}

TEST(GameText, AGameThatWasSetUpIsReadBackWithItsFirstPosition) {
  const Game game = play(Game(game_of("f5 d6 c3").position()), parse_square("d3"));
  const std::string first = "[8 -------- -------- --*----- ---**--- ---O**-- ---O---- -------- -------- O]";
  EXPECT_EQ(transcript_line(game), first + " d3\n");
  EXPECT_THAT(json_line(game), testing::StartsWith(R"({"start":"set-up","position":")" + first + R"(","columns":8,)"));
  for (const std::string& line : {transcript_line(game), json_line(game)}) EXPECT_EQ(replay_text(line).game, game);
}

TEST(GameText, WhatIsWrittenIsReadBackOnEverySize) {
  for (const Size size : {Size{4, 4}, Size{8, 8}, Size{6, 10}, Size{24, 4}, Size{24, 24}}) {
    for (const Start start : {Start::k1883, Start::kOthello}) {
      const Game whole = play_out(Game(start, size, {1}));
      for (const int turn : {0, 1, whole.turns()}) {
        const Game game = rewind(whole, turn);
        for (const std::string& line : {transcript_line(game), json_line(game)}) {
          const Game read = replay_text(line).game.value_or(game_of("f5 f6"));
          EXPECT_EQ(read.position(), game.position()) << line;
          EXPECT_EQ(json_line(read), json_line(game));
        }
      }
    }
  }
}

TEST(GameText, JsonHasTheDocumentedKeysInOrder) {
  EXPECT_EQ(json_line(game_of("d4 e4", Start::k1883)),
            R"({"start":"1883","columns":8,"rows":8,"moves":["d4","e4"],"black":1,"white":1,"over":false})"
            "\n");
}

TEST(GameText, TheReportEndsWithTheResult) {
  const auto small = [](const char* moves) { return game_report(game_of(moves, Start::kOthello, {4, 4})); };
  EXPECT_THAT(game_report(game_of(kWipeOut)), EndsWith("\nBlack wins 13-0 (64-0 with the empty cells)\n"));
  EXPECT_THAT(game_report(game_of("d3 c3 b3 b2 f5 a3 a1 c1")), EndsWith("and Black must pass\n"));
  EXPECT_THAT(game_report(game_of("f5")), EndsWith("\nUnfinished: Black has 4, White has 1, and White is to move\n"));
  EXPECT_THAT(small("b1 a1 a2 c1 d1 a3 c4 d2 a4 d3 d4 pass b4"), EndsWith("\nDrawn 8-8\n"));
  EXPECT_THAT(small("b1 c1 d4 a1 d1 c4 d3 a4 b4 a2"), EndsWith("\nDrawn 7-7 (8-8 with the empty cells)\n"));
  EXPECT_THAT(small("b1 a1 a2 c1 d1 a3 a4 d2 d3 b4 c4 d4"), EndsWith("\nWhite wins 10-6\n"));
}

std::vector<std::string> lines_of(const std::string& bytes) {
  MemorySource source(bytes);
  GameLines lines(source);
  std::vector<std::string> texts;
  while (const std::optional<Line> line = lines.next()) {
    texts.push_back(line->end == LineEnd::kTooLong ? "too long" : std::string(line->text));
    EXPECT_EQ(line->number, texts.size());
  }
  return texts;
}

TEST(GameLines, TakeAnyLineEndAndEncoding) {
  EXPECT_THAT(lines_of("a\r\n\r\nb\rc\nd"), ElementsAre("a", "", "b", "c", "d"));
  EXPECT_THAT(lines_of("\ufeffa\n\ufeffb\r\n"), ElementsAre("a", "b"));
  EXPECT_THAT(lines_of("\xff\xfex\0\r\0\n\0y\0"s), ElementsAre("x", "y"));
  EXPECT_THAT(lines_of("\ufeff\ufeff\ufeffa\r\n\x1a"), ElementsAre("a"));
  EXPECT_THAT(lines_of("a\x1a"), ElementsAre("a"));
  EXPECT_THAT(lines_of(std::string(GameLines::kHopelessBytes, 'x') + "\nz"), ElementsAre("too long"));
  const std::string longest(GameLines::kMaxBytes, 'x');
  EXPECT_THAT(lines_of(longest + "\n" + longest + "x\nz"), ElementsAre(longest, "too long", "z"));
}

TEST(GameText, TournamentGamesGiveTheirRecordedScores) {
  const std::optional<std::string> path = public_data_path("tournament-games.txt");
  if (!path) GTEST_SKIP() << kNoPublicData;
  const std::vector<std::string> lines = lines_of(read_file(*path));
  EXPECT_EQ(lines.size(), 2000);
  for (const std::string& line : lines) {
    const Game game = replay_text(line).game.value_or(Game());
    ASSERT_TRUE(is_over(game)) << line;
    ASSERT_EQ(tournament_score(game.board()), std::stoi(line.substr(line.find(' ')))) << line;
  }
}

TEST(SquareSyntax, ReadsEverySquareAndNothingElse) {
  EXPECT_EQ(parse_square("d3"), (Square{2, 3}));
  EXPECT_EQ(parse_square("Y25"), (Square{24, 24}));
  for (const char* text : {"", "d", "d0", "d26", "z1", "33", "d3 ", "`1"}) EXPECT_FALSE(parse_square(text)) << text;
}

}  // namespace
}  // namespace reversi::test
