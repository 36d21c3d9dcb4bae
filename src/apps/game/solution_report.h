#pragma once

#include <string>
#include <string_view>

#include "game/search/solve.h"

namespace reversi::game {

/// The board and what was proved about it, ending in an empty line.
[[nodiscard]] std::string solution_text(std::string_view title, const Position& position, const Solution& solution,
                                        double seconds);

/// One object and a newline.
[[nodiscard]] std::string solution_json(std::string_view title, const Position& position, const Solution& solution,
                                        bool all_moves);

/// One short line about a solve that is still running.
[[nodiscard]] std::string progress_text(const Solution& so_far, double seconds);

}  // namespace reversi::game
