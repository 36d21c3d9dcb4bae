// The nine functions with a fault planted in them, one at a time. faults.tsv lists the faults.

#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>
#include <set>
#include <sstream>

#include "core/contract/contract.h"
#include "core/skeleton/fixture.h"
#include "helpers/process.h"
#include "helpers/samples.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

struct Fault {
  std::string name;
  std::string function;

  /// Only a debug build works these results out a second time.
  [[nodiscard]] bool needs_an_audit() const {
    return function == "numAllReverse" || name == "SkipsTheTopRow" || name == "LeavesItsDiscs";
  }
};

/// Each subject is a function, or the name of one fault.
std::vector<Fault> faults_in(const std::set<std::string>& subjects) {
  std::vector<Fault> faults;
  std::istringstream table(read_file(source_path("tests/core/skeleton/faults.tsv")));
  for (std::string line; std::getline(table, line);) {
    Fault fault;
    std::istringstream(line) >> fault.name >> fault.function;
    if (subjects.contains(fault.function) || subjects.contains(fault.name)) faults.push_back(fault);
  }
  return faults;
}

/// Keeps every precondition and looks at no result, so only a postcondition can notice a fault.
void call_the_functions() {
  GameBoard board{};
  for (int index = 0; index < 28 * 28 * 4; ++index) {
    board.nColumns = index % 28;
    board.nRows = index / 28 % 28;
    board.player = index / 28 / 28;
    checkstate(&board);
  }
  Dice dice(5);
  for (int round = 0; round < 20; ++round) {
    board = to_game_board(random_board(dice, {7, 7}));
    for (const Square square : Board({7, 7}).empty_squares()) {
      canPlayAt(&board, square.row, square.column);
      if (board.state[square.row][square.column] == board.player) numAllReverse(&board, square.row, square.column);
    }
  }
  // The last board has one cell worth trying, which captures nothing.
  std::string boards;
  for (int round = 0; round < 20; ++round) boards += oracle::input("T", random_board(dice, {7, 7}));
  feed_stdin(boards + oracle::input("T", {{"W "}}));
  printed_by([] {
    while (computeBestMove()) continue;
  });
}

std::set<std::string> violations() {
  std::set<std::string> reports;
  const auto record = [](const Violation* violation, void* context) {
    const std::string kind = violation->kind == REVERSI_POSTCONDITION ? "postcondition of " : "precondition of ";
    static_cast<std::set<std::string>*>(context)->insert(kind + violation->function);
  };
  set_violation_handler({record, &reports});
  call_the_functions();
  set_violation_handler({});
  return reports;
}

TEST(NoFault, BreaksNoContract) { EXPECT_THAT(violations(), testing::IsEmpty()); }

class PlantedFault : public testing::TestWithParam<Fault> {
 protected:
  void SetUp() override { setenv("PLANTED_FAULT", GetParam().name.c_str(), 1); }
  void TearDown() override { unsetenv("PLANTED_FAULT"); }
};

TEST_P(PlantedFault, IsStoppedByAPostconditionAlone) {
  const std::string report = "postcondition of " + GetParam().function;
  if (kContractsAbort) {
    EXPECT_DEATH(call_the_functions(), report + " violated");
  } else if (GetParam().needs_an_audit()) {
    GTEST_SKIP() << "only a debug build counts again";
  } else {
    EXPECT_THAT(violations(), testing::ElementsAre(report));
  }
}

INSTANTIATE_TEST_SUITE_P(Skeleton, PlantedFault,
                         testing::ValuesIn(faults_in({"checkstate", "canPlayAt", "numAllReverse", "numReverseDirection",
                                                      "computeBestMove", "StoresNothing"})),
                         [](const auto& row) { return row.param.name; });

TEST(Check, FailsOnTheAssignmentWithAFaultInAnyOfTheNine) {
  const auto run_with = [](const std::string& fault, Arguments arguments) {
    arguments.insert(arguments.begin(), {"env", "PLANTED_FAULT=" + fault, FAULTY_PROGRAM});
    return run(arguments, test_data("test_in"));
  };
  const Arguments check{"check", source_path("test_data/test_in"), source_path("test_data/test_out")};
  ASSERT_EQ(run_with("None", check).exit_code, 0);
  for (const char* fault : {"RefusesEightColumns", "TakesTheLastOfEquals", "NeverPlayable", "ForgetsLeft", "AlwaysZero",
                            "RefusesWhite", "PadsWithZeros", "DropsAName", "DropsADash"}) {
    const int exit_code = run_with(fault, check).exit_code;
    EXPECT_TRUE(exit_code == 1 || (kContractsAbort && exit_code == 128 + SIGABRT)) << fault << ": " << exit_code;
    EXPECT_TRUE(run_with(fault, {}).out != test_data("test_out")) << fault;
    EXPECT_EQ(run_with(fault, {"--engine", "bitboards"}).out, test_data("test_out")) << fault;
  }
  EXPECT_NE(run_with("RefusesWhite", {}).exit_code, 0);

  // No best move of the assignment's captures upwards, so only the contract shows this one.
  const Outcome hidden = run_with("NeverUpwards", check);
  EXPECT_NE(hidden.exit_code, 0);
  EXPECT_THAT(hidden.out + hidden.err, testing::HasSubstr(" of numReverseDirection "));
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
