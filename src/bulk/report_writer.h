#pragma once

// These functions print the same bytes as the skeleton's printers, only faster.
// Each function writes at `out` and returns the end of what it wrote.
// They copy whole blocks for speed, so they may scribble on the kReportSlack bytes beyond that end.

#include <cstddef>

#include "core/rules/most_captures.h"

namespace reversi {

inline constexpr std::size_t kReportSlack = 128;
/// Room for everything after a title, slack included.
inline constexpr std::size_t kReportBytes = 4096;

/// The rows between their separators and column names.
char* render_grid(char* out, const Board& board);

/// All that follows a title: its line end, an empty line, the grid, the best move and the divider.
char* render_after_title(char* out, const Position& position, Capture best);

}  // namespace reversi
