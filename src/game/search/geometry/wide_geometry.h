#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

#include "core/rules/position.h"
#include "core/rules/random.h"
#include "game/search/geometry/key.h"
#include "game/search/geometry/wide_cells.h"

namespace reversi::game::engine {

/// This many words hold the largest board.
inline constexpr std::size_t kMostWords = (kMaxSide * kMaxSide + 63) / 64;

/// The geometry of any board of up to 64 * kWords squares, numbered in reading order. See NarrowGeometry.
template <std::size_t kWords>
class WideGeometry {
 public:
  using Cells = WideCells<kWords>;
  using Node = WideNode<kWords>;
  static constexpr int kMostCells = 64 * kWords;

  explicit WideGeometry(Size size) : size_(size) {
    Cells inner_columns;
    for (int cell = 0; cell < area(); ++cell) {
      const Square square = square_of(cell);
      cells_.insert(cell);
      if (square.column > 0) after_first_column_.insert(cell);
      if (square.column > 0 && square.column < size.columns - 1) inner_columns.insert(cell);
      quadrants_[2 * square.row / size.rows * 2 + 2 * square.column / size.columns].insert(cell);
    }
    for (const int cell : {0, size.columns - 1, area() - size.columns, area() - 1}) corners_.insert(cell);
    // A board of one column has no diagonal, but a step of 0 would make a shift of 64.
    axes_ = {Axis(1, size.columns, inner_columns), Axis(size.columns, size.rows, cells_),
             Axis(size.columns + 1, size.rows, inner_columns),
             Axis(std::max(size.columns - 1, 1), size.rows, inner_columns)};
  }

  [[nodiscard]] Node node_of(const Position& position) const {
    Node node;
    for (const Square square : position.board.discs(position.mover)) node.own.insert(cell_of(square));
    for (const Square square : position.board.discs(opponent(position.mover))) node.other.insert(cell_of(square));
    return node;
  }
  [[nodiscard]] Square square_of(int cell) const { return {cell / size_.columns, cell % size_.columns}; }
  [[nodiscard]] int cell_of(Square square) const { return square.row * size_.columns + square.column; }
  [[nodiscard]] static Cells only(int cell) {
    Cells cells;
    cells.insert(cell);
    return cells;
  }

  /// The position is too long for a key, so this is a digest of 128 bits.
  [[nodiscard]] static Key key(const Node& node) {
    Key key{1, 2};
    for (const Cells* side : {&node.own, &node.other}) {
      for (const Bits word : side->words) key = {draw({key.first ^ word}).value, draw({key.second - word}).value};
    }
    return key;
  }

  [[nodiscard]] int area() const { return size_.area(); }
  [[nodiscard]] const Cells& corners() const { return corners_; }
  [[nodiscard]] Cells empty(const Node& node) const { return cells_ ^ node.own ^ node.other; }

  [[nodiscard, gnu::noinline]] Cells around(const Cells& cells) const {
    const Cells row = cells | ((cells << 1) & after_first_column_) | ((cells & after_first_column_) >> 1);
    return (row | row << size_.columns | row >> size_.columns) & cells_;
  }

  // These three stay out of line, since copies of them throughout the search would only be slow to compile.

  [[nodiscard, gnu::noinline]] Cells moves(const Node& node) const {
    Cells ends;
    for (const Axis& axis : axes_) {
      add_run_ends<true>(node, axis, ends);
      add_run_ends<false>(node, axis, ends);
    }
    return ends & empty(node);
  }

  [[nodiscard, gnu::noinline]] Cells flips(const Node& node, int cell) const {
    Cells flipped;
    for_each_capture(node, cell, [&](int step, int length) {
      for (int index = 1; index <= length; ++index) flipped.insert(cell + index * step);
    });
    return flipped;
  }

  [[nodiscard, gnu::noinline]] int last_flips(const Node& node, int cell) const {
    int total = 0;
    for_each_capture(node, cell, [&](int /*step*/, int length) { total += length; });
    return total;
  }

  /// Only corners are recognised as stable.
  [[nodiscard]] int stable_opponents(const Node& node) const { return count(node.other & corners_); }

  [[nodiscard]] Cells in_odd_quadrants(const Cells& empty) const {
    Cells odd;
    for (const Cells& quadrant : quadrants_) {
      if (count(empty & quadrant) % 2 != 0) odd = odd ^ (empty & quadrant);
    }
    return odd;
  }

 private:
  /// The rows, the columns, or one of the two kinds of diagonal.
  struct Axis {
    Axis() = default;
    Axis(int cells_apart, int longest_line, const Cells& capturable)
        : step(cells_apart), span(std::min(64, step * (longest_line - 2))), inner(capturable) {}

    int step = 0;  ///< Neighbours along the axis are this many cells apart.
    int span = 0;  ///< Two discs of one run that share a word are fewer cells apart than this.
    Cells inner;   ///< A run may hold only these cells, which keeps it from wrapping round the side of the board.
  };

  template <bool kUp>
  static Bits shifted(Bits word, int distance) {
    return kUp ? word << distance : word >> distance;
  }

  /// Adds the cell beyond each run of the opponent's discs that starts beside one of the mover's, towards higher cells
  /// or lower ones. Within a word, all the runs grow at once by shifts that double, which is a Kogge-Stone fill. What
  /// leaves the word is carried into the next, so one pass over the words is enough for runs of any length.
  template <bool kUp>
  [[gnu::always_inline]] static void add_run_ends(const Node& node, const Axis& axis, Cells& ends) {
    const int step = axis.step;
    const int span = axis.span;
    Bits own_carry = 0;
    Bits run_carry = 0;
#pragma GCC unroll 4
    for (std::size_t done = 0; done < kWords; ++done) {
      const std::size_t index = kUp ? done : kWords - 1 - done;
      const Bits own = node.own.words[index];
      Bits path = node.other.words[index] & axis.inner.words[index];
      Bits runs = path & (shifted<kUp>(own, step) | own_carry | run_carry);
      if (path != 0) {
        for (int distance = step; distance < span; distance *= 2) {
          runs |= path & shifted<kUp>(runs, distance);
          path &= shifted<kUp>(path, distance);
        }
      }
      ends.words[index] |= shifted<kUp>(runs, step) | run_carry;
      own_carry = shifted<!kUp>(own, 64 - step);
      run_carry = shifted<!kUp>(runs, 64 - step);
    }
  }

  /// Two calls of contains() would be two branches, and the processor often guesses this one wrong.
  static bool is_in_both(const Cells& one, const Cells& other, unsigned cell) {
    return (((one.words[cell / 64] & other.words[cell / 64]) >> (cell % 64)) & 1) != 0;
  }

  /// Calls visit(step, length) for each run that a move on `cell` captures. One move touches so few cells that walking
  /// along them is quicker than shifting every word, and no slower than masking rays without a branch.
  template <class Visit>
  [[gnu::always_inline]] void for_each_capture(const Node& node, int cell, const Visit& visit) const {
#pragma GCC unroll 4
    for (const Axis& axis : axes_) {
#pragma GCC unroll 2
      for (const int step : {axis.step, -axis.step}) {
        int end = cell + step;
        int length = 0;
        for (; is_index(end, kMostCells) && is_in_both(node.other, axis.inner, end); end += step) ++length;
        if (length > 0 && is_index(end, kMostCells) && node.own.contains(end)) visit(step, length);
      }
    }
  }

  Size size_;
  Cells cells_;
  Cells after_first_column_;
  Cells corners_;
  std::array<Cells, 4> quadrants_;
  std::array<Axis, 4> axes_;
};

/// Calls `work` with the std::type_identity of the narrowest geometry that holds the board. A node costs time for each
/// word, and each width costs time to compile, so there is one for up to 12x12 and one for the rest.
template <class Work>
auto with_wide_geometry(Size size, const Work& work) {
  if (size.area() <= 3 * 64) return work(std::type_identity<WideGeometry<3>>());
  return work(std::type_identity<WideGeometry<kMostWords>>());
}

}  // namespace reversi::game::engine
