#pragma once

// What crosses between C and C++: values one way and the other, and exceptions not at all.

#include <reversi/reversi.h>

#include <exception>
#include <new>

#include "game/history/game.h"
#include "game/search/lookahead.h"

// Preconditions that several functions share. They are macros, so that a report names the function.
#define EXPECTS_START(start)                                                                                          \
  REVERSI_EXPECTS_THAT("start is a reversi_start", (start) == REVERSI_START_1883 || (start) == REVERSI_START_OTHELLO, \
                       start)
#define EXPECTS_GAME_SIZE(columns, rows) \
  REVERSI_EXPECTS_THAT("columns and rows are even, from 4 to 24", is_game_size({columns, rows}), columns, rows)
#define EXPECTS_VALID_POSITION()                                                                                   \
  (REVERSI_EXPECTS(position != nullptr) && REVERSI_EXPECTS(reversi_position_is_valid(position), position->columns, \
                                                           position->rows, position->mover, position->opening_moves))

namespace reversi::capi {

/// Runs `work`, which yields a status, and turns what it throws into one.
template <class Work>
reversi_status guarded(const Work& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return REVERSI_OUT_OF_MEMORY;
  } catch (const std::exception&) {
    return REVERSI_SYSTEM_ERROR;
  }
}

[[nodiscard]] constexpr Start to_start(reversi_start start) {
  return start == REVERSI_START_1883 ? Start::k1883 : Start::kOthello;
}

[[nodiscard]] constexpr Move from_c(reversi_move move) {
  return move.row == REVERSI_PASS && move.column == REVERSI_PASS ? kPass : Square{move.row, move.column};
}
[[nodiscard]] constexpr reversi_move to_c(Move move) {
  return move ? reversi_move{move->row, move->column} : reversi_move{REVERSI_PASS, REVERSI_PASS};
}

/// The sizes, the mover and the cells must be valid.
[[nodiscard]] Position from_c(const reversi_position& position);
[[nodiscard]] reversi_position to_c(const Position& position);

/// REVERSI_OK, or why the move cannot be played.
[[nodiscard]] reversi_status judge(const Position& position, Move move);

/// `search` may be null.
[[nodiscard]] const game::Cancellation& cancellation_of(const reversi_search* search);

}  // namespace reversi::capi
