#pragma once

// A game as one JSON object, on one line or indented over many. It is either ours, as json_line() writes it, or
// Othello Quest's: {"players":[{"name":"One"},{"name":"Two"}],"position":{"moves":[{"m":"f5"},{"m":"-"}]}}

#include <string_view>

#include "game/files/line_cursor.h"
#include "game/files/replay.h"
#include "game/files/written_game.h"

namespace reversi::game {

/// Only the moves are required, and unknown keys are ignored.
[[nodiscard]] ParsedGame parse_json_game(const Line& line);

/// True for the opening of an array, as `jq -s` writes one, whatever it holds.
[[nodiscard]] bool starts_with_json_array(std::string_view text);

/// Reads objects one at a time, whether they stand alone or in an array.
class JsonReader {
 public:
  /// Leaves the cursor after the object even if that has a fault, and within an array at the next object.
  /// @pre cursor.rest() starts with "{" or with an array, and is_game_size(usual_size).
  [[nodiscard]] Replay read(LineCursor& cursor, Size usual_size);

 private:
  bool in_array_ = false;
};

}  // namespace reversi::game
