// Every precondition of <reversi/reversi.h>, and the constants that programs have compiled in.

#include "helpers/contracts.h"

#include <cmath>
#include <functional>

#include "capi/handles.h"
#include "helpers/paths.h"
#include "support/io/files.h"

namespace reversi::test {
namespace {

// The ABI description holds no constants, since the types are all int. So they are pinned here.
constexpr bool count_from(int first, std::initializer_list<int> values) {
  for (const int value : values) {
    if (value != first++) return false;
  }
  return true;
}
static_assert(count_from(0, {REVERSI_OK, REVERSI_END_OF_INPUT, REVERSI_MALFORMED, REVERSI_READ_FAILED,
                             REVERSI_OUT_OF_MEMORY, REVERSI_BUFFER_TOO_SMALL, REVERSI_ILLEGAL_MOVE, REVERSI_GAME_OVER,
                             REVERSI_STOPPED, REVERSI_SYSTEM_ERROR, REVERSI_BROKEN_CONTRACT}));
static_assert(count_from(-1, {REVERSI_PASS, REVERSI_EMPTY, REVERSI_BLACK, REVERSI_WHITE}));
static_assert(count_from(0, {REVERSI_PRECONDITION, REVERSI_POSTCONDITION}));
static_assert(count_from(0, {REVERSI_START_1883, REVERSI_START_OTHELLO}));
static_assert(count_from(0, {REVERSI_READ_DEFAULT, REVERSI_READ_STRICT, REVERSI_READ_LENIENT}));
static_assert(count_from(1, {REVERSI_PROBLEM_ENCODING, REVERSI_PROBLEM_LINE_END, REVERSI_PROBLEM_NUL,
                             REVERSI_PROBLEM_LINE_TOO_LONG, REVERSI_PROBLEM_MISSING_TITLE,
                             REVERSI_PROBLEM_TITLE_TOO_LONG, REVERSI_PROBLEM_BAD_SIZE, REVERSI_PROBLEM_BAD_PLAYER,
                             REVERSI_PROBLEM_BAD_CELL, REVERSI_PROBLEM_ROW_LENGTH, REVERSI_PROBLEM_TOO_FEW_ROWS,
                             REVERSI_PROBLEM_TOO_MANY_ROWS, REVERSI_PROBLEM_EMPTY_LINE}));

/// `call` is its own description, and starts with the name of the function that must report.
#define EXPECT_BROKEN(call) expect_broken(#call, [&] { return call; })

void expect_broken(const std::string& text, const std::function<reversi_status()>& call) {
  SCOPED_TRACE(text);
  expect_violation("precondition of " + text.substr(0, text.find('(')) + " violated",
                   [&] { EXPECT_EQ(call(), REVERSI_BROKEN_CONTRACT); });
}

class CContracts : public testing::Test {
 protected:
  reversi_position good = othello_start(4);
  reversi_position bad{};
  reversi_move move{};
  int number = 0;
  std::size_t size = 0;
  char text[8] = "";
};

TEST_F(CContracts, ValidityHasEachOfItsConditions) {
  EXPECT_EQ(reversi_position_is_valid(&good), 1);
  EXPECT_EQ(reversi_position_is_valid(nullptr), 0);
  const struct {
    const char* name;
    void (*change)(reversi_position&);
    int valid;
  } cases[] = {
      {"NoColumns", [](reversi_position& p) { p.columns = 0; }, 0},
      {"TooManyRows", [](reversi_position& p) { p.rows = 26; }, 0},
      {"NoMover", [](reversi_position& p) { p.mover = 257; }, 0},
      {"StrayCell", [](reversi_position& p) { p.cells[3][3] = 3; }, 0},
      {"StrayBeyondTheEdge", [](reversi_position& p) { p.cells[3][4] = 3; }, 1},
      {"OpeningWithAFullCentre", [](reversi_position& p) { p.opening_moves = 1; }, 0},
      {"OpeningOnAnOddBoard", [](reversi_position& p) { p.opening_moves = p.rows = 1; }, 0},
      {"OpeningWithItsCell", [](reversi_position& p) { p.opening_moves = 1, p.cells[1][1] = REVERSI_EMPTY; }, 1},
  };
  for (const auto& row : cases) {
    reversi_position position = good;
    row.change(position);
    EXPECT_EQ(reversi_position_is_valid(&position), row.valid) << row.name;
  }
}

TEST_F(CContracts, OfPositions) {
  EXPECT_BROKEN(reversi_start_position(2, 8, 8, &good));
  EXPECT_BROKEN(reversi_start_position(REVERSI_START_1883, 8, 7, &good));
  EXPECT_BROKEN(reversi_start_position(REVERSI_START_1883, 8, 8, nullptr));
  EXPECT_BROKEN(reversi_legal_moves(&bad, &move, 1, &size));
  EXPECT_BROKEN(reversi_legal_moves(&good, nullptr, 1, &size));
  EXPECT_BROKEN(reversi_legal_moves(&good, &move, 1, nullptr));
  EXPECT_BROKEN(reversi_play(nullptr, move));
  EXPECT_BROKEN(reversi_is_over(&bad, &number));
  EXPECT_BROKEN(reversi_is_over(&good, nullptr));
  EXPECT_BROKEN(reversi_count_discs(&bad, &number, &number));
  EXPECT_BROKEN(reversi_count_discs(&good, &number, nullptr));
  EXPECT_BROKEN(reversi_most_captures(&bad, &move, &number));
  EXPECT_BROKEN(reversi_most_captures(&good, nullptr, &number));
  EXPECT_EQ(good, othello_start(4));
}

TEST_F(CContracts, OfReaders) {
  reversi_reader* reader = nullptr;
  EXPECT_BROKEN(reversi_reader_from_file(nullptr, "in", REVERSI_READ_DEFAULT, &reader));
  EXPECT_BROKEN(reversi_reader_from_file(stdin, nullptr, REVERSI_READ_DEFAULT, &reader));
  EXPECT_BROKEN(reversi_reader_from_file(stdin, "in", 3, &reader));
  EXPECT_BROKEN(reversi_reader_from_buffer(nullptr, 1, "in", REVERSI_READ_DEFAULT, &reader));
  EXPECT_BROKEN(reversi_reader_from_buffer("", 0, "in", REVERSI_READ_DEFAULT, nullptr));
  EXPECT_BROKEN(reversi_reader_from_buffer("", 0, "in", -1, &reader));
  EXPECT_BROKEN(reversi_reader_next(nullptr, &good));
  EXPECT_BROKEN(reversi_reader_next(new_reader("").get(), nullptr));
  expect_violation("of reversi_reader_title", [] { EXPECT_STREQ(reversi_reader_title(nullptr), ""); });
  expect_violation("of reversi_reader_diagnostic", [] { EXPECT_EQ(reversi_reader_diagnostic(nullptr), nullptr); });
  reversi_reader_destroy(reader);
}

TEST_F(CContracts, OfSearches) {
  const auto search = new_search();
  reversi_solution solution{};
  EXPECT_BROKEN(reversi_search_create(nullptr));
  EXPECT_BROKEN(reversi_search_set_threads(nullptr, 1));
  EXPECT_BROKEN(reversi_search_set_threads(search.get(), 0));
  EXPECT_BROKEN(reversi_search_set_table_bytes(nullptr, 1 << 20));
  EXPECT_BROKEN(reversi_search_set_table_bytes(search.get(), 64));
  EXPECT_BROKEN(reversi_search_set_time_limit(nullptr, 1));
  EXPECT_BROKEN(reversi_search_set_time_limit(search.get(), NAN));
  EXPECT_BROKEN(reversi_search_set_cancelled(nullptr, 1));
  EXPECT_BROKEN(reversi_lookahead_move(&bad, 1, nullptr, &move));
  EXPECT_BROKEN(reversi_lookahead_move(&good, 0, nullptr, &move));
  EXPECT_BROKEN(reversi_lookahead_move(&good, 1, nullptr, nullptr));
  EXPECT_BROKEN(reversi_solve(&bad, nullptr, &solution));
  EXPECT_BROKEN(reversi_solve(&good, nullptr, nullptr));
  reversi_analysis analysis{};
  EXPECT_BROKEN(reversi_analyze(&bad, 1, nullptr, &analysis));
  EXPECT_BROKEN(reversi_analyze(&good, 0, nullptr, &analysis));
  EXPECT_BROKEN(reversi_analyze(&good, REVERSI_MAX_DEPTH + 1, nullptr, &analysis));
  EXPECT_BROKEN(reversi_analyze(&good, 1, nullptr, nullptr));
}

TEST_F(CContracts, OfGames) {
  const auto game = new_game(1);
  reversi_game* other = nullptr;
  EXPECT_BROKEN(reversi_game_create(-1, 8, 8, 1, &other));
  EXPECT_BROKEN(reversi_game_create(REVERSI_START_1883, 26, 8, 1, &other));
  EXPECT_BROKEN(reversi_game_create(REVERSI_START_1883, 8, 8, 1, nullptr));
  EXPECT_BROKEN(reversi_game_play(nullptr, move));
  EXPECT_BROKEN(reversi_game_play_turn(nullptr, 1, nullptr));
  EXPECT_BROKEN(reversi_game_play_turn(game.get(), 13, nullptr));
  EXPECT_BROKEN(reversi_game_turns(game.get(), nullptr));
  EXPECT_BROKEN(reversi_game_position(nullptr, 0, &good));
  EXPECT_BROKEN(reversi_game_position(game.get(), 1, &good));
  EXPECT_BROKEN(reversi_game_move(nullptr, 1, &move));
  EXPECT_BROKEN(reversi_game_move(game.get(), 0, &move));
  EXPECT_BROKEN(reversi_game_rewind(nullptr, 0));
  EXPECT_BROKEN(reversi_game_rewind(game.get(), -1));
  reversi_game_destroy(other);
}

TEST_F(CContracts, OfPrinting) {
  EXPECT_BROKEN(reversi_print_report(&bad, "", text, sizeof text, &size));
  EXPECT_BROKEN(reversi_print_report(&good, nullptr, text, sizeof text, &size));
  EXPECT_BROKEN(reversi_print_report(&good, "", nullptr, 1, &size));
  EXPECT_BROKEN(reversi_print_input(&bad, "", text, sizeof text, &size));
  EXPECT_BROKEN(reversi_print_input(&good, nullptr, text, sizeof text, &size));
  EXPECT_BROKEN(reversi_print_input(&good, "", nullptr, 1, &size));
  EXPECT_BROKEN(reversi_print_move({-1, 0}, text, sizeof text, &size));
  EXPECT_BROKEN(reversi_print_move(move, nullptr, 1, &size));
  expect_violation("of reversi_log_violation", [] { reversi_log_violation(nullptr, nullptr); });
}

TEST_F(CContracts, TheReadyHandlerLogsInBothBuilds) {
  const TempDir folder;
  const auto break_one = [&] {
    std::FILE* log = std::fopen(folder.path("log").c_str(), "w");
    reversi_set_violation_handler(reversi_log_violation, log);
    reversi_is_over(&good, nullptr);
    reversi_set_violation_handler(nullptr, nullptr);
    reversi_is_over(&good, nullptr);
    std::fclose(log);
  };
  if constexpr (kContractsAbort) {
    EXPECT_DEATH(break_one(), "precondition");
  } else {
    break_one();
  }
  EXPECT_THAT(read_file(folder.path("log")),
              testing::MatchesRegex(
                  "src/capi/position.cpp:[0-9]+: precondition of reversi_is_over violated: over != nullptr\n"));
}

}  // namespace
}  // namespace reversi::test
