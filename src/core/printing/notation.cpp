#include "core/printing/notation.h"

namespace reversi {

std::string square_name(Square square) {
  return static_cast<char>('a' + square.column) + std::to_string(square.row + 1);
}

std::string move_name(Move move) { return move ? square_name(*move) : "pass"; }

}  // namespace reversi
