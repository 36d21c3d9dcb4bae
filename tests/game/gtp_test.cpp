#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "game/games.h"
#include "game/gtp/external_engine.h"
#include "game/gtp/session.h"
#include "game/gtp/syntax.h"
#include "support/text/shell.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace gtp;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;

/// A session whose engine takes the first legal move, and notes the time that it was given.
struct Controller {
  /// The response to the last of the lines.
  std::string send(const std::string& lines) {
    const Engine engine{"9.9", [this](const Position& position, std::optional<double> allowed) {
                          seconds = allowed;
                          return legal_moves(position).nth(0);
                        }};
    std::string response;
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line);) {
      Exchange exchange = respond(session, {line}, engine);
      session = std::move(exchange.session);
      response = std::move(exchange.response);
    }
    return response;
  }

  Session session;
  std::optional<double> seconds;
};

/// The `play` commands for moves without a pass among them.
std::string plays(const std::string& moves) {
  std::string lines;
  std::istringstream words(moves);
  bool is_black = true;
  for (std::string move; words >> move; is_black = !is_black) lines += (is_black ? "play b " : "play w ") + move + '\n';
  return lines;
}

TEST(GtpSession, AnswersAsTheProtocolSays) {
  const struct {
    const char* name;
    std::string lines;
    std::string response;
  } cases[] = {
      {"Protocol", "protocol_version", "= 2\n\n"},
      {"Version", "version", "= 9.9\n\n"},
      {"Id", "017 name", "=017 Reversi\n\n"},
      {"IdOnAFailure", "5 dance", "?5 unknown command\n\n"},
      {"EmptyLine", " \t", ""},
      {"Comment", "# name", ""},
      {"CommentAfterACommand", "name # please", "= Reversi\n\n"},
      {"ControlCharacters", "\tna\x01me\r", "= Reversi\n\n"},
      {"Known", "known_command genmove", "= true\n\n"},
      {"Unknown", "known_command loadsgf", "= false\n\n"},
      {"Games", "list_games", "= Othello\n\n"},
      {"SetGame", "set_game Othello", "= \n\n"},
      {"Komi", "komi -6.5", "= \n\n"},
      {"EitherCase", "play BLACK F5\ngenmove W", "= f4\n\n"},
      {"OtherSize", "boardsize 4\ngenmove black", "= b1\n\n"},
      {"ColumnIIsNotSkipped", "boardsize 16\nplay black I10", "= \n\n"},
      {"ForcedPass", plays(kBeforeAPass) + "genmove black", "= pass\n\n"},
      {"AfterTheEnd", plays(kWipeOut) + "play white pass\ngenmove black", "= pass\n\n"},
      {"ScoreWithEmptyCells", plays(kWipeOut) + "final_score", "= B+64\n\n"},
      {"WhiteWins", "boardsize 4\n" + plays("b1 a1 a2 c1 d1 a3 a4 d2 d3 b4 c4 d4") + "final_score", "= W+4\n\n"},
      {"Draw", "boardsize 4\n" + plays("b1 c1 d4 a1 d1 c4 d3 a4 b4 a2") + "final_score", "= 0\n\n"},
  };
  for (const auto& [name, lines, response] : cases) EXPECT_EQ(Controller().send(lines), response) << name;
}

TEST(GtpSession, ABadCommandChangesNothing) {
  const std::pair<const char*, const char*> cases[] = {
      {"play black a1", "illegal move"},        {"play white a1", "illegal move"},
      {"play black e3", "illegal move"},        {"play white pass", "illegal move"},
      {"play white y25", "illegal move"},       {"play white", "syntax error"},
      {"play green e3", "syntax error"},        {"play white e3 now", "syntax error"},
      {"play white z0", "syntax error"},        {"genmove", "syntax error"},
      {"genmove red", "syntax error"},          {"boardsize 7", "unacceptable size"},
      {"boardsize 26", "unacceptable size"},    {"boardsize 4294967304", "syntax error"},
      {"set_game Go", "unsupported game"},      {"komi much", "syntax error"},
      {"time_settings 60 x 0", "syntax error"}, {"time_left black 5 -1", "syntax error"},
      {"final_score", "cannot score"},          {"QUIT", "unknown command"},
  };
  // Black must pass here, so a refused move of White's must not leave that pass behind.
  Controller controller;
  controller.send(plays(kBeforeAPass));
  const Session before = controller.session;
  for (const auto& [line, reason] : cases) {
    EXPECT_EQ(controller.send(line), std::string("? ") + reason + "\n\n") << line;
    EXPECT_EQ(controller.session, before) << line;
  }
}

TEST(GtpSession, ASideWithAMoveKeepsItsTurn) {
  Controller controller;
  EXPECT_EQ(controller.send("play white e3"), "? illegal move\n\n");
  EXPECT_EQ(controller.send("play black pass"), "? illegal move\n\n");
  EXPECT_EQ(controller.send("genmove white"), "? black is to move\n\n");
  EXPECT_EQ(controller.session, Session{});
}

TEST(GtpSession, APassMayBeSentOrLeftOut) {
  for (const char* lines :
       {"play white e3", "play black pass\nplay white e3", "genmove black\nplay white e3", "genmove white"}) {
    Controller controller;
    controller.send(plays(kBeforeAPass) + lines);
    EXPECT_EQ(controller.session.game, game_of(kBeforeAPass + " pass e3")) << lines;
  }
}

TEST(GtpSession, UndoTakesBackOneCommand) {
  Controller controller;
  EXPECT_EQ(controller.send("undo"), "? cannot undo\n\n");
  controller.send(plays(kBeforeAPass) + "play white e3\nundo");
  EXPECT_EQ(controller.session.game, game_of(kBeforeAPass));
  controller.send("play black pass\nplay white e3\nundo");
  EXPECT_EQ(controller.session.game, game_of(kBeforeAPass + " pass"));
  controller.send("clear_board\n" + plays(kWipeOut) + "play white pass\nundo");
  EXPECT_EQ(controller.session.game, game_of(kWipeOut));
}

TEST(GtpSession, ClearBoardGivesBlackTheMoveAndKeepsTheSize) {
  Controller controller;
  controller.send("boardsize 6\ngenmove black\nclear_board");
  EXPECT_EQ(controller.session.game, Game(Start::kOthello, {6, 6}));
  EXPECT_EQ(controller.send("undo"), "? cannot undo\n\n");
}

TEST(GtpSession, OnlyGenmovePlaysItsMove) {
  Controller controller;
  EXPECT_EQ(controller.send("reg_genmove black"), "= d3\n\n");
  EXPECT_EQ(controller.session, Session{});
  EXPECT_EQ(controller.send("genmove black"), "= d3\n\n");
  EXPECT_EQ(controller.session.game, game_of("d3"));
}

TEST(GtpSession, ListsWhatTheProtocolRequires) {
  const std::string list = Controller().send("list_commands").replace(0, 2, "\n");
  for (const std::string command : {"protocol_version", "name", "version", "known_command", "list_commands", "quit",
                                    "boardsize", "clear_board", "komi", "play", "genmove"}) {
    EXPECT_THAT(list, HasSubstr('\n' + command + '\n'));
  }
  EXPECT_THAT(Controller().send("showboard"), testing::AllOf(StartsWith("= \n   a b"), HasSubstr(" 4| | | |W|B|")));
}

TEST(GtpSession, SharesOutTheClock) {
  const struct {
    const char* name;
    const char* lines;
    std::optional<double> seconds;
  } cases[] = {
      {"NoClock", "", std::nullopt},
      {"NoLimit", "time_settings 0 1 0\ntime_left black 0 0", std::nullopt},
      {"MainTimeOverThirtyTwoMovesAndAReserve", "time_settings 66 0 0", 2},
      {"TimeLeftOverThirtyMovesAndAReserve", "time_settings 600 0 0\ntime_left black 31.9 0", 1},
      {"TheOtherSidesClock", "time_settings 66 0 0\ntime_left white 1 0", 2},
      {"Overtime", "time_settings 0 60 5\ntime_left black 12 3", 3},
      {"RunOut", "time_settings 60 0 0\ntime_left black -1 0", 0},
      {"NewGame", "time_settings 66 0 0\ntime_left black 1 0\nclear_board", 2},
  };
  for (const auto& [name, lines, seconds] : cases) {
    Controller controller;
    controller.send(lines + std::string("\ngenmove black"));
    EXPECT_EQ(controller.seconds, seconds) << name;
  }
}

TEST(GtpSyntax, AResponseIsToldFromChatter) {
  const auto read = [](const char* line) {
    const std::optional<Response> response = parse_response(line);
    return response ? (response->succeeded ? "yes " : "no ") + response->text : "chatter";
  };
  EXPECT_EQ(read("= F5 \r"), "yes F5");
  EXPECT_EQ(read("=12 f5"), "yes f5");
  EXPECT_EQ(read("="), "yes ");
  EXPECT_EQ(read("? illegal move"), "no illegal move");
  for (const char* line : {"", "Welcome", "======"}) EXPECT_EQ(read(line), "chatter");
}

TEST(EngineCommand, IsSplitWithoutAShell) {
  EXPECT_THAT(split_command(" edax  -l\t4 "), Optional(ElementsAre("edax", "-l", "4")));
  EXPECT_THAT(split_command(R"("my engine" a\ b 'it"s' '')"), Optional(ElementsAre("my engine", "a b", "it\"s", "")));
  EXPECT_THAT(split_command("a;b $HOME `c` >d *"), Optional(ElementsAre("a;b", "$HOME", "`c`", ">d", "*")));
  for (const char* text : {"", " ", "a 'b"}) EXPECT_FALSE(split_command(text)) << text;
}

}  // namespace
}  // namespace reversi::test
