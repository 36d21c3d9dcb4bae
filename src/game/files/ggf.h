#pragma once

// The Generic Game Format of the Generic Game Server, NBoard and Edax: properties between "(;" and ";)", such as
// (;GM[Othello]PB[Name]BO[8 ... *]B[f5/1.5/2.0]W[d6];)

#include <string_view>

#include "game/files/line_cursor.h"
#include "game/files/replay.h"

namespace reversi::game {

/// Also true after a number, with which the server's archives count the games on a line.
[[nodiscard]] bool starts_with_ggf(std::string_view text);

/// Reads one game, and leaves the cursor after it even if it has a fault.
/// @pre starts_with_ggf(cursor.rest()), and is_game_size(usual_size).
[[nodiscard]] Replay read_ggf(LineCursor& cursor, Size usual_size);

}  // namespace reversi::game
