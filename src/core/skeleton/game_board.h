#pragma once

// These convert between a GameBoard and the rules' boards. Each layout of the struct has its own namespace for them.

#include <reversi/skeleton.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/reading/board_reader.h"

namespace reversi {
inline namespace REVERSI_LAYOUT {

inline constexpr std::size_t kWideBoardBytes = 3228;

static_assert(sizeof(GameBoard) == (REVERSI_STATE_COLUMNS == 8 ? 1356 : kWideBoardBytes),
              "it is part of the interface");
static_assert(static_cast<int>(Cell::kBlack) == BLACK && static_cast<int>(Cell::kWhite) == WHITE);
static_assert(kMaxTitleBytes == MAX_BOARD_TITLE - 1);

/// A GameBoard to hand to a program's own readGameBoard(). If that program has widened its struct and was linked
/// without <reversi/legacy.h>, it writes beyond the board: into a margin that is there to take it, and to show it.
struct BoardWithMargin {
  GameBoard board;
  std::array<char, kWideBoardBytes - sizeof(GameBoard)> margin = kUntouched;

  [[nodiscard]] bool is_margin_untouched() const { return margin == kUntouched; }

  static constexpr auto kUntouched = [] {
    std::array<char, kWideBoardBytes - sizeof(GameBoard)> bytes{};
    bytes.fill('\xa5');
    return bytes;
  }();
};

/// Copies a board that has been read, and whose columns fit, into a zeroed `board`.
inline void store(const BoardRecord& record, GameBoard& board) {
  const Board& discs = record.position.board;
  std::copy(record.title.begin(), record.title.end(), board.title);
  board.nColumns = discs.size().columns;
  board.nRows = discs.size().rows;
  board.player = static_cast<GameBoardCell>(record.position.mover);
  for (int row = 0; row < board.nRows; ++row) {
    auto [black, white] = discs.row(row);
    for (int col = 0; col < discs.size().columns; ++col, black >>= 1, white >>= 1) {
      board.state[row][col] = static_cast<GameBoardCell>((black & 1) * BLACK + (white & 1) * WHITE);
    }
  }
}

/// A stray value reads as empty.
[[nodiscard]] inline Cell to_cell(GameBoardCell cell) {
  return is_index(cell, WHITE + 1) ? static_cast<Cell>(cell) : Cell::kEmpty;
}

[[nodiscard]] inline Size size_of(const GameBoard& board) { return {board.nColumns, board.nRows}; }

/// Lets the capture rule read a valid GameBoard in place.
struct GameBoardGrid {
  const GameBoard& board;

  [[nodiscard]] Cell at(Square square) const {
    return size_of(board).contains(square) ? to_cell(board.state[square.row][square.column]) : Cell::kEmpty;
  }
};

}  // namespace REVERSI_LAYOUT
}  // namespace reversi
