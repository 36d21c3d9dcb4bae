#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "core/rules/square.h"

namespace reversi {

/// One row of a board: bit c stands for column c.
using RowBits = std::uint32_t;

[[nodiscard]] constexpr RowBits first_columns(int count) { return (RowBits{1} << count) - 1; }

/// Squares of a board up to the largest size, as a value. It iterates in reading order.
class SquareSet {
 public:
  class Iterator;

  [[nodiscard]] constexpr RowBits row(int index) const { return rows_[index]; }
  constexpr void set_row(int index, RowBits bits) { rows_[index] = bits; }

  [[nodiscard]] constexpr bool contains(Square square) const {
    return Size{kMaxSide, kMaxSide}.contains(square) && ((rows_[square.row] >> square.column) & 1) != 0;
  }
  constexpr void insert(Square square) { rows_[square.row] |= RowBits{1} << square.column; }
  constexpr void erase(Square square) { rows_[square.row] &= ~(RowBits{1} << square.column); }

  [[nodiscard]] constexpr int size() const {
    int count = 0;
    for (const RowBits bits : rows_) count += std::popcount(bits);
    return count;
  }
  [[nodiscard]] constexpr bool empty() const { return *this == SquareSet{}; }

  [[nodiscard]] constexpr Iterator begin() const;
  [[nodiscard]] constexpr Iterator end() const;

  /// The member at `index`, which must be below size(), in reading order.
  [[nodiscard]] constexpr Square nth(int index) const;

  friend constexpr bool operator==(const SquareSet&, const SquareSet&) = default;

 private:
  std::array<RowBits, kMaxSide> rows_{};
};

class SquareSet::Iterator {
 public:
  using iterator_category = std::forward_iterator_tag;
  using value_type = Square;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = Square;

  constexpr Iterator() = default;
  constexpr explicit Iterator(const SquareSet& set) : set_(&set), row_(0), rest_(set.row(0)) { skip_empty_rows(); }

  constexpr Square operator*() const { return {row_, std::countr_zero(rest_)}; }
  constexpr Iterator& operator++() {
    rest_ &= rest_ - 1;
    skip_empty_rows();
    return *this;
  }
  constexpr Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  constexpr bool operator==(const Iterator& other) const { return row_ == other.row_ && rest_ == other.rest_; }

 private:
  constexpr void skip_empty_rows() {
    while (rest_ == 0 && ++row_ < kMaxSide) rest_ = set_->row(row_);
  }

  const SquareSet* set_ = nullptr;
  int row_ = kMaxSide;
  RowBits rest_ = 0;
};

constexpr SquareSet::Iterator SquareSet::begin() const { return Iterator(*this); }
constexpr SquareSet::Iterator SquareSet::end() const { return {}; }
constexpr Square SquareSet::nth(int index) const { return *std::next(begin(), index); }

}  // namespace reversi
