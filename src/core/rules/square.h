#pragma once

#include <array>

namespace reversi {

inline constexpr int kMaxSide = 25;

/// Counted from 0 at the top left: a1 is {0, 0} and c2 is {1, 2}.
struct Square {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Square, Square) = default;
};

/// A step; rows grow downwards.
struct Direction {
  int rows = 0;
  int columns = 0;

  friend constexpr bool operator==(Direction, Direction) = default;
};

inline constexpr std::array<Direction, 8> kDirections{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

[[nodiscard]] constexpr Direction operator*(Direction step, int times) {
  return {step.rows * times, step.columns * times};
}

[[nodiscard]] constexpr Square operator+(Square from, Direction step) {
  return {from.row + step.rows, from.column + step.columns};
}

/// Whether 0 <= index < count, for a count that is not negative.
[[nodiscard]] constexpr bool is_index(int index, int count) {
  return static_cast<unsigned>(index) < static_cast<unsigned>(count);
}

/// Columns come first, as on a board's size line.
struct Size {
  int columns = 0;
  int rows = 0;

  [[nodiscard]] constexpr int area() const { return columns * rows; }
  [[nodiscard]] constexpr bool contains(Square square) const {
    return is_index(square.row, rows) && is_index(square.column, columns);
  }

  friend constexpr bool operator==(Size, Size) = default;
};

[[nodiscard]] constexpr bool is_valid_side(int side) { return 1 <= side && side <= kMaxSide; }
[[nodiscard]] constexpr bool is_valid(Size size) { return is_valid_side(size.columns) && is_valid_side(size.rows); }

}  // namespace reversi
