#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <utility>

#include "game/search/geometry/cells.h"

namespace reversi::game::engine {

/// A set of cells in several words, with the operations that cells.h and bitboard.h give to one word.
template <std::size_t kWords>
struct WideCells {
  std::array<Bits, kWords> words{};

  [[nodiscard]] bool contains(unsigned cell) const { return ((words[cell / 64] >> (cell % 64)) & 1) != 0; }
  void insert(unsigned cell) { words[cell / 64] |= Bits{1} << (cell % 64); }

  friend WideCells operator&(WideCells left, const WideCells& right) {
    for (std::size_t index = 0; index < kWords; ++index) left.words[index] &= right.words[index];
    return left;
  }
  friend WideCells operator^(WideCells left, const WideCells& right) {
    for (std::size_t index = 0; index < kWords; ++index) left.words[index] ^= right.words[index];
    return left;
  }
  friend WideCells operator|(WideCells left, const WideCells& right) {
    for (std::size_t index = 0; index < kWords; ++index) left.words[index] |= right.words[index];
    return left;
  }
  /// Shifts are by 1 to 63 cells.
  friend WideCells operator<<(WideCells cells, int distance) {
    for (Bits carry = 0; Bits & word : cells.words)
      word = word << distance | std::exchange(carry, word >> (64 - distance));
    return cells;
  }
  friend WideCells operator>>(WideCells cells, int distance) {
    for (std::size_t index = 0; index < kWords; ++index) {
      const Bits carry = index + 1 < kWords ? cells.words[index + 1] << (64 - distance) : 0;
      cells.words[index] = cells.words[index] >> distance | carry;
    }
    return cells;
  }
  friend bool any(const WideCells& cells) {
    Bits all = 0;
    for (const Bits word : cells.words) all |= word;
    return all != 0;
  }
  friend int count(const WideCells& cells) {
    int total = 0;
    for (const Bits word : cells.words) total += word == 0 ? 0 : std::popcount(word);
    return total;
  }
  friend int take_first(WideCells& cells) {
    int index = 0;
    while (cells.words[index] == 0) ++index;
    return 64 * index + engine::take_first(cells.words[index]);
  }
};

template <std::size_t kWords>
struct WideNode {
  WideCells<kWords> own;
  WideCells<kWords> other;

  friend WideNode pass(const WideNode& node) { return {node.other, node.own}; }
  friend WideNode play(const WideNode& node, int cell, const WideCells<kWords>& flipped) {
    WideNode next{node.other ^ flipped, node.own ^ flipped};
    next.other.insert(cell);
    return next;
  }
};

}  // namespace reversi::game::engine
