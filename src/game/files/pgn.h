#pragma once

// Portable Game Notation, as Othello programs borrow it from chess: tags such as [Black "Name"], then numbered moves
// with comments and variations, and perhaps a result.

#include <string_view>

#include "game/files/line_cursor.h"
#include "game/files/replay.h"

namespace reversi::game {

[[nodiscard]] bool starts_with_pgn_tag(std::string_view text);

/// True if the cursor is at moves that are numbered and go on in the next line, which is PGN without its tags.
[[nodiscard]] bool is_at_numbered_lines(LineCursor& cursor, Size usual_size);

/// Reads the main line of one game, and leaves the cursor after the game even if it has a fault.
/// @pre The cursor has a line, and is_game_size(usual_size).
[[nodiscard]] Replay read_pgn(LineCursor& cursor, Size usual_size);

}  // namespace reversi::game
