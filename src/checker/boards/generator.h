#pragma once

#include <cstdint>
#include <optional>

#include "checker/boards/titled_board.h"
#include "core/rules/random.h"

namespace reversi::checker {

enum class BoardKind { kMixed, kGames, kRandom, kAimed };

/// An endless sequence of valid boards. It depends on its arguments alone, so it is the same on every platform.
class Generator {
 public:
  /// Without a size, games are 8x8 and the other boards take any size within `limit`.
  Generator(std::uint64_t seed, BoardKind kind, std::optional<Size> size, Size limit = kLargestSize)
      : rng_(seed), kind_(kind), size_(size), limit_(limit) {}

  [[nodiscard]] TitledBoard next();

 private:
  TitledBoard from_game();
  TitledBoard random_fill();
  TitledBoard aimed();
  Size pick_size();
  Cell pick_player();

  Rng rng_;
  BoardKind kind_;
  std::optional<Size> size_;
  Size limit_;
  std::optional<Position> game_;
  std::uint64_t count_ = 0;
};

}  // namespace reversi::checker
