#include "helpers/samples.h"

#include "core/printing/notation.h"

namespace reversi::test {
namespace {

Cell to_cell(char letter) {
  if (letter == 'B') return Cell::kBlack;
  return letter == 'W' ? Cell::kWhite : Cell::kEmpty;
}

}  // namespace

Position to_position(const oracle::Board& board) {
  const Size size{static_cast<int>(board.rows[0].size()), static_cast<int>(board.rows.size())};
  Position position{Board(size), to_cell(board.player)};
  for (const Square square : Board(size).empty_squares()) {
    position.board.put(square, to_cell(board.rows[square.row][square.column]));
  }
  return position;
}

oracle::Board to_oracle(const Position& position) {
  const Size size = position.board.size();
  oracle::Board board{std::vector(size.rows, std::string(size.columns, ' ')), cell_letter(position.mover)};
  for (const Square square : Board(size).empty_squares()) {
    board.rows[square.row][square.column] = cell_letter(position.board.at(square));
  }
  return board;
}

oracle::Board random_board(Rng& rng, Size size) {
  const int empty_percent = rng.between(2, 70);
  const int black_percent = rng.between(3, 97);
  oracle::Board board{std::vector(size.rows, std::string(size.columns, ' ')), "BW"[rng.below(2)]};
  for (std::string& row : board.rows) {
    for (char& cell : row) {
      if (rng.below(100) >= empty_percent) cell = rng.below(100) < black_percent ? 'B' : 'W';
    }
  }
  return board;
}

std::vector<Position> positions_from_games(int count, std::uint64_t seed, Size size) {
  Rng rng(seed);
  std::vector<Position> positions;
  Position position = start_position(Start::kOthello, size);
  while (static_cast<int>(positions.size()) < count) {
    const SquareSet moves = legal_moves(position);
    if (moves.empty()) {
      position = is_over(position) ? start_position(Start::kOthello, size) : pass(position);
    } else {
      positions.push_back(position);
      position = play(position, moves.nth(rng.below(moves.size())));
    }
  }
  return positions;
}

}  // namespace reversi::test
