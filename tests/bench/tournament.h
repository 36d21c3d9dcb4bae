#pragma once

// Openings and positions from the public tournament games.

#include <cstddef>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/files/square_syntax.h"
#include "game/history/game.h"

namespace reversi::test {

using namespace game;

/// The transcripts that go on after their first `moves` moves.
inline std::vector<std::string> transcripts_longer_than(const std::string& path, std::size_t moves) {
  std::vector<std::string> transcripts;
  std::ifstream file(path);
  for (std::string transcript, score; file >> transcript >> score;) {
    if (transcript.size() > 2 * moves) transcripts.push_back(transcript);
  }
  return transcripts;
}

/// The game after the first `moves` moves of a longer transcript, and after the pass that may follow them.
inline Game game_after(std::string_view transcript, std::size_t moves) {
  Game game(Start::kOthello);
  for (std::size_t move = 0; move < moves; ++move) {
    game = play(std::move(game), parse_square(transcript.substr(2 * move, 2)));
    if (must_pass(game.position())) game = play(std::move(game), kPass);
  }
  return game;
}

}  // namespace reversi::test
