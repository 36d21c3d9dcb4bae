#pragma once

// --from, which `play`, `watch`, `analyze` and `solve` share.

#include <string>
#include <vector>

#include "game/history/game.h"
#include "support/io/failure.h"

namespace reversi::game {

/// The game that the value of --from stands for: moves, a one-line position, or both. Throws Failure if it is none.
[[nodiscard]] Game read_opening(const std::string& text, Size usual_size);

/// The value of --from that read_opening() reads as this game.
[[nodiscard]] std::string opening_text(const Game& game);

/// Throws Failure if the paths name no files but read as moves or a position. The message quotes them between
/// `before` and `after`, which say how to give moves to this command.
void refuse_moves_as_files(const std::vector<std::string>& paths, const std::string& before,
                           const std::string& after = "");

/// What to throw when `option` asks for another kind of game than `source`, such as --from, has given.
[[nodiscard]] Failure contradiction(const std::string& source, const Game& game, const std::string& option);

}  // namespace reversi::game
