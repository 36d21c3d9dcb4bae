#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/trainer/self_play.h"

namespace reversi::game::engine {

/// Fits the weights to samples by least squares, one sample at a time.
class Learner {
 public:
  Learner();

  /// Moves the sample's estimate towards its value; the learning `rate` is in thousandths of the full step. Stages
  /// share no weight, so each may learn on a thread of its own.
  void learn(const Sample& sample, int rate);

  /// The weights as an evaluator reads them.
  [[nodiscard]] std::string rounded() const;

 private:
  struct Weight {
    std::int32_t value = 0;
    std::uint32_t uses = 0;
  };

  std::vector<Weight> weights_;
  std::vector<int> shared_;  ///< [feature]: whose weight it uses, which may be that of its mirror image.
};

}  // namespace reversi::game::engine
