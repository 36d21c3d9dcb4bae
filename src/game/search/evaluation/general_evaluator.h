#pragma once

#include <algorithm>

#include "core/rules/square.h"
#include "game/search/evaluation/scale.h"
#include "game/search/geometry/cells.h"

namespace reversi::game::engine {

/// An evaluator estimates the mover's final margin, and its State is a node with whatever else it keeps up from move
/// to move. This one suits a board of any size, and knows only what a beginner is told: take corners, keep away from
/// empty ones, have more moves, stay off the frontier, and count discs only at the end.
template <class BoardGeometry>
class GeneralEvaluator {
 public:
  using Geometry = BoardGeometry;
  using Cells = typename Geometry::Cells;
  using Node = typename Geometry::Node;

  struct State {
    Node node;
  };

  explicit GeneralEvaluator(Size size) : geometry_(size) {
    for (int row = 1; row < size.rows - 1; ++row) {
      for (int column = 1; column < size.columns - 1; ++column) {
        inside_ = inside_ | Geometry::only(geometry_.cell_of({row, column}));
      }
    }
  }

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }

  [[nodiscard]] static State state_of(const Node& node) { return {node}; }
  [[nodiscard]] State after(const State& state, int cell) const {
    return {play(state.node, cell, geometry_.flips(state.node, cell))};
  }

  /// The mover has `moves`, and the opponent would have `replies`.
  [[nodiscard]] int estimate(const State& state, const Cells& moves, const Cells& replies) const {
    const Cells empty = geometry_.empty(state.node);
    const Cells risky = geometry_.around(empty & geometry_.corners());
    const int per_disc = std::max(0, kDisc - count(empty) / kEmptiesPerQuarterDisc);
    const auto worth = [&](const Cells& discs, const Cells& choices) {
      return kCorner * count(discs & geometry_.corners()) + kMove * count(choices) + per_disc * count(discs) +
             kCornerOnOffer * count(choices & geometry_.corners()) + kEdge * count(discs ^ (discs & inside_)) -
             kBesideEmptyCorner * count(discs & risky) - kOnItsDiagonal * count(discs & risky & inside_) -
             kFrontier * count(geometry_.around(discs) & empty);
    };
    return worth(state.node.own, moves) - worth(state.node.other, replies);
  }

 private:
  static constexpr int kCorner = 6 * kDisc;
  static constexpr int kCornerOnOffer = 2 * kDisc;
  static constexpr int kBesideEmptyCorner = kDisc;
  static constexpr int kOnItsDiagonal = 2 * kDisc;  ///< On top of kBesideEmptyCorner.
  static constexpr int kMove = kDisc;
  static constexpr int kFrontier = kDisc / 2;  ///< For each empty cell that touches a side's discs.
  static constexpr int kEdge = kDisc / 4;
  static constexpr int kEmptiesPerQuarterDisc = 3;

  Geometry geometry_;
  Cells inside_{};  ///< The cells that are on no edge.
};

}  // namespace reversi::game::engine
