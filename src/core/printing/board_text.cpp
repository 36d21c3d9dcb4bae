#include "core/printing/board_text.h"

#include "core/printing/notation.h"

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

}  // namespace reversi
