#pragma once

#include <span>
#include <string>

#include "bulk/report_text.h"
#include "core/printing/board_text.h"
#include "core/rules/position.h"

namespace reversi::checker {

inline constexpr Size kLargestSize{kMaxSide, kMaxSide};

/// What the GameBoard of the assignment's skeleton holds across, although it calls 25 columns valid.
inline constexpr int kSkeletonColumns = 8;

[[nodiscard]] constexpr bool fits(Size size, Size limit) {
  return size.columns <= limit.columns && size.rows <= limit.rows;
}

[[nodiscard]] constexpr int disc_count(const Board& board) {
  return board.count(Cell::kBlack) + board.count(Cell::kWhite);
}

struct TitledBoard {
  std::string title;
  Position position;
};

[[nodiscard]] inline std::string input_of(std::span<const TitledBoard> boards) {
  std::string text;
  for (const TitledBoard& board : boards) text += input_text(board.title, board.position);
  return text;
}

/// The right output for input_of(boards), closing line included.
[[nodiscard]] inline std::string output_of(std::span<const TitledBoard> boards) {
  std::string text;
  for (const TitledBoard& board : boards) text += report_text(board.title, board.position);
  return text.append(kClosingLine);
}

}  // namespace reversi::checker
