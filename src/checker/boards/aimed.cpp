#include "checker/boards/aimed.h"

#include <algorithm>
#include <initializer_list>
#include <string>

// A line of cells is written as a pattern of 'B', 'W' and '.'. Its first cell is where the move, or the trap, is.

namespace reversi::checker {
namespace {

using Boards = std::vector<Board>;

Cell cell_of(char letter) {
  if (letter == 'B') return Cell::kBlack;
  return letter == 'W' ? Cell::kWhite : Cell::kEmpty;
}

std::string closed_run(int length) { return '.' + std::string(length, 'W') + 'B'; }

/// False, with the board untouched, if the pattern would leave it.
bool lay(Board& board, Square from, Direction direction, std::string_view pattern) {
  const int last = static_cast<int>(pattern.size()) - 1;
  if (!board.size().contains(from) || !board.size().contains(from + direction * last)) return false;
  for (int step = 0; step <= last; ++step) board.put(from + direction * step, cell_of(pattern[step]));
  return true;
}

void add(Boards& boards, Size size, Square from, Direction direction, std::string_view pattern) {
  if (Board board(size); lay(board, from, direction, pattern)) boards.push_back(board);
}

/// The square on the edge from which a line in `direction` has most room.
Square far_side(Size size, Direction direction) {
  const auto start = [](int step, int side) { return step == 0 ? side / 2 : (side - 1) * static_cast<int>(step < 0); };
  return {start(direction.rows, size.rows), start(direction.columns, size.columns)};
}

Boards in_every_direction(Size size, std::initializer_list<std::string_view> patterns) {
  Boards boards;
  for (const std::string_view pattern : patterns) {
    for (const Direction direction : kDirections) add(boards, size, far_side(size, direction), direction, pattern);
  }
  return boards;
}

/// At each corner and the middle of each edge: a move on it, a run closed on it, and a run that falls off it.
Boards edges(Size size) {
  Boards boards;
  for (const Direction side : kDirections) {
    for (const Direction direction : kDirections) {
      for (const char* pattern : {".WB", "BW.", "WW."}) add(boards, size, far_side(size, side), direction, pattern);
    }
  }
  return boards;
}

Boards runs(Size size) {
  Boards boards;
  for (int length = 1; length <= kMaxSide - 2; ++length) {
    for (const Direction direction : kDirections) {
      add(boards, size, far_side(size, direction), direction, closed_run(length));
    }
  }
  return boards;
}

/// Two moves around one disc: level, and with either of them ahead.
Boards ties(Size size) {
  Boards boards;
  const Square centre{size.rows / 2, size.columns / 2};
  const auto outwards = [](int length) { return 'B' + std::string(length, 'W') + '.'; };
  for (std::size_t first = 0; first < kDirections.size(); ++first) {
    for (std::size_t second = first + 1; second < kDirections.size(); ++second) {
      for (const auto& [one, other] : {std::pair{1, 1}, {1, 2}, {2, 1}}) {
        Board board(size);
        if (lay(board, centre, kDirections[first], outwards(one)) &&
            lay(board, centre, kDirections[second], outwards(other))) {
          boards.push_back(board);
        }
      }
    }
  }
  return boards;
}

/// Lays ".WB" across an edge, coming back in at the far side: `carry` rows on, as an index into a flat array does.
void add_wrapped(Boards& boards, Size size, Square from, Direction direction, int carry) {
  if (!size.contains(from) || size.contains(from + direction * 2)) return;
  Board board(size);
  for (const int step : {1, 2}) {
    auto [row, column] = from + direction * step;
    if (column < 0 || column >= size.columns) row += carry * direction.columns;
    board.put({(row + 4 * size.rows) % size.rows, (column + 2 * size.columns) % size.columns},
              step == 1 ? Cell::kWhite : Cell::kBlack);
  }
  if (std::find(boards.begin(), boards.end(), board) == boards.end()) boards.push_back(board);
}

Boards wraps(Size size) {
  Boards boards;
  for (const Direction direction : kDirections) {
    const Direction across = direction.columns == 0 ? direction : Direction{0, direction.columns};
    const Square edge = far_side(size, across * -1);
    for (const int carry : {0, 1}) {
      for (const Square from : {edge, edge + across * -1}) add_wrapped(boards, size, from, direction, carry);
    }
  }
  return boards;
}

/// Empty, full, and one colour alone.
Boards without_moves(Size size) {
  Boards boards;
  for (const std::string_view pattern : {".", "B", "W", "BWW", "B.", "W."}) {
    Board& board = boards.emplace_back(size);
    for (int index = 0; index < size.area(); ++index) {
      board.put({index / size.columns, index % size.columns}, cell_of(pattern[index % pattern.size()]));
    }
  }
  return boards;
}

/// A move in the centre that captures as far as it can in one, two and up to eight directions.
Boards stars(Size size) {
  Boards boards;
  Board board(size);
  for (const Direction direction : kDirections) {
    for (int length = kMaxSide / 2; length > 0; --length) {
      if (!lay(board, {size.rows / 2, size.columns / 2}, direction, closed_run(length))) continue;
      boards.push_back(board);
      break;
    }
  }
  return boards;
}

}  // namespace

std::string_view aim_name(Aim aim) {
  constexpr std::array<std::string_view, kAims.size()> kNames{"edge",     "run",         "gap",     "tie",
                                                              "occupied", "wrap-around", "no move", "star"};
  return kNames[static_cast<std::size_t>(aim)];
}

std::vector<Board> aimed_boards(Aim aim, Size size) {
  switch (aim) {
    case Aim::kEdge: return edges(size);
    case Aim::kRun: return runs(size);
    case Aim::kGap: return in_every_direction(size, {".W.B", ".W.WB", "..WB", ".WBWB", ".BWB", ".WBB", ".WW."});
    case Aim::kTie: return ties(size);
    case Aim::kOccupied: return in_every_direction(size, {"BWB", "WWB", "BWWBW."});
    case Aim::kWrap: return wraps(size);
    case Aim::kNoMove: return without_moves(size);
    case Aim::kStar: return stars(size);
  }
  return {};
}

Board with_colours_swapped(const Board& board) {
  Board swapped(board.size());
  for (int row = 0; row < board.size().rows; ++row) swapped.set_row(row, {board.row(row).white, board.row(row).black});
  return swapped;
}

}  // namespace reversi::checker
