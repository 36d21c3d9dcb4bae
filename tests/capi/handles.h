#pragma once

// The C interface's objects with C++ owners, for tests.

#include <gtest/gtest.h>
#include <reversi/reversi.h>

#include <cstring>
#include <memory>
#include <string>
#include <string_view>

#include "helpers/oracle.h"

inline bool operator==(reversi_move left, reversi_move right) {
  return left.row == right.row && left.column == right.column;
}

inline bool operator==(const reversi_position& left, const reversi_position& right) {
  return left.columns == right.columns && left.rows == right.rows && left.mover == right.mover &&
         left.opening_moves == right.opening_moves && std::memcmp(left.cells, right.cells, sizeof left.cells) == 0;
}

namespace reversi::test {

template <class Object>
using Handle = std::unique_ptr<Object, void (*)(Object*)>;

inline constexpr reversi_move kPassMove{REVERSI_PASS, REVERSI_PASS};

inline Handle<reversi_reader> new_reader(std::string_view bytes, reversi_strictness strictness = REVERSI_READ_DEFAULT) {
  reversi_reader* reader = nullptr;
  EXPECT_EQ(reversi_reader_from_buffer(bytes.data(), bytes.size(), "in", strictness, &reader), REVERSI_OK);
  return {reader, reversi_reader_destroy};
}

inline Handle<reversi_game> new_game(std::uint64_t seed, int side = 8, reversi_start start = REVERSI_START_1883) {
  reversi_game* game = nullptr;
  EXPECT_EQ(reversi_game_create(start, side, side, seed, &game), REVERSI_OK);
  return {game, reversi_game_destroy};
}

inline Handle<reversi_search> new_search() {
  reversi_search* search = nullptr;
  EXPECT_EQ(reversi_search_create(&search), REVERSI_OK);
  return {search, reversi_search_destroy};
}

inline reversi_position to_c_position(const oracle::Board& board) {
  const auto to_value = [](char letter) { return static_cast<unsigned char>(std::string_view(" BW").find(letter)); };
  reversi_position position{
      static_cast<int>(board.rows[0].size()), static_cast<int>(board.rows.size()), to_value(board.player), 0, {}};
  for (int row = 0; row < position.rows; ++row) {
    for (int column = 0; column < position.columns; ++column)
      position.cells[row][column] = to_value(board.rows[row][column]);
  }
  return position;
}

inline reversi_position othello_start(int side) {
  reversi_position position{};
  EXPECT_EQ(reversi_start_position(REVERSI_START_OTHELLO, side, side, &position), REVERSI_OK);
  return position;
}

inline int turns_of(const reversi_game* game) {
  int turns = -1;
  EXPECT_EQ(reversi_game_turns(game, &turns), REVERSI_OK);
  return turns;
}

/// Plays on to the end, and lists all the moves as the program's JSON does.
inline std::string play_out(reversi_game* game, int lookahead) {
  reversi_status status = REVERSI_OK;
  while (status == REVERSI_OK) status = reversi_game_play_turn(game, lookahead, nullptr);
  EXPECT_EQ(status, REVERSI_GAME_OVER);
  std::string moves;
  for (int turn = 1; turn <= turns_of(game); ++turn) {
    reversi_move move{};
    char name[8] = "";
    EXPECT_EQ(reversi_game_move(game, turn, &move), REVERSI_OK);
    EXPECT_EQ(reversi_print_move(move, name, sizeof name, nullptr), REVERSI_OK);
    moves.append(turn > 1 ? ",\"" : "\"").append(name).append("\"");
  }
  return "[" + moves + "]";
}

}  // namespace reversi::test
