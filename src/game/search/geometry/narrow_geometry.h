#pragma once

#include <array>

#include "core/rules/position.h"
#include "game/search/geometry/cells.h"
#include "game/search/geometry/key.h"
#include "game/search/geometry/last_flips.h"
#include "game/search/geometry/stability.h"
#include "game/search/kernels.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game::engine {

/// A geometry is all that the search knows about a board. This one is for boards up to 8x8, which it puts in the middle
/// of a bitboard so that the quadrants of both agree. WideGeometry has the same members.
template <class Kernel>
class NarrowGeometry {
 public:
  using Cells = Bits;
  using Node = Bitboard;
  static constexpr int kMostCells = 64;

  explicit NarrowGeometry(Size size)
      : origin_(bit_index({(8 - size.rows) / 2, (8 - size.columns) / 2})),
        area_(size.area()),
        cells_(squares_within(size) << origin_),
        line_ends_(line_ends(cells_)),
        corners_(cells_ & line_ends_[0] & line_ends_[1]) {}

  [[nodiscard]] Node node_of(const Position& position) const {
    const Bitboard board = to_bitboard(position.board, position.mover);
    return {board.own << origin_, board.other << origin_};
  }
  [[nodiscard]] Square square_of(int cell) const { return square_at(cell - origin_); }
  [[nodiscard]] int cell_of(Square square) const { return bit_index(square) + origin_; }
  [[nodiscard]] static Cells only(int cell) { return Bits{1} << cell; }
  [[nodiscard]] static Key key(Node node) { return {node.own, node.other}; }

  [[nodiscard]] int area() const { return area_; }
  [[nodiscard]] Cells corners() const { return corners_; }
  [[nodiscard]] Cells empty(Node node) const { return cells_ ^ node.own ^ node.other; }

  /// Those cells of the board that are among `cells` or touch one.
  [[nodiscard]] Cells around(Cells cells) const {
    const Bits row = cells | ((cells << 1) & 0xfefefefefefefefe) | ((cells >> 1) & 0x7f7f7f7f7f7f7f7f);
    return (row | row << 8 | row >> 8) & cells_;
  }

  [[nodiscard, gnu::always_inline]] Cells moves(Node node) const { return Kernel::moves(node) & cells_; }
  [[nodiscard, gnu::always_inline]] static Cells flips(Node node, int cell) { return Kernel::flips(node, cell); }

  /// count(flips(node, cell)) when `cell` is the only empty one.
  [[nodiscard, gnu::always_inline]] static int last_flips(Node node, int cell) {
    return count_last_flips(node.own, cell);
  }

  /// A lower bound on the opponent's discs that can never be captured.
  [[nodiscard]] int stable_opponents(Node node) const {
    return count(stable_discs(node.other, empty(node), line_ends_));
  }

  /// Those of the `empty` cells whose quadrant of the board has an odd number of them.
  [[nodiscard]] static Cells in_odd_quadrants(Cells empty) {
    Bits parity = empty ^ (empty >> 1);
    parity ^= parity >> 2;
    parity ^= parity >> 8;
    parity ^= parity >> 16;
    return empty & ((parity & 0x0000001100000011) * 0x0f0f0f0f);
  }

 private:
  int origin_;
  int area_;
  Bits cells_;
  std::array<Bits, 4> line_ends_;
  Bits corners_;
};

}  // namespace reversi::game::engine
REVERSI_TARGET_END
