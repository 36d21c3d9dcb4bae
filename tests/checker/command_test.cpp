// The command line and the reports of `check`, and `generate`.

#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <set>

#include "helpers/checking.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string test_in() { return source_path("test_data/test_in"); }
std::string test_out() { return source_path("test_data/test_out"); }

TEST(Check, PassesTheAssignmentsFiles) {
  const Outcome outcome = run_reversi({"check", "--exact", test_in(), test_out()});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out, "reversi: pass, 4 of 4 boards passed\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(run_reversi({"check", "-", test_out()}, test_data("test_in")).exit_code, 0);
  EXPECT_EQ(run_reversi({"check", test_in(), "-"}, test_data("test_out")).exit_code, 0);
}

TEST(Check, LeavesNoScratchFolderWhenItIsKilled) {
  const TempDir folder;
  const std::string others = folder.write("tmp/reversi-others/file", "");
  const std::string program =
      script(folder, "program", "pwd > \"$TMPDIR/../where\"; mkdir -p a/b; chmod 0 a; kill -KILL $PPID; sleep 60");
  EXPECT_EQ(
      run({"env", "TMPDIR=" + folder.path("tmp"), program_path(), "check", "--timeout", "60", "--program", program})
          .exit_code,
      128 + SIGKILL);
  std::string scratch = read_file(folder.path("where"));
  ASSERT_THAT(scratch, HasSubstr("/tmp/reversi-"));
  scratch.pop_back();
  for (int tries = 0; tries < 6000 && access(scratch.c_str(), F_OK) == 0; ++tries) poll(nullptr, 0, 10);
  EXPECT_NE(access(scratch.c_str(), F_OK), 0);
  EXPECT_EQ(access(others.c_str(), F_OK), 0);
}

TEST(Check, NamesEachBoardThatDiffersAndShowsADiff) {
  const std::string expected = edited(test_data("test_out"), {{"(e, 3)", "(f, 4)"}, {"reverse 5", "reverse 6"}});
  const Outcome outcome = run_reversi({"check", test_in(), "-"}, expected);
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("board 2 'TEST BOARD 2': in <stdin>, f4 loses the tie"));
  EXPECT_THAT(outcome.out, HasSubstr("board 4 'TEST BOARD 4'"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("TEST BOARD 3")));
  EXPECT_THAT(outcome.out, HasSubstr("@@ -39,5 +39,5 @@"));
  EXPECT_THAT(outcome.out, HasSubstr("\n-The best move for BLACK is (f, 4)"));
  EXPECT_THAT(outcome.out, HasSubstr("\n+The best move for BLACK is (e, 3)"));
  EXPECT_THAT(outcome.out, testing::EndsWith("wrong, 2 of 4 boards passed\n"));

  const Outcome brief = run_reversi({"check", "--show", "0", test_in(), "-"}, expected);
  EXPECT_THAT(brief.out, testing::AllOf(HasSubstr("TEST BOARD 4"), Not(HasSubstr("@@"))));
}

TEST(Check, CountsBoardsByTheExpectedFileAndOnlyNamesMissingOnes) {
  const std::string input = test_data("test_in");
  const std::string first = input.substr(0, input.find("TEST BOARD 2"));
  const auto report = [&](const char* format) {
    return run_reversi({"check", "--format", format, "-", test_out()}, first).out;
  };
  EXPECT_EQ(report("text"),
            "<stdin>: board 2 'TEST BOARD 2': missing from the output of reversi\n"
            "<stdin>: board 3 'TEST BOARD 3': missing from the output of reversi\n"
            "<stdin>: board 4 'TEST BOARD 4': missing from the output of reversi\n"
            "reversi: wrong, 1 of 4 boards passed\n");
  EXPECT_THAT(report("json"), HasSubstr(R"("boards":4,"passed":1,)"));
  EXPECT_THAT(report("csv"), HasSubstr("\nreversi,wrong,4,1,0,"));
  EXPECT_THAT(report("junit"), HasSubstr("1 of 4 boards passed"));
  EXPECT_EQ(parse_json(report("gradescope")).at("/score"), "5");
}

TEST(Check, NamesTheFirstOfManyMissingBoards) {
  const TempDir folder;
  const Outcome outcome =
      run_reversi({"check", "-", folder.write("out", oracle_output(numbered_boards(30)))}, numbered_boards(1));
  EXPECT_THAT(outcome.out, testing::EndsWith("'board 11': missing from the output of reversi\n"
                                             "<stdin>: the next 19 board(s): missing from the output of reversi\n"
                                             "reversi: wrong, 1 of 30 boards passed\n"));
}

TEST(Check, ExplainsTheRightBoardAfterOneThatIsNotExpected) {
  const TempDir folder;
  const std::string all = edited(test_data("test_out"), {{"reverse 5", "reverse 6"}});
  const Outcome outcome = run_reversi({"check", test_in(), "-"}, all.substr(all.find("TEST BOARD 2")));
  EXPECT_THAT(outcome.out, HasSubstr("an extra board 'TEST BOARD 1': missing from <stdin>\n" + test_in() +
                                     ": board 3 'TEST BOARD 4': in <stdin>, "));
  EXPECT_THAT(outcome.out, testing::EndsWith("wrong, 2 of 3 boards passed\n"));
}

TEST(Check, GivesReversiItsReadingMode) {
  const auto exit_code = [](const char* mode, const std::string& name) {
    const std::string folder = source_path("tests/fixtures/input/readable/");
    return run_reversi({"check", mode, folder + name, folder + "clean.out"}).exit_code;
  };
  EXPECT_EQ(exit_code("--lenient", "lower-case.in"), 0);
  EXPECT_EQ(exit_code("--exact", "lower-case.in"), 1);
  EXPECT_EQ(exit_code("--exact", "utf16.in"), 0);
  EXPECT_THAT(run_reversi({"check", "--strict", "-", test_out()}, edited(test_data("test_in"), {{"\n", "\r\n"}})).out,
              testing::EndsWith("wrong, 0 of 4 boards passed\n"));
}

TEST(Check, JudgesHowReversiEnds) {
  const TempDir folder;
  const auto check = [&](const std::string& body) {
    return run({"env", "REVERSI_FRONT=" + script(folder, "front", body), program_path() + "-checker", "check",
                "--timeout", "0.2", test_in(), test_out()});
  };
  const Outcome failed = check("cat '" + test_out() + "'; echo oops >&2; exit 3");
  EXPECT_EQ(failed.exit_code, 1);
  EXPECT_THAT(failed.out, testing::StartsWith(test_in() + ": reversi exited with status 3\n  oops\n"));
  EXPECT_THAT(check("while :; do :; done").out, testing::EndsWith("timeout, 0 of 4 boards passed\n"));
  EXPECT_EQ(run({program_path() + "-checker", "check", test_in(), test_out()}).exit_code, 0);
}

TEST(Check, SaysWhatItOverlookedAndExactShowsIt) {
  const std::string expected = edited(test_data("test_out"), {{"d   \n", "d\r\n"}});
  const Outcome tolerant = run_reversi({"check", test_in(), "-"}, expected);
  EXPECT_EQ(tolerant.exit_code, 0);
  EXPECT_THAT(tolerant.out, HasSubstr("ignored differences in line ends, spaces at the ends of lines"));
  const Outcome exact = run_reversi({"check", "--exact", test_in(), "-"}, expected);
  EXPECT_EQ(exact.exit_code, 1);
  EXPECT_THAT(exact.out, HasSubstr("-   a b c d\\r\n+   a b c d···\n"));
  EXPECT_THAT(exact.out, HasSubstr("whitespace, 3 of 4"));
}

TEST(Check, KeepsATitlesCrOnRequest) {
  const TempDir folder;
  const std::string input = folder.write("in", "T\r\n3 1 B\r\n WB\r\n\r\n");
  const std::string expected = folder.write("out", oracle::report("T\r", {{" WB"}, 'B'}) + oracle::kClosing);
  EXPECT_EQ(run_reversi({"check", "--exact", input, expected}).exit_code, 1);
  EXPECT_EQ(run_reversi({"check", "--exact", "--keep-cr", input, expected}).exit_code, 0);
}

TEST(Check, RunsEveryPairUnderAFolder) {
  const TempDir folder;
  for (const char* name : {"a_in", "b.in", "deep/er/c.in", "d_in", "alone.in"})
    folder.write(name, test_data("test_in"));
  for (const char* name : {"a_out", "b.out", "deep/er/c.ans", "stray_out"}) folder.write(name, test_data("test_out"));
  folder.write("d_out", edited(test_data("test_out"), {{"reverse 5", "reverse 6"}}));
  const Checked checked = check_json({folder.path()});
  EXPECT_EQ(checked["boards"], "16");
  EXPECT_EQ(checked["passed"], "15");
  EXPECT_EQ(checked["inputs/2/input"], folder.path("d_in"));
  EXPECT_EQ(checked["inputs/2/verdict"], "wrong");
  EXPECT_THAT(checked.outcome.err, HasSubstr("stray_out is the partner of no input"));
  EXPECT_THAT(checked.outcome.err, testing::HasSubstr("alone.in has no expected output beside it and is left out\n"));
}

TEST(Check, ComparesOutputSavedEarlier) {
  const TempDir folder;
  const std::string saved = folder.write("saved", edited(test_data("test_out"), {{"(e, 3)", "(f, 4)"}}));
  EXPECT_EQ(check_json({"--actual", test_out(), test_in()})["verdict"], "pass");
  EXPECT_EQ(check_json({"--actual", saved, test_in(), test_out()})["passed"], "3");
  const std::string suite = oracle_output(run_reversi({"generate", "--suite"}).out);
  EXPECT_EQ(run_reversi({"check", "--exact", "--actual", "-"}, suite).exit_code, 0);
}

TEST(Check, DoesNotExplainAMoveOnAnotherBoard) {
  const TempDir folder;
  const std::string all = oracle_output(numbered_boards(3));
  const std::string without_first = all.substr(all.find("board 2"));
  const Checked checked =
      check_json({"--actual", folder.write("saved", edited(without_first, {{"reverse 3", "reverse 2"}})),
                  folder.write("in", numbered_boards(3)), folder.write("out", without_first)});
  EXPECT_EQ(checked["problem"], "board 1 'board 2': the best-move line differs");
  EXPECT_THAT(checked.outcome.err, HasSubstr("is not what reversi prints"));
}

TEST(Check, SuggestsACommandThatCanBePasted) {
  const TempDir folder;
  folder.write("x;touch made;_in", numbered_boards(1));
  folder.write("x;touch made;_out", edited(oracle_output(numbered_boards(1)), {{"reverse 2", "reverse 3"}}));
  const Outcome outcome = run({"env", "-C", folder.path(), program_path(), "check", "--program", program_path(), "--",
                               "x;touch made;_in", "x;touch made;_out"});
  EXPECT_THAT(outcome.err, HasSubstr("reversi check 'x;touch made;_in' 'x;touch made;_out'\n"));
}

TEST(Check, ExplainsAStatedNumberOfFailuresInAReportThatIsHeldInMemory) {
  const TempDir folder;
  const Checked checked = check_json(
      {"--show", "1000000", "--actual", folder.write("saved", ""), folder.write("in", numbered_boards(1001))});
  EXPECT_THAT(checked["details"], testing::AllOf(HasSubstr("'board 1000'"), Not(HasSubstr("'board 1001'"))));
  EXPECT_THAT(checked.outcome.err, HasSubstr("more than 1000"));
}

TEST(Check, SavesUnderANameInAnyScriptAndNeverOverAFile) {
  const TempDir folder;
  script(folder, "Дз 1", "exit 0");
  const auto save = [&] {
    return run(
        {"env", "-C", folder.path(), program_path(), "check", "--save", "to", "--program", "Дз 1", "--", test_in()});
  };
  for (int time = 0; time < 2; ++time) EXPECT_THAT(save().out, HasSubstr("saved to/Дз-1-failure_in "));
  const std::string expected = read_file(folder.path("to/Дз-1-failure_out"));

  const std::string edited_file = folder.write("to/Дз-1-failure_out", "mine");
  std::filesystem::create_symlink("nowhere", folder.path("to/Дз-1-failure-2_in"));
  EXPECT_THAT(save().out, HasSubstr("saved to/Дз-1-failure-3_in "));
  EXPECT_EQ(read_file(edited_file), "mine");
  EXPECT_EQ(read_file(folder.path("to/Дз-1-failure-3_out")), expected);
  EXPECT_FALSE(std::filesystem::exists(folder.path("to/nowhere")));
}

TEST(Check, FailsAnOutputThatNeverEnds) {
  for (const char* mode : {"--exact", "--moves-only"}) {
    // The right answers come first, so that with --moves-only nothing but the limit fails it.
    const Outcome outcome = run({"sh", "-c", R"(cat "$2" /dev/zero | "$0" check $3 --actual - "$1")", program_path(),
                                 test_in(), test_out(), mode});
    EXPECT_EQ(outcome.exit_code, 1) << mode;
    EXPECT_THAT(outcome.out, HasSubstr("<stdin> goes on beyond 16 MiB")) << mode;
  }
}

TEST(Check, PassesTheProjectsOwnDataInSilence) {
  const Outcome outcome = run_reversi({"check", source_path("test_data")});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
  EXPECT_EQ(outcome.err, "");
}

TEST(Check, NeverExitsZeroOnMalformedInput) {
  const TempDir folder;
  const std::string input = folder.write("in", numbered_boards(1) + "bad\n3 1 X\n WB\n\n");
  const std::string expected = folder.write("out", oracle_output(numbered_boards(1)));
  for (const Arguments& arguments :
       {Arguments{"check", input, expected}, {"check", "--program", program_path(), "--", input}}) {
    const Outcome outcome = run_reversi(arguments);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, testing::StartsWith(input + ":6:5: error: "));
  }
  EXPECT_EQ(check_json({"--program", program_path(), "--", input, expected})["verdict"], "pass");
}

TEST(Check, ExitsTwoWithAReason) {
  const TempDir folder;
  const std::string empty = folder.write("empty", "");
  const std::string missing = folder.path("missing");
  const struct {
    Arguments arguments;
    std::string reason;
  } rows[] = {
      {{}, "nothing to compare"},
      {{test_in()}, "nothing to compare"},
      {{folder.path()}, "nothing to compare"},
      {{empty, empty}, "nothing to compare"},
      {{"--program", program_path(), "--", empty}, "nothing to compare"},
      {{"--moves-only", "--actual", empty, test_in(), empty}, "nothing to compare"},
      {{missing}, "cannot open " + missing},
      {{missing, test_out()}, "cannot open " + missing},
      {{test_in(), missing}, "cannot open " + missing},
      {{test_in(), folder.path()}, "Is a directory"},
      {{"--actual", missing, test_in()}, "cannot open " + missing},
      {{"--program", missing}, "cannot run " + missing},
      {{"--program", program_path(), test_in(), test_out()}, "to use it as INPUT, put -- before it"},
      {{"--program", program_path(), folder.path()}, "put -- before it"},
      {{"--program", empty}, "Permission denied"},
      {{"--program", program_path(), source_path("CMakeLists.txt")}, "Permission denied"},
      {{"--program", source_path("tests/bench/plain.c")}, "--source"},
      {{"--save", empty + "/x", test_in(), test_out()}, "cannot create"},
      {{test_in(), test_out(), test_out()}, "found 3 files"},
      {{"-", "-"}, "only one"},
      {{"--timeout", "0", "--program", program_path()}, "--timeout"},
  };
  for (auto row : rows) {
    row.arguments.insert(row.arguments.begin(), "check");
    const Outcome outcome = run_reversi(row.arguments);
    EXPECT_EQ(outcome.exit_code, 2) << row.reason;
    EXPECT_THAT(outcome.err, HasSubstr(row.reason));
    EXPECT_EQ(outcome.out, "");
  }
}

/// A program with an awkward name that prints awkward bytes, beside a right one.
std::string awkward_report(const std::string& format) {
  const TempDir folder;
  const std::string name = "=1+1;@x,\"<&\x1b\xff\n";
  script(folder, name, R"(printf '\377\033[2J]]><b>"\000\357\277\277\n')");
  script(folder, "right", "exec '" + program_path() + "'");
  return run({"env", "-C", folder.path(), program_path(), "check", "--format", format, "--program", name, "right", "--",
              folder.write("in", numbered_boards(2))})
      .out;
}

TEST(Reports, HoldNoRawBytes) {
  for (const char* format : {"text", "json", "csv", "junit", "gradescope"}) {
    const std::string report = awkward_report(format);
    EXPECT_THAT(report, HasSubstr("right")) << format;
    EXPECT_EQ(report.find_first_of(std::string("\x1b\xff\0", 3)), std::string::npos) << format;
    EXPECT_THAT(report, Not(HasSubstr("\xef\xbf\xbf"))) << format;
  }
}

TEST(Reports, JunitGivesJenkinsAClassForEachStudent) {
  const TempDir folder;
  script(folder, "a.b.c", "exit 0");
  const Outcome outcome = run({"sh", "-c", R"(cd "$0" && exec "$1" check --format junit --program ./a.b.c -- "$2")",
                               folder.path(), program_path(), test_in()});
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr(R"(<testsuite name="./a.b.c")"), HasSubstr(R"(classname="a_b")")));
}

TEST(Reports, AreWellFormed) {
  EXPECT_EQ(parse_json(awkward_report("json")).at("/results/0/program"), "=1+1;@x,\"<&\x1b\xef\xbf\xbd\n");
  EXPECT_EQ(awkward_report("csv"),
            "program,verdict,boards,passed,unchecked,problem\n"
            "\"'=1+1;'@x,\"\"<&\\x1b\\xff\\n\",wrong,2,0,0,there is no best-move line in the program's output\n"
            "right,pass,2,2,0,\n");
  const std::string junit = awkward_report("junit");
  EXPECT_THAT(junit, HasSubstr(R"(<testsuites name="reversi check" tests="2" failures="1">)"));
  EXPECT_THAT(junit, HasSubstr(R"(<testsuite name="=1+1;@x,&quot;&lt;&amp;\x1b\xff\n" tests="1" failures="1")"));
  EXPECT_THAT(junit, HasSubstr("]]&gt;&lt;b&gt;"));
  EXPECT_THAT(awkward_report("text"),
              testing::EndsWith("pass                    2/2  right\n1 of 2 programs passed\n"));
}

TEST(Reports, GradescopeGivesCreditByTheBoardAndFullMarksOnlyForAPass) {
  const auto score = [](const std::string& saved) {
    const Outcome outcome =
        run_reversi({"check", "--format", "gradescope", "--points", "10", "--actual", "-", test_in()}, saved);
    const Fields fields = parse_json(outcome.out);
    EXPECT_EQ(fields.at("/tests/0/max_score"), "10");
    return fields.at("/score") + ' ' + fields.at("/tests/0/status");
  };
  EXPECT_EQ(score(test_data("test_out")), "10 passed");
  EXPECT_EQ(score(edited(test_data("test_out"), {{"(e, 3)", "(f, 4)"}, {"reverse 5", "reverse 6"}})), "5 failed");
  EXPECT_EQ(score(test_data("test_out") + "more"), "7.5 failed");
}

TEST(Generate, WritesValidBoardsOfEveryKindAndSize) {
  for (const char* kind : {"mixed", "games", "random", "aimed"}) {
    for (const auto& [columns, rows] : {std::pair{1U, 1U}, {2U, 1U}, {1U, 9U}, {3U, 3U}, {6U, 4U}, {25U, 25U}}) {
      const std::string size = std::to_string(columns) + 'x' + std::to_string(rows);
      const auto boards = read_boards(run_reversi({"generate", "--count", "60", "--kind", kind, "--size", size}).out);
      ASSERT_EQ(boards.size(), 60U) << kind << ' ' << size;
      for (const TitledOracleBoard& one : boards) {
        EXPECT_EQ(std::pair(one.board.rows[0].size(), one.board.rows.size()),
                  std::pair(std::size_t{columns}, std::size_t{rows}));
      }
    }
  }
}

TEST(Generate, DependsOnTheSeedAlone) {
  const auto boards = [](const char* seed) { return run_reversi({"generate", "--count", "300", "--seed", seed}).out; };
  EXPECT_EQ(boards("7"), boards("7"));
  EXPECT_NE(boards("7"), boards("8"));
  EXPECT_EQ(run_reversi({"--strict"}, boards("7")).out, oracle_output(boards("7")));
}

/// A published seed must keep its boards, with every compiler. The first draw of SplitMix64 from 0 is
/// 0xe220a8397b1dcdaf, which is 3 modulo 4, so the game opens with the last of Black's four moves.
TEST(Generate, PlaysGamesByTheRulesAndTheSeed) {
  const auto boards = read_boards(run_reversi({"generate", "--count", "40", "--seed", "0", "--kind", "games"}).out);
  EXPECT_EQ(boards.at(1).board.rows, oracle::play(boards[0].board, 5, 4).rows);
  for (std::size_t index = 1; index < boards.size(); ++index) {
    const oracle::Board& before = boards[index - 1].board;
    std::set<std::vector<std::string>> reachable;
    for (const oracle::Move& move : oracle::legal_moves(before))
      reachable.insert(oracle::play(before, move.row, move.column).rows);
    if (reachable.empty()) reachable.insert(before.rows);
    EXPECT_TRUE(reachable.contains(boards[index].board.rows)) << index;
  }
}

}  // namespace
}  // namespace reversi::test
