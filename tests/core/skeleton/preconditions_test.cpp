// Every precondition of the nine functions: a death test in a debug build, a fallback test in a release build.

#include <functional>

#include "core/skeleton/fixture.h"
#include "helpers/contracts.h"

namespace reversi::test {
namespace {

/// Valid arguments on which every function gives something other than its fallback.
struct Call {
  GameBoard storage = to_game_board({{"BWB ", "  W "}});
  GameBoard* board = &storage;
  int row = 0;
  int col = 0;
  int down = 0;
  int right = 1;
  int columns = 4;
};

struct Function {
  std::string name;
  std::function<int(Call&)> call;  ///< Yields the result, or the number of bytes printed.
};

struct Breach {
  std::string name;
  std::string condition;
  std::function<void(Call&)> apply;
};

int bytes_printed(const std::function<void()>& call) { return static_cast<int>(printed_by(call).size()); }

const Function kCheckstate{"checkstate", [](Call& c) { return checkstate(c.board); }};
const Function kCanPlayAt{"canPlayAt", [](Call& c) { return canPlayAt(c.board, c.row, c.col == 0 ? 3 : c.col); }};
const Function kNumAllReverse{"numAllReverse", [](Call& c) { return numAllReverse(c.board, c.row, c.col); }};
const Function kNumReverseDirection{
    "numReverseDirection", [](Call& c) { return numReverseDirection(c.board, c.row, c.col, c.down, c.right); }};
const Function kReadGameBoard{"readGameBoard", [](Call& c) {
                                feed_stdin("T\n1 1 B\nB\n\n");
                                return readGameBoard(c.board);
                              }};
const Function kPrintBoard{"printBoard", [](Call& c) { return bytes_printed([&] { printBoard(c.board); }); }};
const Function kPrintColumnName{"printBoardColumnName",
                                [](Call& c) { return bytes_printed([&] { printBoardColumnName(c.columns); }); }};
const Function kPrintSeparator{"printBoardRowSeparator",
                               [](Call& c) { return bytes_printed([&] { printBoardRowSeparator(c.columns); }); }};

using Case = std::pair<Function, Breach>;

std::vector<Case> all_cases() {
  std::vector<Case> cases;
  const auto add = [&](const std::vector<Function>& functions, const std::vector<Breach>& breaches) {
    for (const Function& function : functions) {
      for (const Breach& breach : breaches) cases.emplace_back(function, breach);
    }
  };
  add({kCheckstate, kCanPlayAt, kNumAllReverse, kNumReverseDirection, kReadGameBoard, kPrintBoard},
      {{"NullBoard", "board != nullptr", [](Call& c) { c.board = nullptr; }}});
  const std::string valid = "the board is valid, with board->nColumns = ";
  add({kCanPlayAt, kNumAllReverse, kNumReverseDirection, kPrintBoard},
      {{"NoColumns", valid + "0, board->nRows = 2, board->player = 1", [](Call& c) { c.storage.nColumns = 0; }},
       {"TooManyColumns", valid + "26", [](Call& c) { c.storage.nColumns = 26; }},
       {"NoRows", valid + "4, board->nRows = 0", [](Call& c) { c.storage.nRows = 0; }},
       {"TooManyRows", valid + "4, board->nRows = 26", [](Call& c) { c.storage.nRows = 26; }},
       {"NoPlayer", valid + "4, board->nRows = 2, board->player = 0", [](Call& c) { c.storage.player = NONE; }}});
  const std::string row = "0 <= row && row < board->nRows, with row = ";
  const std::string col = "0 <= col && col < board->nColumns, with col = ";
  add({kCanPlayAt, kNumAllReverse, kNumReverseDirection},
      {{"RowAbove", row + "-1, board->nRows = 2", [](Call& c) { c.row = -1; }},
       {"RowBelow", row + "2, board->nRows = 2", [](Call& c) { c.row = 2; }},
       {"ColumnLeft", col + "-2147483648, board->nColumns = 4", [](Call& c) { c.col = INT_MIN; }},
       {"ColumnRight", col + "4, board->nColumns = 4", [](Call& c) { c.col = 4; }}});
  add({kNumAllReverse, kNumReverseDirection},
      {{"EmptyCell", "board->state[row][col] == board->player", [](Call& c) { c.storage.state[0][0] = NONE; }},
       {"OpponentsCell", "board->state[row][col] == board->player", [](Call& c) { c.storage.state[0][0] = WHITE; }}});
  add({kNumReverseDirection}, {{"LongStepUp", "-1 <= dirRow && dirRow <= 1", [](Call& c) { c.down = -2; }},
                               {"LongStepDown", "-1 <= dirRow && dirRow <= 1", [](Call& c) { c.down = INT_MAX; }},
                               {"LongStepLeft", "-1 <= dirCol && dirCol <= 1", [](Call& c) { c.right = -2; }},
                               {"LongStepRight", "-1 <= dirCol && dirCol <= 1", [](Call& c) { c.right = 2; }}});
  add({kPrintColumnName, kPrintSeparator},
      {{"NoColumns", "0 < nColumns && nColumns < MAX_BOARD_COLUMNS", [](Call& c) { c.columns = 0; }},
       {"TooManyColumns", "0 < nColumns && nColumns < MAX_BOARD_COLUMNS", [](Call& c) { c.columns = 26; }}});
  return cases;
}

class Precondition : public testing::TestWithParam<Case> {};

TEST_P(Precondition, AbortsOrFallsBack) {
  const Function& function = GetParam().first;
  const Breach& breach = GetParam().second;
  Call kept;
  ASSERT_NE(function.call(kept), 0);
  Call broken;
  breach.apply(broken);
  expect_violation("precondition of " + function.name + " violated: " + breach.condition,
                   [&] { EXPECT_EQ(function.call(broken), 0); });
}

INSTANTIATE_TEST_SUITE_P(Skeleton, Precondition, testing::ValuesIn(all_cases()),
                         [](const auto& row) { return row.param.first.name + "_" + row.param.second.name; });

}  // namespace
}  // namespace reversi::test
