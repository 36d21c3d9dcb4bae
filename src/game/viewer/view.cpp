#include <initializer_list>

#include "game/files/game_text.h"
#include "game/viewer/parts.h"
#include "support/text/format.h"

namespace reversi::game::viewer {
namespace {

struct Hint {
  std::string_view key;
  std::string_view meaning;
  Action on_click;
};

void draw_hints(Screen& screen, Point point, std::initializer_list<Hint> hints) {
  for (const auto& [key, meaning, on_click] : hints) {
    point = screen.write(point, key, kControlPen, on_click);
    point = screen.write(point, formatted(" {}", meaning), {}, on_click);
    point.x += 3;
  }
}

void draw_keys(Screen& screen, const Model& model, Point corner) {
  draw_hints(screen, corner,
             {{"space", model.paused ? "play " : "pause", {Verb::kTogglePause}},
              {"s", "step", {Verb::kStep}},
              {"left", "back", {Verb::kLook, -1}},
              {"up down", "choose a move", {Verb::kLook, -1}},
              {"enter", "rewind", {Verb::kRewindToShown}}});
  draw_hints(screen, {corner.x, corner.y + 1},
             {{"b B", "Black's lookahead + -", {}},
              {"w W", "White's lookahead + -", {}},
              {"n", "new game", {Verb::kNewGame}},
              {"q", "quit", {Verb::kQuit}}});
}

void draw_title(Screen& screen, const Model& model, const Layout& layout) {
  std::string setting = "  " + setting_text(model.game);
  if (model.match.games > 1 && model.games_played < model.match.games) {
    setting += formatted(", game {}/{}", model.games_played + 1, model.match.games);
  }
  const Point after_name = screen.write(layout.title, "Reversi", kControlPen);
  const std::string with_seed = uses_seed(model.match) ? formatted("{}, seed {}", setting, model.match.seed) : setting;
  screen.write(after_name, after_name.x + std::ssize(with_seed) < layout.players.x ? with_seed : setting, kFaintPen);
  const Point below_title{layout.title.x, layout.title.y + 1};
  if (!uses_seed(model.match) && below_title.y < layout.players.y) screen.write(below_title, kNoSeedAdvice, kFaintPen);

  const Cell last_mover = opponent(shown_game(model).position().mover);
  Point point = draw_small_cell(screen, {layout.players.x, layout.title.y}, model.display, last_mover, Mark::kLastMove);
  point = screen.write(point, " last move   ", kFaintPen);
  screen.write(draw_small_cell(screen, point, model.display, last_mover, Mark::kFlipped), " flipped", kFaintPen);
}

void draw_too_small(Screen& screen, Extent needed) {
  screen.write({0, 0}, "Window too small", kBoldPen);
  screen.write({0, 1}, formatted("Needs {}x{}, has {}x{}", needed.width, needed.height, screen.extent().width,
                                 screen.extent().height));
  draw_hints(screen, {0, 2}, {{"q", "quit", {Verb::kQuit}}});
}

}  // namespace

Screen view(const Model& model) {
  Screen screen(model.display.window);
  if (const std::optional<Layout> layout = lay_out(model.match.size, model.display)) {
    draw_title(screen, model, *layout);
    draw_board(screen, model, *layout);
    draw_panel(screen, model, *layout);
    draw_keys(screen, model, layout->keys);
  } else {
    draw_too_small(screen, smallest_window(model.match.size));
  }
  return screen;
}

}  // namespace reversi::game::viewer
