// Writes src/game/search/evaluation/weights.inc to standard output.
//
//     train_weights [GAMES]    GAMES is the size of a batch. Fewer than the usual 500 give a quick trial.
//
// In each round the weights play against themselves, and are then fitted to the positions of those games. No outside
// data is used. All arithmetic is on integers, randomness is seeded and threads share nothing that they change, so
// every machine writes the same file.

#include <array>
#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "core/rules/random.h"
#include "game/search/evaluation/features.h"
#include "game/trainer/learner.h"
#include "game/trainer/self_play.h"
#include "support/jobs/parallel.h"
#include "support/text/format.h"

namespace reversi::game::engine {
namespace {

constexpr int kBatchesInRound = 20;
constexpr int kUsualBatch = 500;

struct Phase {
  int rounds;
  SearchDepths depths;
  int first_rate;  ///< See Learner::learn(). It changes evenly from round to round.
  int last_rate;
};

/// Cheap games teach the common patterns roughly, which makes the dear ones worth their time.
constexpr std::array<Phase, 3> kPhases{{
    {50, {1, 1, 1, 0}, 1000, 1000},
    {50, {2, 2, 3, 8}, 1500, 1500},
    {50, {2, 3, 4, 10}, 1500, 100},
}};

void learn_stage(Learner& learner, int stage, const std::vector<std::vector<Sample>>& batches, int rate, Rng rng) {
  std::vector<Sample> samples;
  for (const std::vector<Sample>& batch : batches) {
    for (const Sample& sample : batch) {
      if (kStageOf[count(~(sample.node.own | sample.node.other))] != stage) continue;
      // Positions of one game are alike, so they are shuffled apart; std::shuffle differs between libraries.
      samples.push_back(sample);
      std::swap(samples.back(), samples[rng.below(static_cast<int>(samples.size()))]);
    }
  }
  for (const Sample& sample : samples) learner.learn(sample, rate);
}

void train_round(Learner& learner, SearchDepths depths, int rate, std::uint64_t round, int games_in_batch) {
  const std::string weights = learner.rounded();
  std::vector<std::vector<Sample>> batches(kBatchesInRound);
  for_each_in_parallel(batches.size(), available_cores(), [&](std::size_t batch) {
    batches[batch] = play_games(weights.data(), depths, round * kBatchesInRound + batch, games_in_batch);
  });
  for_each_in_parallel(kStages, available_cores(), [&](std::size_t stage) {
    learn_stage(learner, static_cast<int>(stage), batches, rate, Rng(round * kStages + stage));
  });
}

std::string train(int games_in_batch) {
  int rounds = 0;
  for (const Phase& phase : kPhases) rounds += phase.rounds;
  Learner learner;
  int done = 0;
  for (const Phase& phase : kPhases) {
    for (int round = 0; round < phase.rounds; ++round) {
      const int rate = phase.first_rate + (phase.last_rate - phase.first_rate) * round / (phase.rounds - 1);
      train_round(learner, phase.depths, rate, done, games_in_batch);
      print_err("round {} of {}\n", ++done, rounds);
    }
  }
  return learner.rounded();
}

void print_literal(const std::string& weights) {
  constexpr std::size_t kWeightsInLine = 243;
  write_out("// Written by `make weights`; see src/game/trainer/train_weights.cpp.\n");
  for (std::size_t start = 0; start < weights.size(); start += kWeightsInLine) {
    std::string line;
    for (const char letter : weights.substr(start, kWeightsInLine)) {
      if (letter == '\\' || letter == '?') line += '\\';  // two question marks could start a trigraph
      line += letter;
    }
    print_out("\"{}\"\n", line);
  }
  flush_out();
}

}  // namespace
}  // namespace reversi::game::engine

int main(int argc, char** argv) try {
  using namespace reversi::game::engine;
  print_literal(train(argc > 1 ? std::stoi(argv[1]) : kUsualBatch));
} catch (const std::exception& failure) {
  reversi::print_err("train_weights: {}\n", failure.what());
  return 1;
}
