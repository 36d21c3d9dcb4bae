// The tuned lookahead against its definition, and what each level costs.

#include "game/search/lookahead.h"

#include <array>

#include "bench/turns.h"
#include "bulk/bitboard.h"
#include "helpers/samples.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace game;

using Moves = std::vector<std::optional<Square>>;

std::vector<Position> sample(Size size, int count, int every) {
  const std::vector<Position> played = positions_from_games(count * every, 1, size);
  std::vector<Position> positions;
  for (int index = every / 2; index < count * every; index += every) positions.push_back(played[index]);
  return positions;
}

/// The definition on bitboards, to tell what the pruning gains from what the representation does. -1 is no move.
int unpruned_choice(Bitboard board, int lookahead) {
  int best = -1;
  int most = -64;
  for (Bits moves = legal_moves(board); moves != 0; moves &= moves - 1) {
    const int move = std::countr_zero(moves);
    const Bits flipped = flipped_by(board, move);
    const Bitboard played = play(board, move, flipped);
    const int answer = lookahead > 1 ? unpruned_choice(played, lookahead - 1) : -1;
    const int gain = std::popcount(flipped) - (answer < 0 ? 0 : std::popcount(flipped_by(played, answer)));
    if (gain > most) std::tie(best, most) = std::pair{move, gain};
  }
  return best;
}

std::optional<Square> unpruned_move(const Position& position, int lookahead) {
  return square_at(unpruned_choice(to_bitboard(position.board, position.mover), lookahead));
}

bool compare_with_definition() {
  constexpr int kLookahead = 7;
  constexpr double kTarget = 50;
  const std::vector<Position> positions = sample(kStandardSize, 5, 13);
  std::array<Moves, 3> moves;
  const auto contender = [&](Moves& chosen, auto choose) {
    return [&positions, &chosen, choose] {
      for (const Position& position : positions) chosen.push_back(choose(position, kLookahead));
    };
  };
  const std::vector<double> seconds = median_seconds_in_turns(
      1, {contender(moves[0], lookahead_by_definition), contender(moves[1], unpruned_move),
          contender(moves[2], [](const Position& position, int level) { return lookahead_move(position, level); })});

  print_out("Lookahead {} on {} positions from 8x8 games\n", kLookahead, positions.size());
  const std::array names{"definition", "definition on bitboards", "tuned"};
  for (std::size_t index = 0; index < names.size(); ++index) {
    print_out("  {:<24}{:10.4f} s {:8.0f}x\n", names[index], seconds[index], seconds[0] / seconds[index]);
  }
  const bool agree = moves[0] == moves[1] && moves[0] == moves[2];
  print_out("  the moves {}; the target is {}x\n", agree ? "agree" : "DIFFER", kTarget);
  return agree && seconds[0] >= kTarget * seconds[2];
}

/// Prints the cost of a move at each level, and returns the seconds of the slowest at the last.
double measure_levels(const std::vector<Position>& positions, int first, int last) {
  const Size size = positions.front().board.size();
  print_out("\nMilliseconds a move on {} positions from {}x{} games\n  lookahead      mean   slowest\n",
            positions.size(), size.columns, size.rows);
  double slowest = 0;
  for (int lookahead = first; lookahead <= last; ++lookahead) {
    double total = slowest = 0;
    for (const Position& position : positions) {
      const double seconds = seconds_of([&] { static_cast<void>(lookahead_move(position, lookahead)); });
      total += seconds;
      slowest = std::max(slowest, seconds);
    }
    print_out("  {:9}{:10.4f}{:10.4f}\n", lookahead, 1000 * total / static_cast<double>(positions.size()),
              1000 * slowest);
    flush_out();
  }
  return slowest;
}

bool run() {
  const bool is_fast = compare_with_definition();
  const bool is_prompt = measure_levels(sample(kStandardSize, 600, 1), 8, 8) < 1;
  measure_levels(sample(kStandardSize, 26, 7), 1, kMaxLookahead);
  measure_levels(sample({12, 12}, 20, 21), 1, 7);
  measure_levels(sample({24, 24}, 10, 57), 1, 5);
  print_out("\nLookahead targets: {}\n", is_fast && is_prompt ? "met" : "MISSED");
  return is_fast && is_prompt;
}

}  // namespace
}  // namespace reversi::test

int main() { return reversi::test::run() ? 0 : 1; }
