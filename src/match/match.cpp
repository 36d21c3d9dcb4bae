#include "match/match.h"

#include <map>
#include <mutex>
#include <utility>

#include "io/parallel.h"

namespace reversi {
namespace {

struct Abandoned {};

}  // namespace

Game new_game(const Match& match, std::uint64_t index) {
  // Mixed, not added: matches with neighbouring seeds must not share games. The first is the game of the seed itself.
  const std::uint64_t seed = index == 0 ? match.seed : draw({draw({match.seed}).value + index}).value;
  return Game(match.start, match.size, {seed});
}

void play_match(const Match& match, int threads, const std::function<void(const Game&)>& report,
                const Cancellation& cancelled) {
  std::mutex mutex;
  std::map<std::size_t, Game> waiting;
  std::size_t reported = 0;
  try {
    for_each_in_parallel(match.games, threads, [&](std::size_t index) {
      Game game = play_out(new_game(match, index), match.players, cancelled);
      if (!is_over(game)) throw Abandoned{};
      const std::lock_guard lock(mutex);
      waiting.emplace(index, std::move(game));
      for (; waiting.contains(reported); ++reported) report(waiting.extract(reported).mapped());
    });
  } catch (const Abandoned&) {
    // Throwing is what keeps the remaining games from being started.
  }
}

}  // namespace reversi
