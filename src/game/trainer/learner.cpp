#include "game/trainer/learner.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <string_view>

#include "game/search/evaluation/weights.h"
#include "game/trainer/kernel.h"

namespace reversi::game::engine {
namespace {

constexpr int kFineUnit = kFineDisc / kDisc;
constexpr int kLimit = kLargestWeight * kFineUnit;
constexpr int kGainBits = 24;

/// [bits in a weight's number of uses]: the share of an error that it takes. It falls with the square root of the
/// uses, so that a rare pattern learns from the little that it sees while a common one settles.
constexpr auto kGains = [] {
  std::array<std::int64_t, 33> gains{};
  for (std::size_t bits = 0; bits < gains.size(); ++bits) {
    gains[bits] = bits <= 7 ? (1 << kGainBits) / 50 : gains[bits - 1] * 707 / 1000;
  }
  return gains;
}();

/// The index of `instance` for the discs that give `pattern` in `image`, which covers the same cells in another order.
int reindexed(int pattern, const PatternInstance& image, const PatternInstance& instance) {
  std::array<int, 64> discs{};
  for (int index = 0; index < image.length; ++index, pattern /= 3) discs[image.cells[index]] = pattern % 3;
  for (int index = instance.length - 1; index >= 0; --index) pattern = 3 * pattern + discs[instance.cells[index]];
  return pattern;
}

/// A shape that is its own mirror image gives two indices one meaning.
void share_mirrored_patterns(std::string_view shape, int first, std::vector<int>& shared) {
  const PatternInstance instance(shape, 0);
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    const PatternInstance image(shape, symmetry);
    if (image.covered != instance.covered) continue;
    for (int pattern = 0; pattern < instance.indices; ++pattern) {
      shared[first + pattern] = std::min(shared[first + pattern], first + reindexed(pattern, image, instance));
    }
  }
}

/// The mirror image of a corner swaps its second and third digits.
void share_mirrored_corners(int first, std::vector<int>& shared) {
  for (int state = 0; state < kCornerStates; ++state) {
    const int image = state + (state / 6 % 6 - state / 36 % 6) * (36 - 6);
    shared[first + state] = first + std::min(state, image);
  }
}

}  // namespace

Learner::Learner() : weights_(kFeatureCount), shared_(kFeatureCount) {
  std::iota(shared_.begin(), shared_.end(), 0);
  for (int stage = 0, first = 0; stage < kStages; ++stage) {
    for (const std::string_view shape : kShapes) {
      share_mirrored_patterns(shape, first, shared_);
      first += PatternInstance(shape, 0).indices;
    }
  }
  for (int empties = 0; empties <= 64; ++empties) share_mirrored_corners(first_corner_state(empties), shared_);
}

void Learner::learn(const Sample& sample, int rate) {
  std::array<Weight*, kFeaturesOfPosition> used{};
  Weight** next = used.data();
  for_each_feature(PatternNode(sample.node), TrainingKernel::moves(sample.node),
                   TrainingKernel::moves(pass(sample.node)),
                   [&](std::size_t feature) { *next++ = &weights_[shared_[feature]]; });
  std::int64_t error = sample.value;
  for (const Weight* weight : used) error -= weight->value;
  error = error * rate / 1000;
  for (Weight* weight : used) {
    const auto step =
        static_cast<int>((error * kGains[std::bit_width(++weight->uses)] + (1 << (kGainBits - 1))) >> kGainBits);
    weight->value = std::clamp(weight->value + step, -kLimit, kLimit);
  }
}

std::string Learner::rounded() const {
  std::string letters(kFeatureCount, kZeroWeight);
  for (int feature = 0; feature < kFeatureCount; ++feature) {
    const int value = weights_[shared_[feature]].value;
    letters[feature] = static_cast<char>(kZeroWeight + (value + (value < 0 ? -kFineUnit : kFineUnit) / 2) / kFineUnit);
  }
  return letters;
}

}  // namespace reversi::game::engine
