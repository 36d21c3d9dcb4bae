#pragma once

#include <optional>

#include "core/rules/square.h"
#include "game/viewer/screen.h"

namespace reversi::game::viewer {

enum class Palette { kNone, kEight, kFull };

/// What the terminal can show.
struct Display {
  Extent window{80, 24};
  Palette palette = Palette::kFull;
  bool unicode = true;

  /// Without colour, a solid disc would look black on one terminal and white on another; letters are used instead.
  [[nodiscard]] bool has_round_discs() const { return unicode && palette != Palette::kNone; }

  /// Terminals with few colours, such as the Linux console, also lack the finer block characters.
  [[nodiscard]] bool has_fine_blocks() const { return unicode && palette == Palette::kFull; }
};

inline constexpr int kPanelWidth = 32;
inline constexpr int kChartHeight = 4;

/// The top left corner of each part. The board is on the left and the panel on its right.
struct Layout {
  Extent cell;
  Point title;
  Point board;  ///< Of the cell a1; the labels lie outside.
  Point players;
  Point history;
  int history_rows = 0;  ///< Below its heading.
  Point chart;
  Point keys;
};

/// The layout with the largest cells that fit, if any do.
[[nodiscard]] std::optional<Layout> lay_out(Size size, const Display& display);

[[nodiscard]] Extent smallest_window(Size size);

}  // namespace reversi::game::viewer
