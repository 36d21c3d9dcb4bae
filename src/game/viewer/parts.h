#pragma once

// The parts of view(). Each draws on a screen that view() has just made.

#include "game/viewer/model.h"

namespace reversi::game::viewer {

enum class Mark { kNone, kLastMove, kFlipped };

/// One cell of the board in three characters, which also serves as a legend. Returns the place after it.
Point draw_small_cell(Screen& screen, Point point, const Display& display, Cell cell, Mark mark = Mark::kNone);

void draw_board(Screen& screen, const Model& model, const Layout& layout);

/// The players, the state of play, the history and the chart.
void draw_panel(Screen& screen, const Model& model, const Layout& layout);

}  // namespace reversi::game::viewer
