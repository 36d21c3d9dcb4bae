#pragma once

#include <sstream>
#include <string>

#include "core/printing/notation.h"
#include "game/files/square_syntax.h"
#include "game/history/players.h"

namespace reversi::test {

using namespace game;

/// Plays moves such as "f5 d6 pass", without the reader that is under test.
inline Game game_of(const std::string& moves, Start start = Start::kOthello, Size size = kStandardSize) {
  Game game(start, size);
  std::istringstream words(moves);
  for (std::string word; words >> word;) game = play(std::move(game), parse_square(word));
  return game;
}

inline Game play_out(Game game, Player black = kRandomPlayer, Player white = kRandomPlayer) {
  while (!is_over(game)) game = play_turn(game, game.position().mover == Cell::kBlack ? black : white);
  return game;
}

/// The shortest game of Othello: Black has all 13 discs.
inline const std::string kWipeOut = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

/// Black has no move after these eight, though White has.
inline const std::string kBeforeAPass = "d3 c3 b3 b2 f5 a3 a1 c1";

template <class Info>
std::string row_name(const Info& info) {
  return info.param.name;
}

}  // namespace reversi::test
