#pragma once

// These functions are always inlined, so that they use their caller's instruction set.

#include <array>
#include <cstdint>
#include <cstring>

#include "game/search/evaluation/patterns.h"
#include "game/search/geometry/cells.h"

namespace reversi::game::engine {

/// A node of 8x8 with the index of every instance. A move changes few discs, so it is cheaper to keep the indices up,
/// sixteen at a time, than to read the board again.
class PatternNode {
 public:
  [[gnu::always_inline]] explicit PatternNode(Bitboard board) : node(board) {
    const Digits own(board.own);
    const Digits other(board.other);
#pragma GCC unroll 3
    for (int part = 0; part < kParts; ++part) {
      by_mover_[part] = own.parts[part] + 2 * other.parts[part];
      by_opponent_[part] = other.parts[part] + 2 * own.parts[part];
    }
  }

  /// The node after a move on `cell` that turns `flipped` over.
  [[gnu::always_inline]] PatternNode(const PatternNode& before, int cell, Bits flipped)
      : node(play(before.node, cell, flipped)) {
    const Digits turned(flipped);
    Digits placed(0);
    placed.add(cell);
#pragma GCC unroll 3
    for (int part = 0; part < kParts; ++part) {
      by_mover_[part] = before.by_opponent_[part] + turned.parts[part] + 2 * placed.parts[part];
      by_opponent_[part] = before.by_mover_[part] - turned.parts[part] + placed.parts[part];
    }
  }

  [[nodiscard, gnu::always_inline]] unsigned pattern_index(int instance) const {
    std::uint16_t number = 0;
    std::memcpy(&number, reinterpret_cast<const char*>(by_mover_) + instance * sizeof number, sizeof number);
    return number;
  }

  Bitboard node;

 private:
  static constexpr int kInstancesInPart = 16;
  static constexpr int kParts = kMostInstances / kInstancesInPart;
  using Part = std::uint16_t __attribute__((vector_size(2 * kInstancesInPart)));

  /// What some discs of the mover's add to each index.
  struct Digits {
    alignas(32) Part parts[kParts]{};

    [[gnu::always_inline]] explicit Digits(Bits discs) {
      while (any(discs)) add(take_first(discs));
    }

    [[gnu::always_inline]] void add(int cell) {
#pragma GCC unroll 3
      for (int part = 0; part < kParts; ++part) {
        Part digits;
        std::memcpy(&digits, &kLayout.digits[cell][part * kInstancesInPart], sizeof digits);
        parts[part] += digits;
      }
    }
  };

  alignas(32) Part by_mover_[kParts];
  alignas(32) Part by_opponent_[kParts];  ///< The indices if the other side were to move.
};

}  // namespace reversi::game::engine
