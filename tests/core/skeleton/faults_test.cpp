// The nine functions with a fault planted in them, one at a time. faults.tsv lists the faults.

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>

#include "core/contract/contract.h"
#include "core/skeleton/fixture.h"
#include "helpers/samples.h"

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
  std::ifstream table(source_path("tests/core/skeleton/faults.tsv"));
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
  Rng rng(5);
  for (int round = 0; round < 20; ++round) {
    board = to_game_board(random_board(rng, {7, 7}));
    for (const Square square : Board({7, 7}).empty_squares()) {
      canPlayAt(&board, square.row, square.column);
      if (board.state[square.row][square.column] == board.player) numAllReverse(&board, square.row, square.column);
    }
  }
  // The last board has one cell worth trying, which captures nothing.
  std::string boards;
  for (int round = 0; round < 20; ++round) boards += oracle::input("T", random_board(rng, {7, 7}));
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

}  // namespace
}  // namespace reversi::test
