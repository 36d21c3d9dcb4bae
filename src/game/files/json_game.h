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

/// Reads one object, and leaves the cursor after its last line even if it has a fault.
/// @pre cursor.rest() starts with "{", and is_game_size(usual_size).
[[nodiscard]] Replay read_json(LineCursor& cursor, Size usual_size);

}  // namespace reversi::game
