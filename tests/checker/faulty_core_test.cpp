// A sound checker judges a `reversi` with a fault planted in its nine functions.
// tests/core/skeleton/faults.tsv lists the faults.

#include <gmock/gmock.h>

#include "core/contract/contract.h"
#include "helpers/oracle.h"
#include "helpers/paths.h"
#include "helpers/process.h"

namespace reversi::test {
namespace {

TEST(Check, FailsOnTheAssignmentWithAFaultInAnyOfTheNine) {
  const auto run_with = [](const std::string& fault, Arguments arguments) {
    arguments.insert(arguments.begin(), {"env", "PLANTED_FAULT=" + fault, FAULTY_PROGRAM});
    return run(arguments, test_data("test_in"));
  };
  const Arguments check{"check", source_path("test_data/test_in"), source_path("test_data/test_out")};
  ASSERT_EQ(run_with("None", check).exit_code, 0);
  for (const char* fault : {"RefusesEightColumns", "TakesTheLastOfEquals", "NeverPlayable", "ForgetsLeft", "AlwaysZero",
                            "RefusesWhite", "PadsWithZeros", "DropsAName", "DropsADash"}) {
    EXPECT_EQ(run_with(fault, check).exit_code, 1) << fault;
    EXPECT_TRUE(run_with(fault, {}).out != test_data("test_out")) << fault;
    EXPECT_EQ(run_with(fault, {"--engine", "bitboards"}).out, test_data("test_out")) << fault;
  }
  EXPECT_NE(run_with("RefusesWhite", {}).exit_code, 0);

  // No best move of the assignment's captures upwards, so only the contract shows this one.
  const Outcome hidden = run_with("NeverUpwards", check);
  EXPECT_EQ(hidden.exit_code, 1);
  EXPECT_THAT(hidden.out, testing::HasSubstr("postcondition of numReverseDirection violated"));
}

TEST(Check, ReportsABrokenContractFirstAndOnlyNamesTheBoardsThatItCost) {
  const auto report = [](const char* format) {
    return run({"env", "PLANTED_FAULT=TakesTheLastOfEquals", "REVERSI_LOG_VIOLATIONS=0", FAULTY_PROGRAM, "check",
                "--format", format, "-", source_path("test_data/test_out")},
               test_data("test_in"))
        .out;
  };
  const std::string contract = "a contract is broken: [^\n]*postcondition of computeBestMove violated[^\n]*";
  EXPECT_THAT(report("text"), testing::MatchesRegex("<stdin>: " + contract +
                                                    "\n(<stdin>: [^\n]*: missing from the output of reversi\n)+"
                                                    "reversi: crash, [01] of 4 boards passed\n"));
  EXPECT_THAT(report("json"),
              testing::ContainsRegex(R"("problem":")" + contract + R"("details":"<stdin>: a contract)"));
}

TEST(Check, FindsABrokenContractAmidManyWarnings) {
  const oracle::Board padded{{"BW  ", "    "}};
  std::string warned;
  std::string answers;
  for (int board = 0; board < 100; ++board) {
    warned += "T\n4 2 B\nBW \n    \n\n";
    answers += oracle::report("T", padded);
  }
  // The fault hides the capture upwards from a3, which loses the tie anyway. So the output is right.
  const oracle::Board hiding{{"BW ", "W  ", "   "}};
  const TempDir folder;
  const std::string expected = folder.write("out", answers + oracle::report("T", hiding) + answers + oracle::kClosing);
  const auto check = [&](const std::string& fault) {
    return run({"env", "PLANTED_FAULT=" + fault, FAULTY_PROGRAM, "check", "--lenient", "-", expected},
               warned + oracle::input("T", hiding) + warned);
  };
  EXPECT_EQ(check("None").exit_code, 0);
  const Outcome broken = check("NeverUpwards");
  EXPECT_EQ(broken.exit_code, 1);
  EXPECT_THAT(broken.out, testing::HasSubstr(kContractsAbort ? "crash, 100 of 201" : "wrong, 201 of 201"));
  EXPECT_THAT(broken.out, testing::HasSubstr("postcondition of numReverseDirection violated"));
}

TEST(Check, OffersNoSoundBoardAsTheCauseOfACrash) {
  const Outcome outcome = run({"env", "PLANTED_FAULT=AbortsOnEightRows", FAULTY_PROGRAM, "check", "--format", "json",
                               source_path("test_data/test_in"), source_path("test_data/test_out")});
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"("verdict":"crash")"));
  // The first board has four rows, and only a debug build has written its answer when the second aborts.
  EXPECT_THAT(outcome.out,
              testing::HasSubstr(kContractsAbort ? R"("reproducer":"TEST BOARD 2)" : R"("reproducer":null)"));
}

TEST(Check, NamesABoardThatAProgramLacksWithoutADiff) {
  const std::string input = test_data("test_in");
  const Outcome outcome =
      run_reversi({"check", "--program", FAULTY_PROGRAM, "--", "-", source_path("test_data/test_out")},
                  input.substr(0, input.find("TEST BOARD 2")));
  EXPECT_THAT(outcome.out, testing::MatchesRegex("<stdin>: board 2 'TEST BOARD 2': missing from the program's output\n"
                                                 "[^\n]*: wrong, 1 of 4 boards passed\n"));
}

TEST(Check, TakesNoQuotedInputForABrokenContract) {
  const TempDir folder;
  const std::string input = oracle::input("T", {{"BW "}}) + "x.cpp:1: precondition of f violated: y\n";
  const std::string expected = folder.write("out", oracle::report("T", {{"BW "}}) + oracle::kClosing);
  EXPECT_THAT(run_reversi({"check", "-", expected}, input).out, testing::EndsWith("pass, 1 of 1 board passed\n"));
}

TEST(Check, OnlyAReleaseBuildEverLeavesTheNineFunctions) {
  std::string input;
  std::string expected;
  for (int board = 0; board < 1002; ++board) {
    input += oracle::input("T", {{"BW "}});
    expected += oracle::report("T", {{"BW "}});
  }
  const TempDir folder;
  const Arguments faulty{"env", "PLANTED_FAULT=PadsWithZeros", FAULTY_PROGRAM};
  const std::string printed = run(faulty, input).out;
  EXPECT_EQ(printed.find("\n 1|") == std::string::npos, kContractsAbort);

  Arguments check = faulty;
  check.insert(check.end(), {"check", "-", folder.write("out", expected + oracle::kClosing)});
  EXPECT_THAT(run(check, input).out,
              testing::EndsWith(kContractsAbort ? " 0 of 1002 boards passed\n" : " 2 of 1002 boards passed\n"));
}

}  // namespace
}  // namespace reversi::test
