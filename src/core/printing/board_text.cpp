#include "core/printing/board_text.h"

#include <array>

#include "core/printing/notation.h"
#include "core/printing/report.h"
#include "core/rules/capture_kernel.h"

namespace reversi {

std::string input_text(std::string_view title, const Position& position) {
  const auto [columns, rows] = position.board.size();
  std::string text(title);
  text += '\n' + std::to_string(columns) + ' ' + std::to_string(rows) + ' ' + cell_letter(position.mover) + '\n';
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) text += cell_letter(position.board.at({row, column}));
    text += '\n';
  }
  return text += '\n';
}

std::string grid_text(const Board& board) {
  std::array<char, kReportBytes> text;
  return {text.data(), render_grid(text.data(), board)};
}

std::string report_text(std::string_view title, const Position& position) {
  std::array<char, kReportBytes> text;
  const Capture best = best_capture(position);
  return std::string(title).append(text.data(), render_after_title(text.data(), position, best));
}

}  // namespace reversi
