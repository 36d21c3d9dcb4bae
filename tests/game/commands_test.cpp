#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>
#include <iterator>
#include <set>
#include <sstream>

#include "game/games.h"
#include "game/pseudo_terminal.h"
#include "game/screens.h"
#include "game/viewer/model.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using namespace game;

using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Play, PrintsTheMovesTheBoardAndTheResult) {
  const Outcome outcome = run_reversi({"play", "--black", "1", "--white", "1", "--start", "othello", "--seed", "4"});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.out, ContainsRegex("othello start, .*\n\nd3 c3 b3 .*\n 8[|BW ]+8 \n.* wins [0-9]+-[0-9]+"));
  EXPECT_EQ(outcome.err, "");
}

TEST(Play, ShowsAFreshSeedThatRepeatsTheGame) {
  const Outcome first = run_reversi({"play", "--format", "json"});
  const std::string seed = std::to_string(std::stoull(first.err.substr(first.err.rfind(' '))));
  EXPECT_THAT(first.out, AllOf(StartsWith(R"({"start":"1883","columns":8,"rows":8,)"), EndsWith("\"over\":true}\n")));
  EXPECT_EQ(run_reversi({"play", "--format", "json", "--seed", seed}).out, first.out);
}

TEST(Play, ShowsNoSeedIfNoMoveIsRandomAndSaysHowToVaryTheGame) {
  for (const char* format : {"text", "json"}) {
    Arguments arguments{"play", "--black", "2", "--white", "1", "--format", format};
    const Outcome fixed = run_reversi(arguments);
    EXPECT_THAT(fixed.out + fixed.err, AllOf(Not(HasSubstr("seed")), HasSubstr("--random-moves 8 varies")));
    arguments.insert(arguments.end(), {"--random-moves", "8"});
    const Outcome varied = run_reversi(arguments);
    EXPECT_THAT(varied.out + varied.err, AllOf(HasSubstr("seed "), Not(HasSubstr("varies"))));
  }
}

TEST(Watch, TheFirstExampleInItsHelpGivesFullAndDifferentGames) {
  const std::string help = run_reversi({"watch", "--help"}).out;
  const std::size_t start = help.find("--black", help.find("Examples:"));
  std::istringstream words(help.substr(start, help.find('\n', start) - start));
  Arguments arguments{"play", "--format", "json"};
  arguments.insert(arguments.end(), std::istream_iterator<std::string>(words), {});
  std::set<std::string> games;
  for (const char* seed : {"1", "2", "3", "4", "5"}) {
    Arguments seeded = arguments;
    seeded.insert(seeded.end(), {"--seed", seed});
    const std::string game = *games.insert(run_reversi(seeded).out).first;
    EXPECT_GE(std::count(game.begin(), game.end(), ','), 60) << game;
  }
  EXPECT_EQ(games.size(), 5U);
}

TEST(Commands, TakeOneNumberForASquareBoard) {
  EXPECT_THAT(run_reversi({"play", "--size", "6"}).out, HasSubstr("; 6x6, 1883 start"));
  for (const char* size : {"7", "26", "6x", "x6"})
    EXPECT_EQ(run_reversi({"play", "--size", size}).exit_code, 2) << size;
}

TEST(Commands, SayHowToGiveMovesThatCameInPlaceOfAFile) {
  const std::pair<Arguments, const char*> rows[] = {
      {{"analyze", "f5d6c3"}, "use --from f5d6c3\n"},
      {{"analyze", "f5", "d6"}, "use --from 'f5 d6'\n"},
      {{"solve", "8/8/8/3pP3/3Pp3/8/8/8 b"}, "use --from '8/8/8/3pP3/3Pp3/8/8/8 b'\n"},
      {{"watch", "f5d6"}, "use --from f5d6\n"},
      {{"review", "f5d6"}, "echo f5d6 | reversi review\n"},
      {{"analyze", "f5d6.txt"}, "No such file or directory\n"},
  };
  for (const auto& [arguments, ending] : rows) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, EndsWith(ending));
  }
  const TempDir folder;
  folder.write("f5d6", "d3\n");
  EXPECT_THAT(run({"sh", "-c", R"(cd "$1" && "$0" replay f5d6)", program_path(), folder.path()}).out,
              HasSubstr("\nd3\n"));
}

TEST(Play, AMatchInJsonReplaysAsItselfAndIsSummedUpOnStderr) {
  const Outcome match = run_reversi({"play", "--games", "30", "--size", "6x4", "--seed", "1", "--format", "json"});
  EXPECT_EQ(std::count(match.out.begin(), match.out.end(), '\n'), 30);
  EXPECT_THAT(match.err, AllOf(HasSubstr("Black wins"), HasSubstr("95% confidence interval")));
  EXPECT_EQ(run_reversi({"replay", "--format", "json"}, match.out).out, match.out);
}

TEST(Play, AMatchBetweenPlayersThatNeverVaryOpensAtRandomUnlessToldNotTo) {
  Arguments arguments{"play", "--games", "20", "--black", "1", "--white", "2", "--seed", "1", "--format", "json"};
  const auto different_games = [](const Outcome& outcome) {
    std::istringstream lines(outcome.out);
    return std::set<std::string>(std::istream_iterator<std::string>(lines), {}).size();
  };
  const Outcome varied = run_reversi(arguments);
  EXPECT_EQ(different_games(varied), 20U);
  EXPECT_THAT(varied.err, AllOf(HasSubstr("first 8 at random"), HasSubstr("confidence interval")));
  EXPECT_EQ(run_reversi(arguments).out, varied.out);

  arguments.insert(arguments.end(), {"--random-moves", "0"});
  const Outcome repeated = run_reversi(arguments);
  EXPECT_EQ(different_games(repeated), 1U);
  EXPECT_THAT(repeated.err, EndsWith(" (the same in every game)\n"));
}

TEST(Play, ShowsProgressOnATerminalAndSumsUpWhenInterrupted) {
  PseudoTerminal terminal({"play", "--games", "1000000000"});
  ASSERT_TRUE(terminal.shows("/1000000000 games"));
  terminal.send(SIGINT);
  EXPECT_EQ(terminal.finish(), 128 + SIGINT);
  EXPECT_THAT(terminal.output(), AllOf(HasSubstr("Mean margin"), HasSubstr("Interrupted after")));
}

TEST(Commands, RefuseWrongUsage) {
  const std::pair<Arguments, const char*> rows[] = {
      {{"play", "--black", "13"}, "from 0 to 12"}, {{"play", "--white", "-1"}, "from 0 to 12"},
      {{"play", "--size", "7x8"}, "even"},         {{"play", "--games", "0"}, "--games"},
      {{"watch", "--interval", "nan"}, "seconds"}, {{"watch"}, "; `reversi play` prints a game"},
  };
  for (const auto& [arguments, message] : rows) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << message;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(Replay, ABadGameOrFileDoesNotCostTheOthers) {
  const std::string games = "f5\n\nf5a1\n" + kWipeOut;
  const Outcome outcome = run_reversi({"replay"}, games);
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, AllOf(StartsWith("<stdin>, line 1: 8x8, othello start"), HasSubstr("Black wins 13-0")));
  EXPECT_THAT(outcome.err, StartsWith("<stdin>:3:3: error: move 2 (a1) is illegal for White; legal moves: f4 d6 f6\n"));

  const Outcome missing = run_reversi({"replay", TempDir().path("none"), "-"}, games);
  EXPECT_EQ(missing.exit_code, 2);
  EXPECT_EQ(missing.out, outcome.out);
}

TEST(Replay, TakesASizeAndWarnsOfAnInputWithoutGames) {
  EXPECT_THAT(run_reversi({"replay", "--size", "4x4"}, "b2").out, HasSubstr("4x4, 1883 start"));
  EXPECT_THAT(run_reversi({"replay"}, "\n").err, HasSubstr("found no games"));
}

TEST(Replay, ReadsPgnAndPsAndNamesThePlayers) {
  const Outcome pgn = run_reversi({"replay", source_path("test_data/games/game.pgn")});
  EXPECT_EQ(std::tie(pgn.exit_code, pgn.err), std::tuple(0, ""));
  EXPECT_THAT(pgn.out,
              AllOf(HasSubstr("othello start\nBlack: One\nWhite: Two\n\nd3 c3"), EndsWith("White wins 38-26\n\n")));
  EXPECT_THAT(run_reversi({"replay", "--format", "json"}, test_data("games/ps-for-pass.txt")).out,
              EndsWith(R"("f2","pass","a1","pass","b1"],"black":26,"white":38,"over":true})"
                       "\n"));
  EXPECT_THAT(run_reversi({"replay"}, "[Black \"\x1b[2J\"] f5").out, HasSubstr("Black: \\x1b[2J\n"));
}

TEST(Replay, GivesUpOnALineWithoutEnd) {
  const Outcome zeros = run_reversi({"replay", "/dev/zero"});
  EXPECT_EQ(zeros.exit_code, 1);
  EXPECT_THAT(zeros.err, StartsWith("/dev/zero:1:1: error: found a line of over 65536 bytes"));
  const Outcome letters = run({"sh", "-c", R"({ echo f5; tr '\0' x < /dev/zero; } | "$0" replay)", program_path()});
  EXPECT_EQ(letters.exit_code, 1);
  EXPECT_THAT(letters.err, AllOf(HasSubstr(":2:1: error: found a line of over"), HasSubstr("the rest was not read")));
}

/// Greedy play from here starts d3 c3 b3, and takes a turn only when it is told to.
const Arguments kWatch{"watch", "--start", "othello", "--black",    "1",   "--white",
                       "1",     "--seed",  "1",       "--interval", "3600"};
const std::string kLeaveScreen = "\x1b[?1049l";

TEST(Watch, StepsRewindsByMouseAndPrintsTheTranscript) {
  PseudoTerminal terminal(kWatch);
  ASSERT_TRUE(terminal.shows("Black to move"));
  terminal.type("sss");
  ASSERT_TRUE(terminal.shows("3. b3"));

  viewer::Model model({}, 1, {});
  model.game = game_of("d3 c3 b3");
  const auto [x, y] = place_of(view(model), "2. c3");
  const std::string click = "\x1b[<0;" + std::to_string(x + 1) + ";" + std::to_string(y + 1);
  terminal.type(click + "M" + click + "m" + "q");

  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_THAT(terminal.output(), AllOf(HasSubstr(kLeaveScreen), EndsWith("d3 c3\r\n"), HasSubstr("▇")));
  EXPECT_TRUE(terminal.is_restored());
}

TEST(Watch, LosesNothingByStepsBackAndOn) {
  PseudoTerminal terminal({"watch", "--from", "f5d6c3d3c4f4f6f3e6e7", "--interval", "3600"});
  ASSERT_TRUE(terminal.shows("10. e7"));
  terminal.type("\x1bOD\x1bOD\x1bOD");  // Left.
  ASSERT_TRUE(terminal.shows("7/10"));
  terminal.type("sss\x1bOHq");  // Home.
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_THAT(terminal.output(), EndsWith("\nf5 d6 c3 d3 c4 f4 f6 f3 e6 e7\r\n"));
}

TEST(Watch, PrintsACommandThatRepeatsEachGame) {
  const Arguments settings[] = {
      {"--size", "6x4", "--white", "engine:2", "--random-moves", "3"},
      {"--from", "[4 -*-- -O*- -*O- ---- O]"},
      {"--from", "4x4 b1", "--black", "gtp:'" + program_path() + "' gtp --depth 1", "--timeout", "99"},
  };
  for (Arguments arguments : settings) {
    const TempDir folder;
    arguments.insert(arguments.begin(), {"watch", "--interval", "0", "--format", "json", "--seed", "3"});
    PseudoTerminal terminal(arguments, {"sh", "-c", R"(exec "$@" > "$0")", folder.path("games")});
    ASSERT_TRUE(terminal.shows("quit"));
    // The second game has a seed of its own, and a level that the command line does not know.
    terminal.type(" nw" + std::string(40, 's'));
    ASSERT_TRUE(terminal.shows(" wins "));
    terminal.type("q");
    ASSERT_EQ(terminal.finish(), 0);

    const std::string& output = terminal.output();
    const std::size_t start = output.rfind(": reversi play ") + std::strlen(": reversi ");
    const std::string command = output.substr(start, output.find('\r', start) - start);
    const Outcome repeated = run({"sh", "-c", "\"$0\" " + command + " --format json", program_path()});
    EXPECT_THAT(repeated.out, EndsWith("\"over\":true}\n")) << command;
    EXPECT_THAT(read_file(folder.path("games")), EndsWith(repeated.out)) << command;
  }
}

TEST(Watch, OpensTheFirstGameOfAFileOrAPipeAndKeepsItAfterARewind) {
  const std::string path = source_path("test_data/games/game.pgn");
  const std::pair<std::string, Arguments> ways[] = {
      {path, {}}, {"-", {"sh", "-c", R"({ cat "$0"; echo; echo f5; } | "$@")", path}}};
  for (const auto& [file, wrapper] : ways) {
    PseudoTerminal terminal({"watch", file, "--interval", "0"}, wrapper);
    ASSERT_TRUE(terminal.shows("Black to move (paused)"));
    terminal.type("ss\rq");
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_THAT(terminal.output(), AllOf(HasSubstr(" f2 pass a1 pass b1\r\n# game 2: "), EndsWith("\nd3 c3\r\n")));
  }
}

TEST(Watch, SaysWhyAFileGivesNoGame) {
  const std::tuple<Arguments, const char*, int, const char*> rows[] = {
      {{"watch", "-"}, "f5a1\nf5\n", 1, "<stdin>:1:3: error: move 2 (a1) is illegal"},
      {{"watch", "-"}, "# nothing\n", 1, "<stdin>: error: found no games"},
      {{"watch", "-", "--size", "8x8"}, "4x4 b1\n", 2, "<stdin> gives a game on 4x4, othello start, which --size"},
      {{"watch", "-", "--from", "f5"}, "", 2, "excludes"},
      {{"watch", "no-such-file"}, "", 2, "cannot open no-such-file"},
  };
  for (const auto& [arguments, input, exit_code, message] : rows) {
    const Outcome outcome = run_reversi(arguments, input);
    EXPECT_EQ(std::tie(outcome.exit_code, outcome.out), std::tuple(exit_code, "")) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(Watch, DrawsOnStderrWhileTheTranscriptGoesToAFile) {
  const TempDir folder;
  PseudoTerminal terminal(kWatch, {"sh", "-c", R"(exec "$@" > "$0")", folder.path("game")});
  ASSERT_TRUE(terminal.shows("Black to move"));
  terminal.type("ss");
  ASSERT_TRUE(terminal.shows("2. c3"));
  terminal.type("q");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_EQ(read_file(folder.path("game")), "d3 c3\n");
  EXPECT_TRUE(terminal.is_restored());
}

TEST(Watch, AnswersKeysAndResizesDuringAnEndlessSearch) {
  PseudoTerminal terminal({"watch", "--size", "20x20", "--black", "12", "--random-moves", "100", "--interval", "0",
                           "--seed", "1", "--format", "json"});
  ASSERT_TRUE(terminal.shows(" 100. "));
  ASSERT_TRUE(terminal.shows("Black is thinking"));
  terminal.resize(50, 12);
  ASSERT_TRUE(terminal.shows("has 50x12"));
  terminal.resize(100, 30);
  ASSERT_TRUE(terminal.shows("Black is thinking"));
  terminal.type("\x1bOH\x1bOB\rq");  // Home, Down, Enter.
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_THAT(terminal.output(), ContainsRegex(R"("moves":\["[jk]1[01]"\],"black":1)"));
}

TEST(Watch, RestoresTheTerminalAndKeepsTheGameOnASignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    PseudoTerminal terminal(kWatch);
    ASSERT_TRUE(terminal.shows("Black to move"));
    EXPECT_FALSE(terminal.is_restored());
    terminal.send(signal);
    EXPECT_EQ(terminal.finish(), 128 + signal);
    EXPECT_THAT(terminal.output(), AllOf(HasSubstr(kLeaveScreen), EndsWith("8x8 othello\r\n")));
    EXPECT_TRUE(terminal.is_restored());
  }
}

TEST(Watch, EndsWhenTheTerminalIsClosedWithoutASignal) {
  PseudoTerminal terminal(kWatch);
  ASSERT_TRUE(terminal.shows("Black to move"));
  terminal.hang_up();
  EXPECT_EQ(terminal.finish(), 2);
}

TEST(Watch, RefusesATerminalThatCannotDraw) {
  for (const char* variable : {"TERM=no-such-terminal", "TERM=dumb", "TERM="}) {
    PseudoTerminal terminal(kWatch, {variable});
    EXPECT_EQ(terminal.finish(), 2) << variable;
    EXPECT_THAT(terminal.output(), AllOf(HasSubstr("TERM is"), HasSubstr("reversi play")));
    EXPECT_TRUE(terminal.is_restored());
  }
}

TEST(Watch, FallsBackToAsciiAndToNoColour) {
  PseudoTerminal ascii(kWatch, {"LANG=C"});
  ASSERT_TRUE(ascii.shows("quit"));
  EXPECT_THAT(ascii.output(), AllOf(testing::Each(testing::Truly(isascii)), HasSubstr("\x1b[48;5;")));
  PseudoTerminal plain(kWatch, {"NO_COLOR=1"});
  ASSERT_TRUE(plain.shows("quit"));
  EXPECT_THAT(plain.output(), AllOf(HasSubstr("[O]"), Not(ContainsRegex("\x1b\\[[34][0-8][;m]"))));
}

}  // namespace
}  // namespace reversi::test
