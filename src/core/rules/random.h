#pragma once

// This is SplitMix64. The standard distributions differ between platforms, and a seed must give one result everywhere.

#include <cstdint>

namespace reversi {

/// The state of a random sequence, as a value. Any number is a good seed.
struct Random {
  std::uint64_t state = 0;

  friend constexpr bool operator==(Random, Random) = default;
};

template <class T>
struct Draw {
  T value;
  Random next;
};

[[nodiscard]] constexpr Draw<std::uint64_t> draw(Random random) {
  const std::uint64_t state = random.state + 0x9e3779b97f4a7c15;
  std::uint64_t mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return {mixed ^ (mixed >> 31), {state}};
}

/// A number from 0 to `bound` - 1, for a positive bound. Its bias is below 2^-32.
[[nodiscard]] constexpr Draw<int> draw_below(Random random, int bound) {
  const auto [value, next] = draw(random);
  return {static_cast<int>(value % static_cast<std::uint64_t>(bound)), next};
}

/// This generator keeps its own state, for code that has no need to rewind it.
class Rng {
 public:
  constexpr explicit Rng(std::uint64_t seed) : random_{seed} {}

  constexpr int below(int bound) {
    const auto [value, next] = draw_below(random_, bound);
    random_ = next;
    return value;
  }
  constexpr int between(int least, int most) { return least + below(most - least + 1); }

 private:
  Random random_;
};

}  // namespace reversi
