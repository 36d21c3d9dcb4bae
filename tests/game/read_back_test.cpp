// Whatever `play`, `replay` and `watch` print is read again, by every command that reads games.

#include <gmock/gmock.h>

#include "game/games.h"
#include "game/pseudo_terminal.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;

/// Both streams, as `> file 2>&1` saves them.
std::string all_printed_by(Arguments arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), {"sh", "-c", R"("$0" "$@" 2>&1)", program_path()});
  const Outcome outcome = run(arguments, input);
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
  return outcome.out;
}

Arguments in_json(Arguments arguments) {
  arguments.insert(arguments.end(), {"--format", "json"});
  return arguments;
}

/// The titles name the line of each game, which depends on the form of the input.
std::string answers_without_titles(const Arguments& command, const std::string& input) {
  std::string out = all_printed_by(in_json(command), input);
  for (std::size_t at = out.find("<stdin>:"); at != std::string::npos; at = out.find("<stdin>:", at)) {
    out.erase(at, out.find('"', at) - at);
  }
  return out;
}

void expect_same_games(const std::string& printed, const std::string& json) {
  EXPECT_EQ(all_printed_by(in_json({"replay"}), printed), json) << printed;
  const Arguments analyze{"analyze", "--depth", "1"};
  EXPECT_EQ(answers_without_titles(analyze, printed), answers_without_titles(analyze, json)) << printed;
}

TEST(ReadBack, PlayAndReplayOnManySizesStartsAndSeeds) {
  Rng rng(1);
  std::string all_text;
  std::string all_json;
  for (const std::string size : {"4x4", "6x4", "8x8", "10x10", "4x24", "24x4", "24x24"}) {
    for (const std::string start : {"1883", "othello"}) {
      const Arguments play{"play", "--size", size, "--start", start, "--seed", std::to_string(rng.below(1'000'000))};
      const std::string text = all_printed_by(play);
      const std::string json = all_printed_by(in_json(play));
      expect_same_games(text, json);
      if (size == "24x24") continue;
      all_text += text;
      all_json += json;
    }
  }
  expect_same_games(all_text, all_json);
  expect_same_games(all_printed_by({"replay"}, all_text), all_json);
}

TEST(ReadBack, GamesThatAreUnfinishedDrawnSetUpOrNamed) {
  const std::string games = "f5\n6x6\n8x8 1883\nd4 e4\n[4 O*-- ---- ---- ---- O]\n[4 O--* ---- ---- ---- O]\n" +
                            kWipeOut + '\n' + kBeforeAPass + "\n[Black \"f5 d6\"][White \"# Two\"] d3 *\n";
  const std::string text = all_printed_by({"replay"}, games);
  expect_same_games(text, all_printed_by(in_json({"replay"}), games));
  EXPECT_THAT(all_printed_by({"replay", "--size", "6x6"}, text),
              HasSubstr("8x8, othello start\nBlack: f5 d6\nWhite: # Two\n"));
}

TEST(ReadBack, GamesGatheredInAJsonArray) {
  const std::string first = all_printed_by(in_json({"play", "--size", "4", "--seed", "1"}));
  const std::string second = all_printed_by(in_json({"play", "--size", "6", "--seed", "2"}));
  expect_same_games("[\n  " + first + "  ,\n  " + second + "]\n", first + second);
  expect_same_games('[' + first.substr(0, first.size() - 1) + ',' + second + ']', first + second);
}

TEST(ReadBack, EveryHeadingOfPlayByEveryCommand) {
  const Arguments settings[] = {
      {"--black", "2", "--white", "engine:1"},
      {"--from", "4x4 b1", "--random-moves", "2"},
      {"--from", "[4 -*-- -O*- -*O- ---- O]"},
      {"--white", "gtp:'" + program_path() + "' gtp --depth 1"},
  };
  for (Arguments play : settings) {
    play.insert(play.begin(), {"play", "--size", "4x4", "--seed", "1"});
    const std::string text = all_printed_by(play);
    const std::string json = all_printed_by(in_json(play));
    expect_same_games(text, json);
    for (const Arguments& command : {Arguments{"review", "--depth", "1"}, Arguments{"solve", "--after", "6"}}) {
      EXPECT_EQ(answers_without_titles(command, text), answers_without_titles(command, json)) << text;
    }
  }
}

TEST(ReadBack, AMatchGivesItsGamesInJsonAndOtherwiseSaysThatItHasNone) {
  for (const char* random_moves : {"0", "4"}) {
    const Arguments match{"play", "--size",  "4x4", "--games",        "3",         "--black",
                          "1",    "--white", "1",   "--random-moves", random_moves};
    const std::string printed = all_printed_by(in_json(match));
    const std::size_t first = printed.find('{');
    expect_same_games(printed, printed.substr(first, printed.rfind("}\n") + 2 - first));
    for (const char* command : {"replay", "analyze"}) {
      const Outcome summary = run_reversi({command}, all_printed_by(match));
      EXPECT_EQ(std::tie(summary.exit_code, summary.out), std::tuple(0, ""));
      EXPECT_THAT(summary.err, HasSubstr("warning: found no games, only the summary of a match"));
    }
    const Outcome watched = run_reversi({"watch", "-"}, all_printed_by(match));
    EXPECT_EQ(watched.exit_code, 1);
    EXPECT_THAT(watched.err, HasSubstr("error: found no games, only the summary of a match"));
  }
}

TEST(ReadBack, WatchOpensWhatPlayPrintedAndPrintsItAgain) {
  const TempDir folder;
  const Arguments play{"play", "--size", "6x6", "--seed", "2"};
  const std::string saved = folder.write("saved", all_printed_by(play));
  for (const char* format : {"text", "json"}) {
    PseudoTerminal terminal({"watch", saved, "--format", format},
                            {"sh", "-c", R"(exec "$@" > "$0")", folder.path("out")});
    ASSERT_TRUE(terminal.shows("(paused)"));
    terminal.type("q");
    EXPECT_EQ(terminal.finish(), 0);
    expect_same_games(read_file(folder.path("out")), all_printed_by(in_json(play)));
  }
}

}  // namespace
}  // namespace reversi::test
