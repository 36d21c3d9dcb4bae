#pragma once

#include "core/contract/contract.h"
#include "core/rules/cell.h"
#include "core/rules/square_set.h"

namespace reversi {

/// The discs of one row, a bit for each column.
struct RowDiscs {
  RowBits black = 0;
  RowBits white = 0;
};

/// Discs on a rectangle of any valid size, as a value.
class Board {
 public:
  constexpr Board() = default;
  constexpr explicit Board(Size size) : size_(size) {}

  [[nodiscard]] constexpr Size size() const { return size_; }

  /// Beyond the edge a board reads as empty.
  [[nodiscard]] constexpr Cell at(Square square) const {
    if (black_.contains(square)) return Cell::kBlack;
    return white_.contains(square) ? Cell::kWhite : Cell::kEmpty;
  }

  constexpr void put(Square square, Cell cell) {
    if (!REVERSI_EXPECTS(size_.contains(square))) return;
    black_.erase(square);
    white_.erase(square);
    if (cell == Cell::kBlack) black_.insert(square);
    if (cell == Cell::kWhite) white_.insert(square);
  }

  [[nodiscard]] constexpr const SquareSet& discs(Cell player) const { return player == Cell::kBlack ? black_ : white_; }
  [[nodiscard]] constexpr int count(Cell player) const { return discs(player).size(); }

  [[nodiscard]] constexpr SquareSet empty_squares() const {
    SquareSet squares;
    for (int index = 0; index < size_.rows; ++index) {
      squares.set_row(index, first_columns(size_.columns) & ~black_.row(index) & ~white_.row(index));
    }
    return squares;
  }

  [[nodiscard]] constexpr RowDiscs row(int index) const { return {black_.row(index), white_.row(index)}; }

  /// This checks nothing. The caller must keep the colours apart and within the edge.
  constexpr void set_row(int index, RowDiscs discs) {
    black_.set_row(index, discs.black);
    white_.set_row(index, discs.white);
  }

  friend constexpr bool operator==(const Board&, const Board&) = default;

 private:
  Size size_;
  SquareSet black_;
  SquareSet white_;
};

}  // namespace reversi
