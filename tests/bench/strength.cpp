// How well the engine plays at depth 4: the discs that its moves lose against perfect play, and a match against GRhino
// if RHINO names gtp-rhino. Neither depends on the machine or its load.

#include <cstdlib>
#include <exception>
#include <set>
#include <string>
#include <vector>

#include "bench/tournament.h"
#include "game/match/referee.h"
#include "game/match/tally.h"
#include "game/search/analyze.h"
#include "helpers/paths.h"
#include "support/jobs/parallel.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace game;

constexpr int kDepth = 4;
constexpr int kEmpties = 20;
constexpr std::size_t kPositions = 1000;
constexpr int kOpeningMoves = 10;
constexpr std::size_t kOpenings = 200;

int discs_lost(const Position& position) {
  AnalyzeOptions options;
  options.depth = kDepth;
  const Move chosen = analyze(position, options).line.front();
  const Solution best = solve(position);
  if (chosen == best.line.front()) return 0;
  return best.score.lower + solve(take_turn(position, chosen)).score.lower;
}

void measure_losses(const std::string& games) {
  const std::vector<std::string> transcripts = transcripts_longer_than(games, 60 - kEmpties);
  std::vector<int> losses(kPositions);
  for_each_in_parallel(kPositions, available_cores(), [&](std::size_t index) {
    losses[index] = discs_lost(game_after(transcripts.at(index), 60 - kEmpties).position());
  });
  // A tally counts a loss of no discs as a draw.
  Tally tally;
  for (const int loss : losses) tally = with_result(tally, loss);
  const Interval interval = margin_interval(tally).value_or(Interval{});
  print_out("{} positions with {} empty cells: {:.2f} discs lost a move (95%: {:.2f} to {:.2f}); {} moves were best\n",
            kPositions, kEmpties, mean_margin(tally), interval.low, interval.high, tally.draws);
}

/// Our final lead in discs.
int play_rhino(Referee& referee, const std::string& rhino, Game game, Cell our_side) {
  const std::string depth = std::to_string(kDepth);
  Match match;
  match.players.black = match.players.white = Player(kDepth, Player::Kind::kEngine);
  (our_side == Cell::kBlack ? match.white_engine : match.black_engine) =
      gtp::EngineCommand{{rhino, "-b", "0", "-m", depth, "-e", depth, "-w", depth}};
  while (!is_over(game)) referee.play_turn(game, match, kNeverCancelled);
  return final_margin(game.board(), our_side);
}

/// Each opening is played from both sides, so that none favours either program.
void measure_match(const std::string& games, const std::string& rhino) {
  Referee referee;
  Tally tally;
  std::set<std::string> played;
  for (const std::string& transcript : transcripts_longer_than(games, kOpeningMoves)) {
    if (played.size() == kOpenings || !played.insert(transcript.substr(0, 2 * kOpeningMoves)).second) continue;
    for (const Cell side : {Cell::kBlack, Cell::kWhite}) {
      tally = with_result(tally, play_rhino(referee, rhino, game_after(transcript, kOpeningMoves), side));
    }
  }
  const auto half_points = static_cast<double>(2 * tally.wins + tally.draws);
  print_out("{} games against GRhino: {:.1f}% of the points ({} won, {} drawn, {} lost), mean margin {:+.1f}\n",
            tally.games(), 50 * half_points / static_cast<double>(tally.games()), tally.wins, tally.draws, tally.losses,
            mean_margin(tally));
}

void measure() {
  print_out("Strength at depth {}\n", kDepth);
  const auto games = public_data_path("tournament-games.txt");
  if (!games) return print_out("It was {}\n", kNoPublicData);
  if (const char* rhino = std::getenv("RHINO"); rhino != nullptr && *rhino != '\0') {
    measure_match(*games, rhino);
  } else {
    write_out("The match was skipped: RHINO does not name gtp-rhino\n");
  }
  flush_out();
  measure_losses(*games);
}

}  // namespace
}  // namespace reversi::test

int main() try { reversi::test::measure(); } catch (const std::exception& failure) {
  reversi::print_err("bench_strength: {}\n", failure.what());
  return 1;
}
