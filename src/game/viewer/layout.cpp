#include "game/viewer/layout.h"

#include <algorithm>

namespace reversi::game::viewer {
namespace {

constexpr Extent kSmallestCell{2, 1};
constexpr int kLabelWidth = 3;
constexpr int kGap = 3;
constexpr int kKeysWidth = 78;
constexpr int kPlayersHeight = 5;

// Under the title come the column labels, and at the bottom two lines of keys.
constexpr int kRowsAroundBoard = 4;
constexpr int kLeastHeight = 18;
constexpr int kRoomyHeight = 24;

Extent needed_for(Size size, Extent cell) {
  return {std::max(kKeysWidth, kLabelWidth + size.columns * cell.width + kGap + kPanelWidth),
          std::max(kLeastHeight, size.rows * cell.height + kRowsAroundBoard)};
}

Layout centred(Size size, Extent cell, Extent window) {
  const Extent needed = needed_for(size, cell);
  const int height = std::min(window.height, std::max(needed.height + 3, kRoomyHeight));
  const int left = (window.width - needed.width) / 2;
  const int top = (window.height - height) / 2;
  const int margin = height >= needed.height + 2 ? 1 : 0;  // An empty line under the title, and one over the keys.
  const int body = top + 1 + margin;
  const int keys = top + height - 2;
  const int panel = left + needed.width - kPanelWidth;
  const int history = body + kPlayersHeight;
  const int chart = keys - margin - kChartHeight - 1;
  return {.cell = cell,
          .title = {left, top},
          .board = {(left + kLabelWidth + panel - kGap - size.columns * cell.width) / 2,
                    (body + 1 + keys - margin - size.rows * cell.height) / 2},
          .players = {panel, body},
          .history = {panel, history},
          .history_rows = chart - history - 1 - margin,
          .chart = {panel, chart},
          .keys = {left, keys}};
}

}  // namespace

std::optional<Layout> lay_out(Size size, const Display& display) {
  const Extent large = display.has_fine_blocks() ? Extent{5, 2} : Extent{4, 2};
  for (const Extent cell : {large, Extent{3, 1}, kSmallestCell}) {
    const Extent needed = needed_for(size, cell);
    if (needed.width <= display.window.width && needed.height <= display.window.height) {
      return centred(size, cell, display.window);
    }
  }
  return std::nullopt;
}

Extent smallest_window(Size size) { return needed_for(size, kSmallestCell); }

}  // namespace reversi::game::viewer
