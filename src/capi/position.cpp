#include <algorithm>

#include "bulk/capture_kernel.h"
#include "capi/boundary.h"

using namespace reversi;
using namespace reversi::capi;

int reversi_position_is_valid(const reversi_position* position) {
  if (position == nullptr || (position->mover != REVERSI_BLACK && position->mover != REVERSI_WHITE)) return 0;
  const Size size{position->columns, position->rows};
  if (!is_valid(size)) return 0;
  for (int row = 0; row < size.rows; ++row) {
    if (*std::max_element(position->cells[row], position->cells[row] + size.columns) > REVERSI_WHITE) return 0;
  }
  if (position->opening_moves == 0) return 1;
  if (!is_game_size(size)) return 0;
  const SquareSet centre = central_squares(size);
  const auto is_empty = [&](Square square) { return position->cells[square.row][square.column] == REVERSI_EMPTY; };
  return position->opening_moves == std::count_if(centre.begin(), centre.end(), is_empty) ? 1 : 0;
}

reversi_status reversi_start_position(reversi_start start, int columns, int rows, reversi_position* position) {
  if (!EXPECTS_START(start)) return REVERSI_BROKEN_CONTRACT;
  if (!EXPECTS_GAME_SIZE(columns, rows)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(position != nullptr)) return REVERSI_BROKEN_CONTRACT;
  *position = to_c(start_position(to_start(start), {columns, rows}));
  return REVERSI_OK;
}

reversi_status reversi_legal_moves(const reversi_position* position, reversi_move* moves, size_t capacity,
                                   size_t* count) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(moves != nullptr || capacity == 0)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(count != nullptr)) return REVERSI_BROKEN_CONTRACT;
  const SquareSet legal = legal_moves(from_c(*position));
  *count = legal.size();
  if (*count > capacity) return REVERSI_BUFFER_TOO_SMALL;
  if (capacity > 0) std::transform(legal.begin(), legal.end(), moves, [](Square square) { return to_c(square); });
  return REVERSI_OK;
}

reversi_status reversi_play(reversi_position* position, reversi_move move) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  const Position before = from_c(*position);
  const Move wanted = from_c(move);
  const reversi_status status = judge(before, wanted);
  if (status == REVERSI_OK) *position = to_c(take_turn(before, wanted));
  REVERSI_AUDIT(reversi_position_is_valid(position));
  return status;
}

reversi_status reversi_is_over(const reversi_position* position, int* over) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(over != nullptr)) return REVERSI_BROKEN_CONTRACT;
  *over = is_over(from_c(*position)) ? 1 : 0;
  return REVERSI_OK;
}

reversi_status reversi_count_discs(const reversi_position* position, int* black, int* white) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(black != nullptr && white != nullptr)) return REVERSI_BROKEN_CONTRACT;
  const Board board = from_c(*position).board;
  *black = board.count(Cell::kBlack);
  *white = board.count(Cell::kWhite);
  return REVERSI_OK;
}

reversi_status reversi_most_captures(const reversi_position* position, reversi_move* move, int* flips) {
  if (!EXPECTS_VALID_POSITION()) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(move != nullptr && flips != nullptr)) return REVERSI_BROKEN_CONTRACT;
  const Capture best = best_capture(from_c(*position));
  static_assert(Capture{}.move == Square{REVERSI_PASS, REVERSI_PASS});
  *move = to_c(best.move);
  *flips = best.flips;
  return REVERSI_OK;
}
