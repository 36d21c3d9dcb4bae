#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "helpers/paths.h"
#include "helpers/process.h"

namespace reversi::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string kStartObf = std::string(27, '-') + "OX------XO" + std::string(27, '-') + " X;\n";
const std::string kWipeOutObf = "XO" + std::string(62, '-') + " X;\n";
// After f1, which takes two discs, White takes the whole row from g1. After a1 White cannot move.
const std::string kGreedLoses = "GREED\n7 1 B\n WBWW  \n\n";

TEST(PerftCommand, PrintsCounts) {
  const struct {
    const char* name;
    Arguments arguments;
    const char* out;
  } cases[] = {
      {"Plain", {"perft", "6"}, "8200\n"},
      {"DepthZero", {"perft", "0"}, "1\n"},
      {"Divide", {"perft", "3", "--divide"}, "d3 14\nc4 14\nf5 14\ne6 14\n\n56\n"},
      {"Start1883", {"perft", "4", "--start", "1883"}, "24\n"},
      {"LargeBoard", {"perft", "4", "--size", "24x12"}, "244\n"},
      {"Threads", {"perft", "8", "--threads", "2"}, "390216\n"},
  };
  for (const auto& [name, arguments, out] : cases) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(std::tie(outcome.exit_code, outcome.out, outcome.err), std::tuple(0, out, "")) << name;
  }
}

TEST(AnalysisCommands, ExplainWrongUsage) {
  const struct {
    Arguments arguments;
    const char* message;
  } cases[] = {
      {{"perft"}, "DEPTH"},
      {{"perft", "x"}, "expected a whole number"},
      {{"perft", "3", "--size", "5x5"}, "each even"},
      {{"perft", "3", "--threads", "0"}, "--threads"},
      {{"solve", "--hash", "0"}, "--hash"},
      {{"solve", "--time", "nan"}, "--time"},
      {{"solve", "--from", "f5a1"}, "--from, at character 3: move 2 (a1) is illegal"},
      {{"analyze", "--from", "f5", "-"}, "excludes"},
      {{"analyze", "--from", "f5", "--after", "2"}, "--from gives 1 move(s), expected at least 2"},
      {{"analyze", "--from", "4x4 b1", "--size", "6x6"}, "which --size contradicts"},
      {{"solve", "no-such-file"}, "cannot open no-such-file"},
  };
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(std::tie(outcome.exit_code, outcome.out), std::tuple(2, "")) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(SolveCommand, PrintsOneJsonObjectAPosition) {
  const struct {
    const char* name;
    std::string input;
    const char* start;
    const char* end;
  } cases[] = {
      {"Obf", kWipeOutObf, R"({"move":"c1","score":64,"nodes":)", R"("complete":true,"line":["c1"]})"},
      {"Pass", "T\n3 1 W\nBW \n\n", R"({"move":"pass","score":-3,"nodes":)", R"("line":["pass","c1"]})"},
      {"GameOver", "T\n3 1 W\nB  \n\n", R"({"move":null,"score":-3,"nodes":0,)", R"("line":[]})"},
  };
  for (const auto& [name, input, start, end] : cases) {
    const Outcome outcome = run_reversi({"solve", "--format", "json"}, input);
    EXPECT_EQ(std::tie(outcome.exit_code, outcome.err), std::tuple(0, "")) << name;
    EXPECT_THAT(outcome.out, AllOf(StartsWith(start), EndsWith(std::string(end) + "\n"))) << name;
  }
}

TEST(SolveCommand, SetsTheMoveThatCapturesMostBesideTheBest) {
  EXPECT_THAT(run_reversi({"solve", "--all-moves"}, kGreedLoses).out,
              AllOf(StartsWith("GREED\n\n   a b c"),
                    HasSubstr("Best move:  a1\n"
                              "Margin:     +7 (Black wins)\n"
                              "Best play:  a1 pass f1\n"),
                    EndsWith("Move  Margin  Flips\n"
                             "a1        +7      1  best\n"
                             "f1        -7      2  captures most\n\n"
                             "The move that captures most, f1, ends 14 worse than a1.\n\n")));
  EXPECT_THAT(run_reversi({"solve", "--all-moves", "--format", "json"}, kGreedLoses).out,
              EndsWith(R"({"move":"f1","score":-7,"lower":-7,"upper":-7,"flips":2}],"most_captures":"f1"})"
                       "\n"));
}

TEST(SolveCommand, EscapesATitle) {
  EXPECT_THAT(run_reversi({"solve"}, "\x1b[2J\n1 1 B\nB\n\n").out, StartsWith("\\x1b[2J\n"));
}

TEST(SolveCommand, StopsAtAMalformedPositionUnlessToldToKeepGoing) {
  const TempDir folder;
  const std::string bad = folder.write("bad.obf", kWipeOutObf + "XO? X;\n" + kWipeOutObf);
  const std::string good = folder.write("good", kGreedLoses);
  const auto answers = [](const Outcome& outcome) { return std::count(outcome.out.begin(), outcome.out.end(), '\n'); };

  const Outcome stopped = run_reversi({"solve", "--format", "json", bad, good});
  EXPECT_EQ(std::tuple(stopped.exit_code, answers(stopped)), std::tuple(1, 1));
  EXPECT_THAT(stopped.err, AllOf(StartsWith(bad + ":2:3: error: found '?', expected a cell"), EndsWith("^\n")));

  const Outcome kept = run_reversi({"solve", "--format", "json", "--keep-going", bad, good});
  EXPECT_EQ(std::tuple(kept.exit_code, answers(kept), kept.err), std::tuple(1, 3, stopped.err));
  EXPECT_THAT(kept.out, AllOf(HasSubstr(R"("title":")" + bad + ":3\""), HasSubstr(R"("title":"GREED")")));

  const Outcome missing = run_reversi({"solve", "--format", "json", "--keep-going", folder.path("none"), good});
  EXPECT_EQ(std::tuple(missing.exit_code, answers(missing)), std::tuple(2, 1));
}

TEST(SolveCommand, FailsOnALineThatIsNoPositionUnlessItIsAHeading) {
  EXPECT_EQ(run_reversi({"solve"}, "Puzzles\n" + kWipeOutObf).exit_code, 0);
  EXPECT_EQ(run_reversi({"solve"}, "pos1;" + kWipeOutObf + kWipeOutObf).exit_code, 1);
  EXPECT_EQ(run_reversi({"solve"}, kWipeOutObf + "junk\n" + kWipeOutObf).exit_code, 1);
}

TEST(AnalyzeCommand, TakesASizeForGamesThatNameNone) {
  const Outcome outcome = run_reversi({"analyze", "--depth", "1", "--size", "4x4"}, "b1\r");
  EXPECT_THAT(outcome.out, HasSubstr("White, with 11 empty cell(s)"));
}

TEST(SolveCommand, WarnsOfAnEmptyInput) {
  const Outcome outcome = run_reversi({"solve"}, "\n");
  EXPECT_EQ(std::tie(outcome.exit_code, outcome.out, outcome.err),
            std::tuple(0, "", "<stdin>: warning: found no positions\n"));
}

TEST(SolveCommand, GivesBoundsAtTheTimeLimitAndGoesOn) {
  const Outcome json = run_reversi({"solve", "--time", "0.05", "--format", "json"}, kStartObf + kStartObf);
  EXPECT_EQ(json.exit_code, 0);
  EXPECT_THAT(json.out, AllOf(StartsWith(R"({"move":null,"score":null,)"),
                              HasSubstr(R"("lower":-64,"upper":64,"complete":false,"line":[]})"
                                        "\n{")));
  EXPECT_THAT(run_reversi({"solve", "--time-limit", "0.05"}, kStartObf).out,
              AllOf(HasSubstr("Margin:     -64 to +64 (the winner is not known)"), HasSubstr("stopped before the end"),
                    Not(HasSubstr("Best play"))));
}

TEST(SolveCommand, AStoppedOneSuggestsACommandThatCanBePasted) {
  const TempDir folder;
  const std::string path = folder.write("x;touch made;_in", "f5d6\nf5f6\n");
  EXPECT_EQ(
      run_reversi({"solve", "--time", "0.01", "--after", "1", path}).err,
      "reversi: the solve was stopped; for a move and an estimate, run: reversi analyze --after 1 '" + path + "'\n");
}

TEST(AnalysisCommands, TakeFromAsPlayDoes) {
  // The ninth move of the shortest game takes White's last discs.
  const Arguments sources[] = {{"--from", "e6f4e3f6g5d6e7f5"}, {"--from", "e6f4e3f6g5d6e7f5c5", "--after", "8"}};
  for (Arguments arguments : sources) {
    arguments.insert(arguments.begin(), {"analyze", "--depth", "2", "--format", "json"});
    EXPECT_THAT(run_reversi(arguments, "not read").out, StartsWith(R"({"move":"c5","score":64,"exact":true,)"));
  }
  EXPECT_THAT(run_reversi({"solve", "--from", "XO" + std::string(62, '-') + " X;", "--format", "json"}).out,
              AllOf(StartsWith(R"({"move":"c1","score":64,)"), HasSubstr(R"("title":"[8 *O------ )")));
  EXPECT_THAT(run_reversi({"solve", "--from", "b1", "--size", "4x4"}).out, HasSubstr("White wins"));
  EXPECT_THAT(run_reversi({"solve", "--from", "f5 d6", "--time", "0.01"}).err,
              EndsWith("run: reversi analyze --from 'f5 d6'\n"));
}

TEST(SolveCommand, TakesAGameAtAnyMove) {
  const std::string game = test_data("games/game.pgn");
  // White ends on 38 of the 64 discs, and takes the last two cells while Black passes.
  EXPECT_THAT(run_reversi({"solve", "--format", "json"}, game).out, StartsWith(R"({"move":null,"score":-12,)"));
  EXPECT_THAT(run_reversi({"solve", "--format", "json", "--after", "59"}, game).out,
              AllOf(StartsWith(R"({"move":"pass","score":-12,)"), HasSubstr(R"("line":["pass","b1"])")));
  EXPECT_EQ(run_reversi({"solve", "--after", "61"}, game).exit_code, 1);
}

TEST(AnalysisCommands, RefuseALineWithoutEnd) {
  for (const Arguments& arguments :
       {Arguments{"solve", "--keep-going", "/dev/zero"}, Arguments{"analyze", "--keep-going", "/dev/zero"},
        Arguments{"review", "/dev/zero"}}) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, StartsWith("/dev/zero:1:1: error: found a line of over "));
  }
}

TEST(AnalyzeCommand, IsExactOnlyIfItsDepthReachesTheEnd) {
  const std::string problem = test_data("positions/rows.txt");  // It has eight empty cells.
  EXPECT_THAT(run_reversi({"analyze", "--depth", "8", "--format", "json"}, problem).out,
              HasSubstr(R"("score":14,"exact":true,"depth":8,"line":[")"));
  EXPECT_THAT(run_reversi({"analyze", "--depth", "3", "--format", "json"}, problem).out,
              HasSubstr(R"("exact":false,"depth":3,"line":[")"));
  EXPECT_THAT(run_reversi({"analyze", "--depth", "8"}, problem).out,
              AllOf(HasSubstr("Margin:     +14 (exact: Black wins)\nBest play:"), Not(HasSubstr("estimate"))));
  EXPECT_THAT(run_reversi({"analyze", "--depth", "3", "--all-moves"}, problem).out,
              AllOf(HasSubstr("Margin:     about "), HasSubstr("Move  Estimate"), Not(HasSubstr("exact"))));
}

TEST(AnalyzeCommand, HasAMoveForAnyPositionHoweverShortTheTime) {
  EXPECT_THAT(run_reversi({"analyze", "--time", "0.001", "--format", "json"}, "f5\n24x24 1883\n").out,
              testing::MatchesRegex(R"(."move":"[df][46]".*"exact":false.*"move":"[lm]1[23]".*)"));
  EXPECT_THAT(run_reversi({"analyze", "--format", "json"}, "T\n3 1 W\nBW \n\n").out,
              StartsWith(R"({"move":"pass","score":-3,"exact":true)"));
  EXPECT_THAT(run_reversi({"analyze", "--format", "json"}, "T\n3 1 W\nB  \n\n").out,
              StartsWith(R"({"move":null,"score":-3,"exact":true)"));
}

TEST(AnalyzeCommand, ScoresAllMoves) {
  EXPECT_THAT(run_reversi({"analyze", "--all-moves"}, kGreedLoses).out,
              EndsWith("Move    Margin  Flips\n"
                       "a1          +7      1  best\n"
                       "f1          -7      2  captures most\n\n"));
  EXPECT_THAT(run_reversi({"analyze", "--all-moves", "--format", "json"}, kGreedLoses).out,
              HasSubstr(R"({"move":"f1","score":-7,"exact":true,"flips":2}])"));
}

TEST(ReviewCommand, PrintsOneObjectAGameWithSixteenExactMovesHoweverShortTheTime) {
  const Outcome outcome =
      run_reversi({"review", "--time", "0.001", "--format", "json"}, "f5a1\n" + test_data("games/game.pgn"));
  EXPECT_EQ(std::tuple(outcome.exit_code, std::count(outcome.out.begin(), outcome.out.end(), '\n')), std::tuple(1, 1));
  EXPECT_THAT(outcome.out, StartsWith(R"({"version":1,"title":"<stdin>:2","names":{"black":"One","white":"Two"},)"
                                      R"("black":26,"white":38,"over":true,)"));
  EXPECT_THAT(
      outcome.out.substr(outcome.out.find(R"({"number":45,)")),
      AllOf(Not(HasSubstr(R"("exact":false)")),
            HasSubstr(R"({"number":60,"player":"white","move":"b1","best":"b1","loss":0,"exact":true,"margin":-12,)")));
}

TEST(ReviewCommand, TellsTheStoryOfAGame) {
  const Outcome outcome = run_reversi({"review", "--depth", "1", "--exact", "6"}, test_data("games/game.pgn"));
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("Black: One\nWhite: Two\nWhite wins 38-26\n"), HasSubstr("Black found the best move"),
                    HasSubstr(" decided the game."), HasSubstr("The margin after each move"), Not(HasSubstr("\x1b"))));
}

/// Sends `input` to a solve and leaves the pipe open; after the first answer, presses Ctrl-C.
Outcome interrupt_after_first_answer(const std::string& input) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  EXPECT_EQ(pipe2(in.data(), O_CLOEXEC) + pipe2(out.data(), O_CLOEXEC), 0);
  std::signal(SIGINT, SIG_DFL);  // a test run in the background inherits SIG_IGN
  const pid_t process = start({program_path(), "solve", "--format", "json"}, in[0], out[1], STDERR_FILENO);
  close(out[1]);
  EXPECT_EQ(write(in[1], input.data(), input.size()), std::ssize(input));
  Outcome outcome;
  for (char byte = 0; read(out[0], &byte, 1) == 1; outcome.out += byte) {
    if (byte == '\n' && outcome.out.find('\n') == std::string::npos) kill(process, SIGINT);
  }
  outcome.exit_code = wait_for(process).exit_code;
  for (const int descriptor : {in[0], in[1], out[0]}) close(descriptor);
  return outcome;
}

TEST(SolveCommand, DiesOfCtrlCWhetherItIsSolvingOrWaiting) {
  for (const std::string& input : {kWipeOutObf, kWipeOutObf + kStartObf}) {
    const Outcome outcome = interrupt_after_first_answer(input);
    EXPECT_EQ(outcome.exit_code, 128 + SIGINT);
    EXPECT_THAT(outcome.out, AllOf(StartsWith(R"({"move":"c1")"), EndsWith("}\n")));
  }
}

}  // namespace
}  // namespace reversi::test
