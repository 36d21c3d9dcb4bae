#include <algorithm>

#include "game/viewer/parts.h"
#include "support/text/format.h"

namespace reversi::game::viewer {
namespace {

struct Tile {
  Cell cell = Cell::kEmpty;
  Mark mark = Mark::kNone;
  bool dark = false;
};

Pen pen_for(Tile tile) {
  const Colour ink = tile.cell == Cell::kWhite ? Colour::kWhite : Colour::kBlack;
  if (tile.mark == Mark::kNone) return {ink, tile.dark ? Colour::kDarkFelt : Colour::kFelt};
  return {ink, tile.mark == Mark::kLastMove ? Colour::kLastMove : Colour::kFlipped};
}

wchar_t glyph_for(Cell cell, const Display& display) {
  if (cell == Cell::kEmpty) return display.unicode ? L'·' : L'.';
  if (display.has_round_discs()) return L'●';
  return cell == Cell::kBlack ? L'X' : L'O';
}

/// Without colour the marks are brackets, of which the narrowest cell keeps the first.
void draw_one_character(Screen& screen, Point corner, Extent size, const Display& display, Tile tile) {
  const Pen pen = pen_for(tile);
  for (int y = 0; y < size.height; ++y) screen.write({corner.x, corner.y + y}, std::string(size.width, ' '), pen);
  std::wstring text{L' ', glyph_for(tile.cell, display), L' '};
  if (display.palette == Palette::kNone && tile.mark != Mark::kNone) {
    text.front() = tile.mark == Mark::kLastMove ? L'[' : L'(';
    text.back() = tile.mark == Mark::kLastMove ? L']' : L')';
  }
  screen.write(corner, text.substr(0, size.width), pen);
}

/// There are no blocks that hang from the top by eighths, so the lower half is drawn as the felt around it.
void draw_large_disc(Screen& screen, Point corner, Tile tile) {
  const Pen pen = pen_for(tile);
  const bool is_empty = tile.cell == Cell::kEmpty;
  screen.write(corner, is_empty ? L"     " : L"▗▆▇▆▖", pen);
  screen.write({corner.x, corner.y + 1}, is_empty ? L"     " : L"▝   ▘", pen);
  if (!is_empty) screen.write({corner.x + 1, corner.y + 1}, L"▂▁▂", {pen.paper, pen.ink});
}

void draw_labels(Screen& screen, Size size, const Layout& layout) {
  const auto [left, top] = layout.board;
  for (int column = 0; column < size.columns; ++column) {
    const int x = left + column * layout.cell.width + std::max(1, (layout.cell.width - 1) / 2);
    screen.put({x, top - 1}, {static_cast<wchar_t>(L'a' + column), kFaintPen, {}});
  }
  for (int row = 0; row < size.rows; ++row) {
    screen.write({left - 3, top + row * layout.cell.height}, formatted("{:2}", row + 1), kFaintPen);
  }
}

}  // namespace

Point draw_small_cell(Screen& screen, Point point, const Display& display, Cell cell, Mark mark) {
  draw_one_character(screen, point, {3, 1}, display, {cell, mark});
  return {point.x + 3, point.y};
}

void draw_board(Screen& screen, const Model& model, const Layout& layout) {
  const Game game = shown_game(model);
  const Board& board = game.board();
  const SquareSet flipped = last_flips(game);
  const bool is_large = model.display.has_fine_blocks() && layout.cell.height > 1;
  draw_labels(screen, board.size(), layout);
  for (int row = 0; row < board.size().rows; ++row) {
    for (int column = 0; column < board.size().columns; ++column) {
      const Square square{row, column};
      Tile tile{board.at(square), flipped.contains(square) ? Mark::kFlipped : Mark::kNone, (row + column) % 2 == 1};
      if (game.now().last_move == square) tile.mark = Mark::kLastMove;
      const Point corner{layout.board.x + column * layout.cell.width, layout.board.y + row * layout.cell.height};
      if (is_large) {
        draw_large_disc(screen, corner, tile);
      } else {
        draw_one_character(screen, corner, layout.cell, model.display, tile);
      }
    }
  }
}

}  // namespace reversi::game::viewer
