#include <pthread.h>

#include <thread>
#include <vector>

#include "capi/handles.h"
#include "core/contract/contract.h"
#include "helpers/paths.h"

namespace reversi::test {
namespace {

void use_everything(const reversi_search* search, const std::string& expected_game) {
  const std::string input = test_data("test_in");
  const auto reader = new_reader(input);
  std::string output;
  for (reversi_position position; reversi_reader_next(reader.get(), &position) == REVERSI_OK;) {
    char report[REVERSI_MAX_TEXT];
    ASSERT_EQ(reversi_print_report(&position, reversi_reader_title(reader.get()), report, sizeof report, nullptr),
              REVERSI_OK);
    output += report;
  }
  EXPECT_EQ(output + oracle::kClosing, test_data("test_out"));
  EXPECT_EQ(play_out(new_game(7, 6).get(), 3), expected_game);

  const reversi_position small = othello_start(4);
  reversi_solution solution{};
  EXPECT_EQ(reversi_solve(&small, search, &solution), REVERSI_OK);
  EXPECT_EQ(solution.lower, -10);
  reversi_analysis analysis{};
  EXPECT_EQ(reversi_analyze(&small, REVERSI_MAX_DEPTH, search, &analysis), REVERSI_OK);
  EXPECT_EQ(analysis.score, -10);

  reversi_set_violation_handler([](const reversi_violation*, void*) {}, nullptr);
  if constexpr (!kContractsAbort) {
    EXPECT_EQ(reversi_play(nullptr, kPassMove), REVERSI_BROKEN_CONTRACT);
  }
  reversi_set_violation_handler(nullptr, nullptr);
}

TEST(CInterface, ServesManyThreadsAtOnce) {
  const std::string alone = play_out(new_game(7, 6).get(), 3);
  const auto search = new_search();
  ASSERT_EQ(reversi_search_set_threads(search.get(), 2), REVERSI_OK);
  std::vector<std::thread> threads(6);
  for (std::thread& thread : threads) thread = std::thread(use_everything, search.get(), alone);
  for (std::thread& thread : threads) thread.join();
}

TEST(CInterface, AnotherThreadCancelsSearchesThatWouldNeverEnd) {
  const auto search = new_search();
  const auto game = new_game(1, 24, REVERSI_START_OTHELLO);
  for (int turn = 0; turn < 150; ++turn) ASSERT_EQ(reversi_game_play_turn(game.get(), 0, nullptr), REVERSI_OK);
  reversi_position position;
  ASSERT_EQ(reversi_game_position(game.get(), 150, &position), REVERSI_OK);

  std::thread solving([&] {
    reversi_solution solution;
    EXPECT_EQ(reversi_solve(&position, search.get(), &solution), REVERSI_STOPPED);
  });
  std::thread analyzing([&] {
    reversi_analysis analysis{};
    EXPECT_EQ(reversi_analyze(&position, REVERSI_MAX_DEPTH, search.get(), &analysis), REVERSI_STOPPED);
    reversi_position next = position;
    EXPECT_EQ(reversi_play(&next, analysis.move), REVERSI_OK);
  });
  std::thread looking([&] {
    reversi_move move;
    EXPECT_EQ(reversi_lookahead_move(&position, 12, search.get(), &move), REVERSI_STOPPED);
    EXPECT_EQ(reversi_game_play_turn(game.get(), 12, search.get()), REVERSI_STOPPED);
  });
  EXPECT_EQ(reversi_search_set_cancelled(search.get(), 1), REVERSI_OK);
  solving.join();
  analyzing.join();
  looking.join();

  EXPECT_EQ(turns_of(game.get()), 150);
  EXPECT_EQ(reversi_search_set_cancelled(search.get(), 0), REVERSI_OK);
  EXPECT_EQ(reversi_game_play_turn(game.get(), 2, search.get()), REVERSI_OK);
}

TEST(CInterface, SearchesTheLargestBoardOnASmallStack) {
  const auto work = [](void*) -> void* {
    const auto search = new_search();
    EXPECT_EQ(reversi_search_set_time_limit(search.get(), 0.3), REVERSI_OK);
    const reversi_position position = othello_start(24);
    reversi_solution solution;
    EXPECT_EQ(reversi_solve(&position, search.get(), &solution), REVERSI_STOPPED);
    reversi_analysis analysis;
    EXPECT_EQ(reversi_analyze(&position, 32, search.get(), &analysis), REVERSI_OK);
    reversi_move move;
    EXPECT_EQ(reversi_lookahead_move(&position, 5, nullptr, &move), REVERSI_OK);
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 256 * 1024);
  pthread_t thread;
  ASSERT_EQ(pthread_create(&thread, &attributes, work, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

}  // namespace
}  // namespace reversi::test
