#pragma once

#include <array>
#include <cstddef>

#include "game/search/geometry/cells.h"

namespace reversi::game::engine {

/// A set of cells in several words, with the operations that cells.h and bitboard.h give to one word. The loops are
/// unrolled so that a formula of several operations keeps its words in registers.
template <std::size_t kWords>
struct WideCells {
  std::array<Bits, kWords> words{};

  [[nodiscard]] bool contains(unsigned cell) const { return ((words[cell / 64] >> (cell % 64)) & 1) != 0; }
  void insert(unsigned cell) { words[cell / 64] |= Bits{1} << (cell % 64); }

  /// The set whose words are word_at(0), word_at(1) and so on.
  template <class WordAt>
  [[nodiscard, gnu::always_inline]] static WideCells of(const WordAt& word_at) {
    WideCells cells;
#pragma GCC unroll 10
    for (std::size_t index = 0; index < kWords; ++index) cells.words[index] = word_at(index);
    return cells;
  }

  friend WideCells operator&(const WideCells& left, const WideCells& right) {
    return of([&](std::size_t index) { return left.words[index] & right.words[index]; });
  }
  friend WideCells operator^(const WideCells& left, const WideCells& right) {
    return of([&](std::size_t index) { return left.words[index] ^ right.words[index]; });
  }
  friend WideCells operator|(const WideCells& left, const WideCells& right) {
    return of([&](std::size_t index) { return left.words[index] | right.words[index]; });
  }
  /// Shifts are by 1 to 63 cells.
  friend WideCells operator<<(const WideCells& cells, int distance) {
    return of([&](std::size_t index) {
      return cells.words[index] << distance | (index > 0 ? cells.words[index - 1] >> (64 - distance) : 0);
    });
  }
  friend WideCells operator>>(const WideCells& cells, int distance) {
    return of([&](std::size_t index) {
      return cells.words[index] >> distance | (index + 1 < kWords ? cells.words[index + 1] << (64 - distance) : 0);
    });
  }
  friend bool any(const WideCells& cells) {
    Bits all = 0;
#pragma GCC unroll 10
    for (const Bits word : cells.words) all |= word;
    return all != 0;
  }
  /// Plain x86-64 cannot count bits, so std::popcount would cost a call for each word. This counts within each byte,
  /// and adds up the bytes only once for all the words.
  friend int count(const WideCells& cells) {
    Bits bytes = 0;
#pragma GCC unroll 10
    for (Bits word : cells.words) {
      if (word == 0) continue;
      word -= (word >> 1) & 0x5555555555555555;
      word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
      bytes += (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
    }
    const Bits pairs = (bytes + (bytes >> 8)) & 0x00ff00ff00ff00ff;
    return static_cast<int>((pairs * 0x0001000100010001) >> 48);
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
