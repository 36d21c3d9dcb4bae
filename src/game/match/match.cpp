#include "game/match/match.h"

#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "game/match/referee.h"
#include "support/jobs/parallel.h"

namespace reversi::game {
namespace {

struct Abandoned {};

/// Starting another program may take longer than a game does, so a referee serves one game after another.
class RefereePool {
 public:
  std::unique_ptr<Referee> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Referee>();
    std::unique_ptr<Referee> referee = std::move(idle_.back());
    idle_.pop_back();
    return referee;
  }

  void give_back(std::unique_ptr<Referee> referee) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(referee));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Referee>> idle_;
};

}  // namespace

Contestant contestant_for(const Match& match, Cell side) {
  const bool is_black = side == Cell::kBlack;
  if (const auto& engine = is_black ? match.black_engine : match.white_engine) return *engine;
  return is_black ? match.players.black : match.players.white;
}

Contestant next_contestant(const Match& match, const Game& game) {
  const int turns_since_opening = game.turns() - (match.opening ? match.opening->turns() : 0);
  if (is_index(turns_since_opening, match.players.random_moves)) return kRandomPlayer;
  return contestant_for(match, game.position().mover);
}

bool has_random_player(const Match& match) {
  return (!match.black_engine && match.players.black == kRandomPlayer) ||
         (!match.white_engine && match.players.white == kRandomPlayer);
}

bool uses_seed(const Match& match) { return match.players.random_moves > 0 || has_random_player(match); }

Game new_game(const Match& match, std::uint64_t index) {
  // Mixed, not added: matches with neighbouring seeds must not share games. The first is the game of the seed itself.
  const std::uint64_t seed = index == 0 ? match.seed : draw({draw({match.seed}).value + index}).value;
  if (!match.opening) return Game(match.start, match.size, {seed});
  Game game(match.opening->states().front().position, {seed});
  for (const GameState& state : match.opening->states().subspan(1)) game = play(std::move(game), state.last_move);
  return game;
}

void play_match(const Match& match, int threads, const std::function<void(const Game&)>& report,
                const Cancellation& cancelled) {
  RefereePool referees;
  std::mutex mutex;
  std::map<std::size_t, Game> waiting;
  std::size_t reported = 0;
  try {
    for_each_in_parallel(static_cast<std::size_t>(match.games), threads, [&](std::size_t index) {
      std::unique_ptr<Referee> referee = referees.take();
      Game game = new_game(match, index);
      while (!cancelled && !is_over(game)) referee->play_turn(game, match, cancelled);
      referees.give_back(std::move(referee));
      if (!is_over(game)) throw Abandoned{};
      const std::lock_guard lock(mutex);
      waiting.emplace(index, std::move(game));
      for (; waiting.contains(reported); ++reported) report(waiting.extract(reported).mapped());
    });
  } catch (const Abandoned&) {
    // Throwing is what keeps the remaining games from being started.
  }
}

}  // namespace reversi::game
