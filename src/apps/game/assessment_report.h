#pragma once

#include <string>
#include <string_view>

#include "game/search/analyze.h"

namespace reversi::game {

/// The board and what was found about it, ending in an empty line.
[[nodiscard]] std::string assessment_text(std::string_view title, const Position& position,
                                          const Assessment& assessment, double seconds);

/// One object and a newline.
[[nodiscard]] std::string assessment_json(std::string_view title, const Position& position,
                                          const Assessment& assessment, bool all_moves);

}  // namespace reversi::game
