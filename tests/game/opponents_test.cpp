// The engine and other programs as players, and `reversi gtp` as the other program.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <sstream>

#include "game/games.h"
#include "game/gtp/external_engine.h"
#include "game/pseudo_terminal.h"
#include "support/io/files.h"
#include "support/text/shell.h"

namespace reversi::test {
namespace {

using namespace game;

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string our_gtp_player() { return "gtp:" + shell_quoted(program_path()) + " gtp --depth 2"; }

/// A shell script that notes each request in `log`, runs `on_genmove`, refuses passes as GRhino does, and agrees to all
/// else.
std::string write_engine(const TempDir& folder, const std::string& on_genmove) {
  return folder.write("engine", "echo Welcome\necho $$ > " + folder.path("pid") +
                                    "\nwhile read -r line; do\n"
                                    "echo \"$line\" >> " +
                                    folder.path("log") +
                                    "\ncase $line in\n"
                                    "genmove*) " +
                                    on_genmove +
                                    ";;\n"
                                    "*pass) printf '? syntax error\\n\\n';;\n"
                                    "*) printf '=\\r\\n\\r\\n';;\nesac\ndone\n");
}

bool engine_is_running(const TempDir& folder) { return kill(std::stoi(read_file(folder.path("pid"))), 0) == 0; }

TEST(EnginePlayer, WinsOnFourByFourAsWhiteWhateverBlackDoes) {
  // With perfect play White wins this board, and depth 12 sees to its end.
  const Outcome match =
      run_reversi({"play", "--size", "4x4", "--start", "othello", "--white", "engine:12", "--games", "20"});
  EXPECT_THAT(match.out,
              AllOf(StartsWith("Black at lookahead 0, White at engine depth 12;"), HasSubstr("White wins  20")));
}

TEST(From, EveryGameGoesOnFromTheOpeningAndTheRandomMovesFollowIt) {
  const Outcome match = run_reversi({"play", "--from", "F5D6", "--black", "1", "--white", "1", "--random-moves", "2",
                                     "--games", "8", "--seed", "1", "--format", "json"});
  std::set<std::string> games;
  std::istringstream lines(match.out);
  for (std::string line; std::getline(lines, line); games.insert(line)) {
    EXPECT_THAT(line,
                AllOf(StartsWith(R"({"start":"othello","columns":8,"rows":8,"moves":["f5","d6",)"), EndsWith("true}")));
  }
  EXPECT_GT(games.size(), 1);
  EXPECT_THAT(match.err, HasSubstr("first 2 given, next 2 at random"));
}

TEST(From, TakesAPosition) {
  const Outcome outcome = run_reversi({"play", "--from", "XO" + std::string(62, '-') + " X", "--format", "json"});
  EXPECT_THAT(outcome.out, AllOf(StartsWith(R"({"start":"set-up",)"), HasSubstr(R"("moves":["c1"],"black":3)")));
  EXPECT_THAT(run_reversi({"play", "--from", "4x4 b1"}).out, HasSubstr("4x4, othello start"));
}

TEST(Players, NameACrlfScriptAsTheCause) {
  const TempDir folder;
  const std::string script = folder.write("engine", "#!/bin/sh\r\n");
  ASSERT_EQ(run({"chmod", "+x", script}).exit_code, 0);
  EXPECT_THAT(run_reversi({"play", "--white", "gtp:" + script}).err, HasSubstr("its #! line ends with CRLF"));
}

TEST(Players, ExplainWrongUsage) {
  const std::pair<Arguments, const char*> rows[] = {
      {{"play", "--black", "engine:0"}, "engine:1 to engine:60"},
      {{"play", "--black", "engine:4294967297"}, "engine:1 to engine:60"},
      {{"play", "--black", "gtp:"}, "a program and its arguments"},
      {{"play", "--black", "gtp:no-such-engine"}, "cannot run no-such-engine"},
      {{"play", "--black", "gtp:true", "--start", "1883"}, "the othello start"},
      {{"play", "--black", "gtp:true", "--size", "8x6"}, "a square board"},
      {{"play", "--from", "f5a1"}, "--from, at character 3: move 2 (a1) is illegal"},
      {{"play", "--from", "XO--- X;"}, "expected 64"},
      {{"play", "--from", "f5", "--start", "1883"}, "contradicts"},
      {{"gtp", "--depth", "2", "--time", "1"}, "excludes"},
  };
  for (const auto& [arguments, message] : rows) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(std::tie(outcome.exit_code, outcome.out), std::tuple(2, "")) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(GtpPlayer, PlaysTheSameGamesThroughPipesAsWithout) {
  const auto games_of = [](const std::string& player) {
    return run_reversi({"play", "--black", player, "--white", player, "--size", "6x6", "--start", "othello", "--games",
                        "12", "--random-moves", "6", "--seed", "1", "--threads", "2", "--format", "json"})
        .out;
  };
  const std::string direct = games_of("engine:2");
  EXPECT_EQ(std::count(direct.begin(), direct.end(), '\n'), 12);
  EXPECT_EQ(games_of(our_gtp_player()), direct);
}

struct EngineFaultCase {
  const char* name;
  const char* on_genmove;
  const char* message;
  const char* timeout = "100";
};

void expect_fault_is_reported(const EngineFaultCase& row) {
  const auto& [name, on_genmove, message, timeout] = row;
  const TempDir folder;
  const Outcome outcome = run_reversi({"play", "--from", "f5", "--white", "gtp:sh " + write_engine(folder, on_genmove),
                                       "--timeout", timeout, "--seed", "1", "--format", "json"});
  EXPECT_EQ(outcome.exit_code, 1) << name;
  EXPECT_THAT(outcome.out, HasSubstr(R"("moves":["f5"])")) << name;
  EXPECT_THAT(outcome.err,
              AllOf(StartsWith("reversi: error: White (gtp:sh "), HasSubstr(message), EndsWith("so far: f5\n")))
      << name;
  EXPECT_FALSE(engine_is_running(folder)) << name;
}

TEST(GtpPlayer, AFaultIsReportedWithTheGameSoFar) {
  const EngineFaultCase cases[] = {
      {"IllegalMove", "echo = A1", "made the illegal move 'A1'; legal moves: f4 d6 f6\n"},
      {"NeedlessPass", "echo = pass", "made the illegal move 'pass'"},
      {"Escape", R"(printf '= \033[2J\302\233\n')", "made the illegal move '[2J\\"},
      {"Resignation", "echo = resign", "resigned"},
      {"Refusal", "echo '? no'", "refused 'genmove white' with 'no'"},
      {"Exit", "echo oops >&2; exit 3",
       "exited with status 3 before it answered 'genmove white'\nIts last message: oops\n"},
      {"Crash", "kill -KILL $$", "was ended by signal 9"},
  };
  for (const EngineFaultCase& row : cases) expect_fault_is_reported(row);
}

TEST(LongGtpPlayer, AnEngineThatNeverAnswersIsTimedOut) {
  expect_fault_is_reported({"Silence", "sleep 1000", "did not answer", "1"});
  expect_fault_is_reported({"Flood", "yes", "did not answer", "1"});
}

TEST(GtpPlayer, AFaultEndsAMatchWithItsSummary) {
  const Outcome outcome = run_reversi({"play", "--white", "gtp:true", "--games", "5"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, EndsWith("Interrupted after 0 of 5 games\n"));
}

TEST(ExternalEngine, HearsOnlyWhatIsNewAndStartsAgainAfterARewind) {
  const TempDir folder;
  {
    const std::string script =
        write_engine(folder, R"(set -- "$@" x; case $# in 1|3) echo = c3;; *) echo = e3;; esac)");
    gtp::ExternalEngine engine({{"sh", script}});
    EXPECT_EQ(engine.choose(game_of("d3"), kNeverCancelled), parse_square("c3"));
    EXPECT_EQ(engine.choose(game_of(kBeforeAPass + " pass"), kNeverCancelled), parse_square("e3"));
    EXPECT_EQ(engine.choose(game_of("c4"), kNeverCancelled), parse_square("c3"));
  }
  const std::string start = "set_game Othello\nboardsize 8\nclear_board\n";
  EXPECT_EQ(read_file(folder.path("log")),
            start + "play black d3\ngenmove white\n" +
                "play black b3\nplay white b2\nplay black f5\nplay white a3\nplay black a1\nplay white c1\n"
                "play black pass\ngenmove white\n" +
                start + "play black c4\ngenmove white\nquit\n");
  EXPECT_FALSE(engine_is_running(folder));
}

TEST(GtpPlayer, IsEndedByCtrlC) {
  const TempDir folder;
  PseudoTerminal terminal(
      {"play", "--black", "gtp:sh " + write_engine(folder, "kill -INT $PPID; sleep 1000"), "--timeout", "1000"});
  EXPECT_EQ(terminal.finish(), 128 + SIGINT);
  EXPECT_THAT(terminal.output(), HasSubstr("Unfinished"));
  EXPECT_FALSE(engine_is_running(folder));
}

TEST(Watch, TakesAGtpPlayerAndKeepsTheGameAfterItsFault) {
  PseudoTerminal whole(
      {"watch", "--size", "4x4", "--black", our_gtp_player(), "--white", "engine:12", "--interval", "0"});
  ASSERT_TRUE(whole.shows("e12"));
  ASSERT_TRUE(whole.shows("wins"));
  whole.type("q");
  EXPECT_EQ(whole.finish(), 0);

  PseudoTerminal broken({"watch", "--from", "f5", "--white", "gtp:false", "--seed", "1"});
  EXPECT_EQ(broken.finish(), 1);
  EXPECT_THAT(broken.output(), HasSubstr("f5\r\nreversi: error: White (gtp:false) exited with status 1"));
  EXPECT_TRUE(broken.is_restored());
}

TEST(GtpCommand, ReadsLinesAsPeopleSaveThemAndStopsAtQuit) {
  const Outcome outcome = run_reversi({"gtp"}, "\ufeff\ufeff1 name\r\n" + std::string(70'000, 'x') + "\nquit\nname\n");
  EXPECT_EQ(std::tie(outcome.exit_code, outcome.out), std::tuple(0, "=1 Reversi\n\n? line too long\n\n= \n\n"));
  EXPECT_EQ(run_reversi({"gtp"}, "name\n\x1a").out, "= Reversi\n\n");
}

TEST(GtpCommand, RemovesACrWhereverItStands) {
  EXPECT_EQ(run_reversi({"gtp"}, "1 na\rme\r\n\r\n2 play black\r f5\n").out, "=1 Reversi\n\n=2 \n\n");
}

TEST(GtpCommand, GivesUpOnALineWithoutEnd) {
  const Outcome outcome = run({"sh", "-c", R"("$0" gtp < /dev/zero)", program_path()});
  EXPECT_EQ(std::tie(outcome.exit_code, outcome.out), std::tuple(1, "? line too long\n\n"));
  EXPECT_THAT(outcome.err, HasSubstr("over 65536 bytes"));
}

TEST(GtpCommand, AShortClockOverridesTheDepth) {
  EXPECT_THAT(run_reversi({"gtp", "--depth", "60"}, "time_left black 0 0\ngenmove black\n").out,
              testing::MatchesRegex("= \n\n= (d3|c4|f5|e6)\n\n"));
}

}  // namespace
}  // namespace reversi::test
