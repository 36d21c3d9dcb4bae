// The files here are packed as the federation's description of the format says, with none of the reader's code.

#include <gmock/gmock.h>

#include <sstream>

#include "game/files/game_reader.h"
#include "game/files/position_reader.h"
#include "game/games.h"
#include "helpers/paths.h"
#include "helpers/trickle.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The file is dated 13 October, which as text would be two line ends.
std::string wthor_header(std::uint32_t games, char side = 8) {
  std::string header{20, 25, 10, 13};
  for (int byte = 0; byte < 4; ++byte) header += static_cast<char>(games >> (8 * byte));
  return header + std::string{0, 0, '\xe9', 7, side, 0, 22, 0};
}

std::string wthor_record(const std::string& moves, int black_score, int side = 8, char filler = 0) {
  std::string record{1, 0, 10, 13, 26, 0, static_cast<char>(black_score), 32};
  std::istringstream text(moves);
  char column = 0;
  for (int row = 0; text >> column >> row;) record += static_cast<char>((side == 8 ? 10 : 12) * row + column - 'a' + 1);
  record.resize(side == 8 ? 68 : 104, filler);
  return record;
}

struct WthorContents {
  std::vector<Game> games;
  std::vector<std::string> faults;
};

WthorContents read_wthor(ByteSource bytes) {
  GameReader reader(bytes);
  WthorContents contents;
  while (const std::optional<Replay> replay = reader.next()) {
    if (replay->game) contents.games.push_back(*replay->game);
    if (const auto& fault = replay->fault) {
      contents.faults.push_back(std::to_string(fault->line) + ": " + fault->message.c_str());
    }
  }
  return contents;
}

WthorContents read_wthor(const std::string& bytes) {
  MemorySource source(bytes);
  return read_wthor(ByteSource(source));
}

const std::string kTwoWthorGames = wthor_header(2) + wthor_record(kWipeOut, 64) + wthor_record("f5 d6", 0);

TEST(Wthor, GivesItsGames) {
  const struct {
    const char* name;
    std::string bytes;
    std::vector<Game> games;
  } cases[] = {
      {"FinishedAndResigned", kTwoWthorGames, {game_of(kWipeOut), game_of("f5 d6")}},
      {"NoGames", wthor_header(0), {}},
      {"SideOfZero", wthor_header(1, 0) + wthor_record("f5", 0), {game_of("f5")}},
      {"PassLeftOut", wthor_header(1) + wthor_record(kBeforeAPass + " e3", 0), {game_of(kBeforeAPass + " pass e3")}},
      {"FilledByEdax", wthor_header(1) + wthor_record("f5", 0, 8, 92), {game_of("f5")}},
      {"TenByTen", wthor_header(1, 10) + wthor_record("g6 e7", 0, 10), {game_of("g6 e7", Start::kOthello, {10, 10})}},
      {"Joined",
       wthor_header(1) + wthor_record("d3", 0) + wthor_header(0) + kTwoWthorGames,
       {game_of("d3"), game_of(kWipeOut), game_of("f5 d6")}},
  };
  for (const auto& [name, bytes, games] : cases) {
    const WthorContents contents = read_wthor(bytes);
    EXPECT_EQ(contents.games, games) << name;
    EXPECT_THAT(contents.faults, ElementsAre()) << name;
  }
}

TEST(Wthor, SaysThatItIsCutShortAtAnyByteAndKeepsTheWholeGames) {
  for (std::size_t length = 1; length < kTwoWthorGames.size(); ++length) {
    const WthorContents contents = read_wthor(kTwoWthorGames.substr(0, length));
    EXPECT_EQ(contents.games.size(), length < 16 + 68 ? 0U : 1U) << length;
    EXPECT_THAT(contents.faults, ElementsAre(HasSubstr("cut short"))) << length;
  }
}

TEST(Wthor, NamesEachFault) {
  const std::string good = wthor_record("d3", 0);
  const struct {
    std::string bytes;
    std::size_t games;
    const char* fault;
  } cases[] = {
      {wthor_header(2) + wthor_record("f5 a1", 0) + good, 1, "1: move 2 (a1) is illegal for White"},
      {wthor_header(2) + good + wthor_record("d4", 0), 1, "2: move 1 (d4) is illegal for Black"},
      {wthor_header(2) + wthor_record("f5 i1", 0) + good, 1, "1: found the byte 19 for move 2"},
      {wthor_header(2) + wthor_record(kWipeOut, 33) + good, 2, "1: found a score of 33 for Black"},
      {wthor_header(1) + good + good, 1, "2: found more than the 1 game(s)"},
      {wthor_header(0xffffffff) + good, 1, "2: found a WTHOR file that is cut short: it has 1 of its 4294967295"},
      {wthor_header(0, 0).replace(8, 1, "\1") + std::string(20, 'A'), 0, "a WTHOR file of names or puzzles"},
      {wthor_header(1, 9) + good, 0, "a binary file"},
  };
  for (const auto& [bytes, games, fault] : cases) {
    const WthorContents contents = read_wthor(bytes);
    EXPECT_EQ(contents.games.size(), games) << fault;
    EXPECT_THAT(contents.faults, ElementsAre(HasSubstr(fault)));
  }
}

TEST(Wthor, GivesPositionsEvenIfItsBytesComeOneAtATime) {
  TricklingSource source(kTwoWthorGames, 1);
  PositionReader reader(source, Strictness::kDefault, 2);
  EXPECT_EQ(reader.next().value_or(PositionEntry{}).position, game_of("e6 f4").position());
  EXPECT_EQ(reader.next().value_or(PositionEntry{}).position, game_of("f5 d6").position());
  EXPECT_FALSE(reader.next());
}

TEST(Wthor, GivesTheTournamentGamesThatWerePacked) {
  const std::optional<std::string> path = public_data_path("tournament-games.txt");
  if (!path) GTEST_SKIP() << kNoPublicData;
  constexpr int kGames = 300;  // The count then takes two bytes.
  std::istringstream lines(read_file(*path));
  std::string bytes = wthor_header(kGames);
  std::vector<std::string> transcripts(kGames);
  for (std::string& moves : transcripts) {
    int score = 0;
    lines >> moves >> score;
    bytes += wthor_record(moves, score);
  }
  const WthorContents contents = read_wthor(bytes);
  EXPECT_THAT(contents.faults, ElementsAre());
  std::vector<std::string> read;
  for (const Game& game : contents.games) {
    read.emplace_back();
    for (const GameState& state : game.states()) read.back() += state.last_move ? square_name(*state.last_move) : "";
  }
  EXPECT_EQ(read, transcripts);
}

}  // namespace
}  // namespace reversi::test
