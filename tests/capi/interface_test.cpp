#include <gmock/gmock.h>

#include <set>

#include "capi/handles.h"
#include "helpers/c_compiler.h"
#include "helpers/input_cases.h"
#include "helpers/process.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

using testing::HasSubstr;

TEST(CInterface, TheExampleAnswersAsTheProgramDoes) {
  for (const Linkage linkage : {Linkage::kStatic, Linkage::kShared}) {
    const TempDir folder;
    const std::string advisor = build_c_program(source_path("docs/examples/advisor.c"), linkage, folder, true);
    EXPECT_EQ(run({advisor}, test_data("test_in")).out, test_data("test_out"));
    EXPECT_EQ(run({advisor}, "T\n3 1 B\nBW \n\n").err, "T: best play starts c1 and ends +3\n");
    const Outcome refused = run({advisor}, "T\n3 1 B\nBQ \n\n");
    EXPECT_THAT(refused.err, testing::StartsWith("<stdin>:3:2: error: "));
    EXPECT_EQ(refused.exit_code, 1);
  }
}

TEST(CInterface, DescribesItself) {
  EXPECT_EQ(reversi_version(), std::to_string(REVERSI_VERSION_MAJOR) + '.' + std::to_string(REVERSI_VERSION_MINOR) +
                                   '.' + std::to_string(REVERSI_VERSION_PATCH));
  EXPECT_EQ(reversi_contracts_abort(), kContractsAbort);
  std::set<std::string> texts;
  for (int status = -1; status <= REVERSI_BROKEN_CONTRACT; ++status) texts.insert(reversi_status_text(status));
  EXPECT_EQ(texts.size(), 12);
}

TEST(CInterface, ReadsEveryCaseInItsMode) {
  const std::pair<reversi_strictness, Strictness> modes[] = {{REVERSI_READ_STRICT, Strictness::kStrict},
                                                             {REVERSI_READ_DEFAULT, Strictness::kDefault},
                                                             {REVERSI_READ_LENIENT, Strictness::kLenient}};
  for (const ReadableCase& readable : readable_cases()) {
    for (const auto& [c_mode, mode] : modes) {
      const std::string input = readable.input();
      const auto reader = new_reader(input, c_mode);
      std::string output;
      reversi_position position;
      reversi_status status = REVERSI_OK;
      while ((status = reversi_reader_next(reader.get(), &position)) == REVERSI_OK) {
        char report[REVERSI_MAX_TEXT];
        ASSERT_EQ(reversi_print_report(&position, reversi_reader_title(reader.get()), report, sizeof report, nullptr),
                  REVERSI_OK);
        output += report;
      }
      EXPECT_EQ(status, mode >= readable.strictest ? REVERSI_END_OF_INPUT : REVERSI_MALFORMED) << readable.name;
      EXPECT_EQ(output + oracle::kClosing == readable.output(), mode >= readable.strictest) << readable.name;
    }
  }
}

TEST(CInterface, AdvisesItsOwnNameForTheLenientMode) {
  const auto reader = new_reader("T\n1 1 B\nb\n\n", REVERSI_READ_DEFAULT);
  reversi_position position{};
  ASSERT_EQ(reversi_reader_next(reader.get(), &position), REVERSI_MALFORMED);
  EXPECT_THAT(reversi_reader_diagnostic(reader.get())->message, testing::EndsWith("(REVERSI_READ_LENIENT reads it)"));
}

TEST(CInterface, HandsBackDiagnosticsAndGoesOn) {
  const auto reader = new_reader("Bad\n2 1 B\nBQ\n\nGood\n1 1 W\nB\n\nDoubtful\n2 2 B\nB \n\n", REVERSI_READ_LENIENT);
  reversi_position position{};
  ASSERT_EQ(reversi_reader_next(reader.get(), &position), REVERSI_MALFORMED);
  EXPECT_THAT(*reversi_reader_diagnostic(reader.get()),
              testing::FieldsAre(3, 2, REVERSI_PROBLEM_BAD_CELL, 0, testing::StartsWith("found 'Q'"),
                                 testing::StartsWith("in:3:2: error: found 'Q'")));
  EXPECT_STREQ(reversi_reader_title(reader.get()), "");
  EXPECT_EQ(position, reversi_position{});

  ASSERT_EQ(reversi_reader_next(reader.get(), &position), REVERSI_OK);
  EXPECT_EQ(position, to_c_position({{"B"}, 'W'}));
  EXPECT_EQ(reversi_reader_diagnostic(reader.get()), nullptr);

  ASSERT_EQ(reversi_reader_next(reader.get(), &position), REVERSI_OK);
  EXPECT_EQ(reversi_reader_diagnostic(reader.get())->is_warning, 1);
  EXPECT_THAT(reversi_reader_diagnostic(reader.get())->text, testing::StartsWith("in:12:1: warning: "));
  EXPECT_EQ(reversi_reader_next(reader.get(), &position), REVERSI_END_OF_INPUT);
  EXPECT_EQ(reversi_reader_next(new_reader({}).get(), &position), REVERSI_END_OF_INPUT);
}

TEST(CInterface, TellsAFailedFileFromItsEndAndLeavesTheRestUnread) {
  const TempDir folder;
  for (const auto& [path, expected] :
       {std::pair{folder.write("in", "T\n1 1 B\nB\n\nmine"), REVERSI_OK}, {folder.path(), REVERSI_READ_FAILED}}) {
    std::FILE* file = std::fopen(path.c_str(), "r");
    reversi_reader* reader = nullptr;
    ASSERT_EQ(reversi_reader_from_file(file, "in", REVERSI_READ_DEFAULT, &reader), REVERSI_OK);
    reversi_position position;
    EXPECT_EQ(reversi_reader_next(reader, &position), expected);
    EXPECT_EQ(std::fgetc(file), expected == REVERSI_OK ? 'm' : EOF);
    reversi_reader_destroy(reader);
    std::fclose(file);
  }
}

TEST(CInterface, TheRulesAgreeWithTheOracle) {
  Rng rng(13);
  for (int round = 0; round < 200; ++round) {
    const oracle::Board board = random_board(rng, {rng.between(1, 25), rng.between(1, round % 2 == 0 ? 25 : 2)});
    reversi_position position = to_c_position(board);
    std::vector<reversi_move> expected;
    for (const oracle::Move move : oracle::legal_moves(board)) expected.push_back({move.row, move.column});

    std::size_t count = 0;
    ASSERT_EQ(reversi_legal_moves(&position, nullptr, 0, &count),
              expected.empty() ? REVERSI_OK : REVERSI_BUFFER_TOO_SMALL);
    std::vector<reversi_move> moves(count);
    ASSERT_EQ(reversi_legal_moves(&position, moves.data(), count, &count), REVERSI_OK);
    ASSERT_EQ(moves, expected);

    int black = 0;
    int white = 0;
    int over = 0;
    ASSERT_EQ(reversi_count_discs(&position, &black, &white) | reversi_is_over(&position, &over), REVERSI_OK);
    ASSERT_EQ(std::pair(black, white), std::pair(oracle::count(board, 'B'), oracle::count(board, 'W')));
    ASSERT_EQ(over, expected.empty() && oracle::legal_moves(oracle::pass(board)).empty());

    const oracle::Move best = oracle::best_move(board);
    reversi_move move{};
    int flips = 0;
    ASSERT_EQ(reversi_most_captures(&position, &move, &flips), REVERSI_OK);
    ASSERT_THAT(move, testing::FieldsAre(best.row, best.column));
    ASSERT_EQ(flips, best.flips);
    ASSERT_EQ(reversi_play(&position, move), over ? REVERSI_GAME_OVER : REVERSI_OK);
    const oracle::Board next = flips > 0 ? oracle::play(board, best.row, best.column) : oracle::pass(board);
    ASSERT_EQ(position, to_c_position(over ? board : next));
  }
}

TEST(CInterface, AnIllegalMoveIsAStatusAndChangesNothing) {
  const auto game = new_game(1, 8, REVERSI_START_OTHELLO);
  reversi_position position = othello_start(8);
  for (const reversi_move move : {kPassMove, {0, 0}, {3, 3}, {-1, 2}, {8, 8}, {INT32_MAX, INT32_MIN}}) {
    EXPECT_EQ(reversi_play(&position, move), REVERSI_ILLEGAL_MOVE);
    EXPECT_EQ(reversi_game_play(game.get(), move), REVERSI_ILLEGAL_MOVE);
  }
  EXPECT_EQ(position, othello_start(8));
  EXPECT_EQ(reversi_game_play(game.get(), {4, 5}), REVERSI_OK);
  EXPECT_EQ(turns_of(game.get()), 1);
}

TEST(CInterface, The1883OpeningCapturesNothing) {
  reversi_position position;
  ASSERT_EQ(reversi_start_position(REVERSI_START_1883, 4, 4, &position), REVERSI_OK);
  for (int turn = 0; turn < 4; ++turn) {
    reversi_move move{};
    int flips = -1;
    ASSERT_EQ(reversi_most_captures(&position, &move, &flips) | flips, 0);
    ASSERT_EQ(reversi_play(&position, move), REVERSI_OK);
  }
  EXPECT_EQ(position, to_c_position({{"    ", " BW ", " BW ", "    "}}));
}

TEST(CInterface, AReportNamesALegalMoveInThe1883Opening) {
  reversi_position position;
  ASSERT_EQ(reversi_start_position(REVERSI_START_1883, 4, 4, &position), REVERSI_OK);
  for (const reversi_move move : {reversi_move{1, 1}, {1, 2}}) ASSERT_EQ(reversi_play(&position, move), REVERSI_OK);
  char report[REVERSI_MAX_TEXT];
  ASSERT_EQ(reversi_print_report(&position, "T", report, sizeof report, nullptr), REVERSI_OK);
  EXPECT_THAT(report, HasSubstr("BLACK is (b, 3), which will reverse 0 "));
}

TEST(CInterface, ResumesAReadThatASignalInterrupts) {
  std::string_view rest = "T\n3 1 B\nB!W \n\n";
  const auto read = [](void* cookie, char* into, size_t) -> ssize_t {
    auto& text = *static_cast<std::string_view*>(cookie);
    if (text.empty()) return 0;
    *into = text[0];
    text.remove_prefix(1);
    if (*into != '!') return 1;
    errno = EINTR;
    return -1;
  };
  std::FILE* file = fopencookie(&rest, "r", {read, nullptr, nullptr, nullptr});
  reversi_reader* reader = nullptr;
  ASSERT_EQ(reversi_reader_from_file(file, "in", REVERSI_READ_STRICT, &reader), REVERSI_OK);
  reversi_position position{};
  EXPECT_EQ(reversi_reader_next(reader, &position), REVERSI_OK);
  EXPECT_EQ(position.cells[0][1], REVERSI_WHITE);
  reversi_reader_destroy(reader);
  std::fclose(file);
}

TEST(CInterface, LookaheadSeesTheReplyAndPasses) {
  // On the last two boards b1 takes two discs and then loses four to f1; i1 takes one and keeps it.
  const struct {
    const char* name;
    reversi_position position;
    int lookahead;
    reversi_status status;
    reversi_move move;
  } cases[] = {
      {"Pass", to_c_position({{"WB "}}), 3, REVERSI_OK, kPassMove},
      {"Over", to_c_position({{"B W"}}), 3, REVERSI_GAME_OVER, {9, 9}},
      {"GreedyWalksIn", to_c_position({{"W WWB BW "}}), 1, REVERSI_OK, {0, 1}},
      {"SeesTheReply", to_c_position({{"W WWB BW "}}), 2, REVERSI_OK, {0, 8}},
  };
  for (const auto& row : cases) {
    reversi_move move{9, 9};
    EXPECT_EQ(reversi_lookahead_move(&row.position, row.lookahead, nullptr, &move), row.status) << row.name;
    EXPECT_EQ(move, row.move) << row.name;
  }
}

TEST(CInterface, SolvesOrSaysWhatItProved) {
  const auto search = new_search();
  ASSERT_EQ(reversi_search_set_threads(search.get(), 2) | reversi_search_set_table_bytes(search.get(), 1 << 20),
            REVERSI_OK);
  const reversi_position small = othello_start(4);
  reversi_solution solution{};
  ASSERT_EQ(reversi_solve(&small, search.get(), &solution), REVERSI_OK);
  EXPECT_THAT(solution, testing::FieldsAre(-10, -10, 1, testing::_, testing::Gt(0)));

  const reversi_position finished = to_c_position({{"B  "}});
  ASSERT_EQ(reversi_solve(&finished, nullptr, &solution), REVERSI_OK);
  EXPECT_THAT(solution, testing::FieldsAre(3, 3, 0, kPassMove, testing::_));

  const reversi_position hopeless = othello_start(8);
  ASSERT_EQ(reversi_search_set_time_limit(search.get(), 0.01), REVERSI_OK);
  ASSERT_EQ(reversi_solve(&hopeless, search.get(), &solution), REVERSI_STOPPED);
  EXPECT_LT(solution.lower, solution.upper);
}

TEST(CInterface, AnalyzesToADepthOrToTheEnd) {
  reversi_position position = othello_start(8);
  reversi_analysis analysis{};
  ASSERT_EQ(reversi_analyze(&position, 5, nullptr, &analysis), REVERSI_OK);
  EXPECT_THAT(analysis, testing::FieldsAre(analysis.line[0], testing::_, 0, 5, 5, testing::_, testing::Gt(0)));

  position = othello_start(4);
  ASSERT_EQ(reversi_analyze(&position, 12, nullptr, &analysis), REVERSI_OK);
  EXPECT_THAT(analysis, testing::FieldsAre(analysis.line[0], -10, 1, 12, testing::_, testing::_, testing::_));
  for (int turn = 0; turn < analysis.line_length; ++turn) {
    ASSERT_EQ(reversi_play(&position, analysis.line[turn]), REVERSI_OK);
  }
  EXPECT_EQ(reversi_analyze(&position, 1, nullptr, &analysis), REVERSI_GAME_OVER);
  EXPECT_EQ(analysis.depth, 12);

  position = to_c_position({{"BW   "}, 'W'});
  ASSERT_EQ(reversi_analyze(&position, 1, nullptr, &analysis), REVERSI_OK);
  EXPECT_THAT(analysis, testing::FieldsAre(kPassMove, -5, 1, 3, 2, testing::_, testing::_));
}

TEST(CInterface, AnAnalysisThatRunsOutOfTimeHasAMove) {
  const auto search = new_search();
  ASSERT_EQ(reversi_search_set_time_limit(search.get(), 0.01), REVERSI_OK);
  reversi_position position = othello_start(8);
  reversi_analysis analysis{};
  ASSERT_EQ(reversi_analyze(&position, REVERSI_MAX_DEPTH, search.get(), &analysis), REVERSI_OK);
  EXPECT_EQ(analysis.exact, 0);
  EXPECT_EQ(reversi_play(&position, analysis.move), REVERSI_OK);
}

TEST(CInterface, AGameRewindsWithItsRandomState) {
  for (const int lookahead : {0, 2}) {
    const auto game = new_game(42);
    const std::string moves = play_out(game.get(), lookahead);

    reversi_position position;
    int black = 0;
    int white = 0;
    ASSERT_EQ(reversi_game_rewind(game.get(), 7) | reversi_game_position(game.get(), 5, &position), REVERSI_OK);
    ASSERT_EQ(reversi_count_discs(&position, &black, &white), REVERSI_OK);
    EXPECT_EQ(black + white, 5);
    EXPECT_EQ(turns_of(game.get()), 7);
    EXPECT_EQ(play_out(game.get(), lookahead), moves);
  }
}

TEST(CInterface, PrintsWholeOrNotAtAll) {
  const oracle::Board board{std::vector(25, std::string(25, 'B'))};
  const reversi_position position = to_c_position(board);
  const std::string title(REVERSI_MAX_TITLE, 't');
  for (const auto& [print, expected] : {std::pair{&reversi_print_report, oracle::report(title, board)},
                                        {&reversi_print_input, oracle::input(title, board)}}) {
    std::string buffer(REVERSI_MAX_TEXT, '#');
    std::size_t length = 0;
    EXPECT_EQ(print(&position, title.c_str(), nullptr, 0, &length), REVERSI_BUFFER_TOO_SMALL);
    ASSERT_EQ(length, expected.size());
    ASSERT_LT(length, REVERSI_MAX_TEXT);
    EXPECT_EQ(print(&position, title.c_str(), buffer.data(), length, nullptr), REVERSI_BUFFER_TOO_SMALL);
    for (const std::string& bad :
         {title + "t", std::string("a\nb"), std::string("a\r"), std::string("\xef\xbb\xbf"), std::string("\xff\xfe")}) {
      EXPECT_EQ(print(&position, bad.c_str(), buffer.data(), buffer.size(), nullptr), REVERSI_MALFORMED);
    }
    EXPECT_EQ(buffer, std::string(REVERSI_MAX_TEXT, '#'));
    EXPECT_EQ(print(&position, title.c_str(), buffer.data(), length + 1, nullptr), REVERSI_OK);
    EXPECT_STREQ(buffer.c_str(), expected.c_str());
  }
}

}  // namespace
}  // namespace reversi::test
