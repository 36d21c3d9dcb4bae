// Writes src/game/search/midgame/probe_errors.inc to standard output: how far a shallow search strays from a deep one,
// in positions that the trained weights reach against themselves. Both searches are in full, so the old file has no
// say.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <vector>

#include "game/search/evaluation/weights.h"
#include "game/search/midgame/probcut.h"
#include "game/search/midgame/searcher.h"
#include "game/search/solve.h"
#include "game/trainer/self_play.h"
#include "support/jobs/parallel.h"
#include "support/text/format.h"

namespace reversi::game::engine {
namespace {

constexpr int kPositionsInStage = 200;
/// A search spends little of its time on positions that are more one-sided.
constexpr int kWidestMargin = 24 * kFineDisc;

using Errors = std::array<int, kDeepestFit + 1>;

int rounded_root(int square) {
  int root = 0;
  while (root * (root + 1) < square) ++root;
  return root;
}

Errors fit_stage(int stage, const std::vector<Sample>& samples) {
  std::vector<Bitboard> nodes;
  for (const auto& [node, value] : samples) {
    if (kStageOf[count(~(node.own | node.other))] == stage && std::abs(value) <= kWidestMargin) nodes.push_back(node);
  }
  Errors errors{};
  for (std::size_t index = 0; index < kPositionsInStage; ++index) {
    const Position position = position_of(nodes.at(index * nodes.size() / kPositionsInStage));
    const auto searcher = make_searcher({kStandardSize, kDefaultTableBytes, [] { return false; }}, best_isa());
    std::array<int, kDeepestFit + 1> scores{};
    for (int depth = 0; depth <= kDeepestFit; ++depth) {
      scores[depth] =
          searcher->search(position, -kBeyondEstimates, kBeyondEstimates, depth).value_or(SearchResult{}).score;
      const int error = kErrorParts * (scores[depth] - scores[probe_depth(depth)]);
      errors[depth] += error * error;
    }
  }
  for (int& error : errors) error = rounded_root(error / kPositionsInStage);
  return errors;
}

void fit() {
  const std::vector<Sample> samples = play_games(kTrainedWeights, {2, 3, 4, 0}, 0, 500);
  std::array<Errors, kStages> errors{};
  for_each_in_parallel(kStages, available_cores(),
                       [&](std::size_t stage) { errors[stage] = fit_stage(static_cast<int>(stage), samples); });
  write_out("// Written by `make weights`; see src/game/trainer/fit_probcut.cpp.\n");
  for (const Errors& row : errors) {
    const auto number = [](int error) { return formatted("{:3}", error); };
    print_out("{{{}}},\n", joined(std::vector(row.begin() + kShallowestCut, row.end()), ", ", number));
  }
  flush_out();
}

}  // namespace
}  // namespace reversi::game::engine

int main() try { reversi::game::engine::fit(); } catch (const std::exception& failure) {
  reversi::print_err("fit_probcut: {}\n", failure.what());
  return 1;
}
