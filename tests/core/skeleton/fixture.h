#pragma once

#include <gtest/gtest.h>
#include <reversi/skeleton.h>

#include <cstdio>
#include <string>

#include "helpers/oracle.h"
#include "helpers/paths.h"

namespace reversi::test {

inline GameBoard to_game_board(const oracle::Board& board) {
  const auto to_value = [](char letter) -> GameBoardCell {
    return letter == 'B' ? BLACK : letter == 'W' ? WHITE : NONE;
  };
  GameBoard result{};
  result.nColumns = static_cast<int>(board.rows[0].size());
  result.nRows = static_cast<int>(board.rows.size());
  result.player = to_value(board.player);
  for (int row = 0; row < result.nRows; ++row) {
    for (int col = 0; col < result.nColumns; ++col) result.state[row][col] = to_value(board.rows[row][col]);
  }
  return result;
}

inline void feed_stdin(const std::string& bytes) {
  const TempDir folder;
  ASSERT_NE(std::freopen(folder.write("in", bytes).c_str(), "r", stdin), nullptr);
}

template <class Call>
std::string printed_by(const Call& call) {
  testing::internal::CaptureStdout();
  call();
  return testing::internal::GetCapturedStdout();
}

}  // namespace reversi::test
