#pragma once

#include <string>

#include "game/history/game.h"

namespace reversi::game {

/// Such as "8x8, 1883 start".
[[nodiscard]] std::string setting_text(const Game& game);

/// Such as "White wins 40-24" or "Drawn 32-32". The winner's discs come first.
/// @pre is_over(game).
[[nodiscard]] std::string result_text(const Game& game);

/// The result with any empty cells, or where an unfinished game stands.
[[nodiscard]] std::string outcome_text(const Game& game);

/// Black's score as tournaments record it: empty cells go to the winner, and are shared in a draw.
[[nodiscard]] int tournament_score(const Board& board);

// replay() reads these two back as the same game. Each is one line, with its newline.

/// The moves, after the size and the start where the moves alone would not tell them.
[[nodiscard]] std::string transcript_line(const Game& game);
[[nodiscard]] std::string json_line(const Game& game);

/// The transcript, the board and the result.
[[nodiscard]] std::string game_report(const Game& game);

}  // namespace reversi::game
