#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/reading/diagnostic.h"
#include "game/history/game.h"

namespace reversi::game {

/// What a file gives for one game: the game, a fault, or both when its moves are sound but its score is not theirs.
struct Replay {
  std::optional<Game> game = {};
  std::optional<Diagnostic> fault = {};
  std::string black_name = {};  ///< As the file has them, if it names the players.
  std::string white_name = {};
  std::uint64_t line = 0;  ///< Where the game begins.
};

/// Plays the game on `line`, in JSON or as a transcript, on `usual_size` unless the line names its own.
/// @pre is_game_size(usual_size).
[[nodiscard]] Replay replay(const Line& line, Size usual_size = kStandardSize);

}  // namespace reversi::game
