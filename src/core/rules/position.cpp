#include "core/rules/position.h"

#include "core/rules/capture.h"

namespace reversi {
namespace {

Position with_other_mover(const Position& position) {
  return {position.board, opponent(position.mover), position.opening_moves};
}

/// Only empty squares beside an opponent disc can capture, and on a large board they are few.
SquareSet empty_beside(const Board& board, Cell player) {
  const SquareSet& discs = board.discs(player);
  const int rows = board.size().rows;
  SquareSet squares = board.empty_squares();
  for (int row = 0; row < rows; ++row) {
    const RowBits near =
        (row > 0 ? discs.row(row - 1) : 0) | discs.row(row) | (row + 1 < rows ? discs.row(row + 1) : 0);
    squares.set_row(row, squares.row(row) & (near << 1 | near | near >> 1));
  }
  return squares;
}

}  // namespace

SquareSet central_squares(Size size) {
  SquareSet squares;
  if (!REVERSI_EXPECTS(is_game_size(size))) return squares;
  for (const int row : {size.rows / 2 - 1, size.rows / 2})
    squares.set_row(row, RowBits{0b11} << (size.columns / 2 - 1));
  return squares;
}

Position start_position(Start start, Size size) {
  if (!REVERSI_EXPECTS(is_game_size(size))) size = kStandardSize;
  Board board(size);
  if (start == Start::k1883) return {board, Cell::kBlack, 4};
  for (const Square square : central_squares(size)) {
    const bool on_falling_diagonal = square.row - size.rows / 2 == square.column - size.columns / 2;
    board.put(square, on_falling_diagonal ? Cell::kWhite : Cell::kBlack);
  }
  return {board, Cell::kBlack, 0};
}

bool is_legal(const Position& position, Square move) {
  const Board& board = position.board;
  if (!board.size().contains(move) || board.at(move) != Cell::kEmpty) return false;
  if (position.opening_moves > 0) return central_squares(board.size()).contains(move);
  return captured_total(board, position.mover, move) > 0;
}

SquareSet legal_moves(const Position& position) {
  const SquareSet candidates = position.opening_moves > 0 ? central_squares(position.board.size())
                                                          : empty_beside(position.board, opponent(position.mover));
  SquareSet moves;
  for (const Square square : candidates) {
    if (is_legal(position, square)) moves.insert(square);
  }
  return moves;
}

SquareSet flipped_by(const Position& position, Square move) {
  SquareSet flipped;
  if (position.opening_moves > 0) return flipped;
  for (const Direction direction : kDirections) {
    const int length = captured_run(position.board, position.mover, move, direction);
    for (int step = 1; step <= length; ++step) flipped.insert(move + direction * step);
  }
  return flipped;
}

Position play(const Position& position, Square move) {
  if (!REVERSI_EXPECTS(is_legal(position, move))) return position;
  Position next = with_other_mover(position);
  if (next.opening_moves > 0) --next.opening_moves;
  next.board.put(move, position.mover);
  for (const Square square : flipped_by(position, move)) next.board.put(square, position.mover);
  REVERSI_AUDIT(next.board.empty_squares().size() == position.board.empty_squares().size() - 1);
  return next;
}

Position pass(const Position& position) {
  if (!REVERSI_EXPECTS(legal_moves(position).empty())) return position;
  return with_other_mover(position);
}

Position take_turn(const Position& position, Move move) { return move ? play(position, *move) : pass(position); }

bool must_pass(const Position& position) { return legal_moves(position).empty() && !is_over(position); }

bool is_over(const Position& position) {
  return legal_moves(position).empty() && legal_moves(with_other_mover(position)).empty();
}

Cell leader(const Board& board) {
  const int lead = board.count(Cell::kBlack) - board.count(Cell::kWhite);
  if (lead == 0) return Cell::kEmpty;
  return lead > 0 ? Cell::kBlack : Cell::kWhite;
}

int final_margin(const Board& board, Cell player) {
  if (!REVERSI_EXPECTS(is_player(player))) return 0;
  const int lead = board.count(player) - board.count(opponent(player));
  if (lead == 0) return 0;
  const int empty = board.empty_squares().size();
  return lead > 0 ? lead + empty : lead - empty;
}

}  // namespace reversi
