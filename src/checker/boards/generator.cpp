#include "checker/boards/generator.h"

#include <array>

#include "checker/boards/aimed.h"

// Every random draw is a statement of its own: compilers evaluate a call's arguments in different orders.

namespace reversi::checker {
namespace {

/// The four discs of the Othello start, as far as the board has room for them.
Position opening(Size size) {
  Position position{Board(size)};
  for (const int row : {-1, 0}) {
    for (const int column : {-1, 0}) {
      const Square square{size.rows / 2 + row, size.columns / 2 + column};
      if (size.contains(square)) position.board.put(square, row == column ? Cell::kWhite : Cell::kBlack);
    }
  }
  return position;
}

}  // namespace

TitledBoard Generator::next() {
  constexpr std::array kInTurn{BoardKind::kGames, BoardKind::kRandom, BoardKind::kAimed};
  TitledBoard board;
  switch (kind_ == BoardKind::kMixed ? kInTurn[count_ % kInTurn.size()] : kind_) {
    case BoardKind::kGames: board = from_game(); break;
    case BoardKind::kAimed: board = aimed(); break;
    default: board = random_fill(); break;
  }
  board.title += ' ' + std::to_string(++count_);
  return board;
}

TitledBoard Generator::from_game() {
  if (!game_) game_ = opening(size_.value_or(kStandardSize));
  const Position shown = *game_;
  if (const SquareSet moves = legal_moves(shown); !moves.empty()) {
    game_ = play(shown, moves.nth(rng_.below(moves.size())));
  } else if (is_over(shown)) {
    game_.reset();
  } else {
    game_ = pass(shown);
  }
  return {"game", shown};
}

/// The shares of the colours vary from board to board, so that long runs and bare boards both occur.
TitledBoard Generator::random_fill() {
  Board board(pick_size());
  const int percent_filled = rng_.between(10, 95);
  const int percent_black = rng_.between(10, 90);
  for (int row = 0; row < board.size().rows; ++row) {
    for (int column = 0; column < board.size().columns; ++column) {
      if (rng_.below(100) >= percent_filled) continue;
      board.put({row, column}, rng_.below(100) < percent_black ? Cell::kBlack : Cell::kWhite);
    }
  }
  return {"random", {board, pick_player()}};
}

TitledBoard Generator::aimed() {
  const Size size = pick_size();
  for (;;) {
    const Aim aim = kAims[rng_.below(kAims.size())];
    const std::vector<Board> boards = aimed_boards(aim, size);
    if (boards.empty()) continue;
    const Board& board = boards[rng_.below(static_cast<int>(boards.size()))];
    const Cell mover = pick_player();
    return {std::string(aim_name(aim)), {mover == Cell::kBlack ? board : with_colours_swapped(board), mover}};
  }
}

Size Generator::pick_size() {
  if (size_) return *size_;
  const int columns = rng_.between(1, limit_.columns);
  return {columns, rng_.between(1, limit_.rows)};
}

Cell Generator::pick_player() { return rng_.below(2) == 0 ? Cell::kBlack : Cell::kWhite; }

}  // namespace reversi::checker
