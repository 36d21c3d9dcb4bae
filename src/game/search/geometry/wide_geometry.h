#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/rules/capture.h"
#include "core/rules/position.h"
#include "core/rules/random.h"
#include "game/search/geometry/key.h"
#include "game/search/geometry/wide_cells.h"

namespace reversi::game::engine {

/// Enough for the largest board.
inline constexpr std::size_t kMostWords = (kMaxSide * kMaxSide + 63) / 64;

/// The geometry of any board of up to 64 * kWords squares, numbered in reading order. See NarrowGeometry.
template <std::size_t kWords>
class WideGeometry {
 public:
  using Cells = WideCells<kWords>;
  using Node = WideNode<kWords>;
  static constexpr int kMostCells = 64 * kWords;

  explicit WideGeometry(Size size) : size_(size) {
    for (int cell = 0; cell < area(); ++cell) {
      const Square square = square_of(cell);
      cells_.insert(cell);
      if (square.column > 0) after_first_column_.insert(cell);
      quadrants_[2 * square.row / size.rows * 2 + 2 * square.column / size.columns].insert(cell);
    }
    for (const int cell : {0, size.columns - 1, area() - size.columns, area() - 1}) corners_.insert(cell);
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

  [[nodiscard]] Cells around(const Cells& cells) const {
    const Cells row = cells | ((cells << 1) & after_first_column_) | ((cells & after_first_column_) >> 1);
    return (row | row << size_.columns | row >> size_.columns) & cells_;
  }

  [[nodiscard]] Cells moves(const Node& node) const {
    Cells moves;
    for (Cells rest = empty(node) & around(node.other); any(rest);) {
      const int cell = take_first(rest);
      const Square from = square_of(cell);
      const auto captures = [&](Direction direction) { return run(node, from, direction) > 0; };
      if (std::any_of(kDirections.begin(), kDirections.end(), captures)) moves.insert(cell);
    }
    return moves;
  }

  [[nodiscard]] Cells flips(const Node& node, int cell) const {
    const Square from = square_of(cell);
    Cells flipped;
    for (const Direction direction : kDirections) {
      for (int step = run(node, from, direction); step > 0; --step) flipped.insert(cell_of(from + direction * step));
    }
    return flipped;
  }

  [[nodiscard]] int last_flips(const Node& node, int cell) const {
    return captured_total(View{*this, node}, Cell::kBlack, square_of(cell));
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
  /// A node as a grid for the capture rule, with the mover as Black.
  struct View {
    const WideGeometry& geometry;
    const Node& node;

    [[nodiscard]] Cell at(Square square) const {
      if (!geometry.size_.contains(square)) return Cell::kEmpty;
      if (node.other.contains(geometry.cell_of(square))) return Cell::kWhite;
      return node.own.contains(geometry.cell_of(square)) ? Cell::kBlack : Cell::kEmpty;
    }
  };

  [[nodiscard]] int run(const Node& node, Square from, Direction direction) const {
    return captured_run(View{*this, node}, Cell::kBlack, from, direction);
  }

  Size size_;
  Cells cells_;
  Cells after_first_column_;
  Cells corners_;
  std::array<Cells, 4> quadrants_;
};

}  // namespace reversi::game::engine
