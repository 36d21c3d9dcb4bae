#include <algorithm>
#include <cmath>

#include "core/printing/notation.h"
#include "game/files/game_text.h"
#include "game/viewer/parts.h"
#include "support/text/format.h"

namespace reversi::game::viewer {
namespace {

void draw_heading(Screen& screen, Point point, const Display& display, std::string_view title, std::string_view note) {
  screen.write(point, std::wstring(kPanelWidth, display.unicode ? L'─' : L'-'), kFaintPen);
  screen.write(point, formatted("{} ", title), kBoldPen);
  screen.write({point.x + kPanelWidth - static_cast<int>(note.size()) - 1, point.y}, formatted(" {}", note), kFaintPen);
}

void draw_player(Screen& screen, Point point, const Model& model, const Game& shown, Cell player) {
  const bool is_black = player == Cell::kBlack;
  const bool has_turn = !is_over(shown) && shown.position().mover == player;
  const Verb change = is_black ? Verb::kChangeBlack : Verb::kChangeWhite;
  point = draw_small_cell(screen, point, model.display, player);
  point = screen.write(point, formatted(" {} ", player_name(player)), has_turn ? kBoldPen : Pen{});
  point = screen.write(point, has_turn ? "<" : " ", kControlPen);
  point = screen.write(point, formatted("{:6}     ", shown.board().count(player)), kBoldPen);
  const Contestant contestant = contestant_for(model.match, player);
  const auto* ours = std::get_if<Player>(&contestant);
  if (ours == nullptr) {
    screen.write(point, "GTP engine");
    return;
  }
  point = screen.write(point, "[-]", kControlPen, {change, -1});
  point = screen.write(
      point, formatted("{:^4}", formatted("{}{}", ours->kind == Player::Kind::kEngine ? "e" : "", ours->level)));
  screen.write(point, "[+]", kControlPen, {change, +1});
}

std::string state_of_play(const Model& model, const Game& shown) {
  if (is_over(shown)) return result_text(shown);
  const Position& position = shown.position();
  const bool is_late = open_question(model) && (model.steps > 0 || model.waited > std::max(model.interval, 0.25));
  const char* doing = must_pass(position) ? "must pass" : is_late ? "is thinking" : "to move";
  return formatted("{} {}{}", player_name(position.mover), doing, model.paused ? " (paused)" : "");
}

void draw_players(Screen& screen, const Model& model, Point corner) {
  const Game shown = shown_game(model);
  screen.write({corner.x + 12, corner.y}, "discs      lookahead", kFaintPen);
  draw_player(screen, {corner.x, corner.y + 1}, model, shown, Cell::kBlack);
  draw_player(screen, {corner.x, corner.y + 2}, model, shown, Cell::kWhite);
  screen.write({corner.x, corner.y + 3}, state_of_play(model, shown), is_over(shown) ? kControlPen : Pen{});
}

std::string history_row(const Game& game, int turn) {
  if (turn == 0) return "   0. start";
  const GameState& state = game.states()[turn];
  const Board& board = state.position.board;
  return formatted("{:4}. {:<7}{:<8}{:>5}-{}", turn, move_name(state.last_move),
                   player_name(opponent(state.position.mover)), board.count(Cell::kBlack), board.count(Cell::kWhite));
}

void draw_history(Screen& screen, const Model& model, const Layout& layout) {
  const auto [left, top] = layout.history;
  const int first = first_turn_shown(model, layout.history_rows);
  const int last = std::min(model.game.turns(), first + layout.history_rows - 1);
  const std::string note = model.earlier_turn
                               ? formatted("{}/{}, enter rewinds", *model.earlier_turn, model.game.turns())
                               : "click to rewind";
  draw_heading(screen, layout.history, model.display, "History", note);
  for (int turn = first; turn <= last; ++turn) {
    Pen pen = turn == model.game.turns() ? kBoldPen : Pen{};
    if (turn == model.earlier_turn) pen.emphasis = Emphasis::kReversed;
    screen.write({left, top + 1 + turn - first}, formatted("{:<{}}", history_row(model.game, turn), kPanelWidth - 1),
                 pen, {Verb::kRewindTo, turn});
  }
  const int edge = left + kPanelWidth - 1;
  if (first > 0) {
    screen.write({edge, top + 1}, model.display.unicode ? L"▲" : L"^", kControlPen,
                 {Verb::kScroll, -layout.history_rows});
  }
  if (last < model.game.turns()) {
    screen.write({edge, top + layout.history_rows}, model.display.unicode ? L"▼" : L"v", kControlPen,
                 {Verb::kScroll, layout.history_rows});
  }
}

/// The chart's width stands for a whole game. A bar is the mean of its turns, since the lead swings with every move.
std::vector<double> mean_balances(const Game& game) {
  const int expected_turns = game.states().front().position.board.empty_squares().size();
  const int turns = std::max(expected_turns, game.turns());
  std::vector<double> means;
  for (int bar = 0; bar < kPanelWidth && bar * turns / kPanelWidth < game.turns(); ++bar) {
    const int first = bar * turns / kPanelWidth + 1;
    const int last = std::clamp((bar + 1) * turns / kPanelWidth, first, game.turns());
    double sum = 0;
    for (int turn = first; turn <= last; ++turn) sum += balance(game.states()[turn].position.board);
    means.push_back(sum / (last - first + 1));
  }
  return means;
}

/// One character of a bar, of which `eighths` are filled. Black's bars rise from the middle and White's hang from it.
Character bar_piece(const Display& display, Cell side, int eighths) {
  constexpr std::wstring_view kRising = L" ▁▂▃▄▅▆▇█";
  const bool is_black = side == Cell::kBlack;
  const Colour disc = is_black ? Colour::kBlack : Colour::kWhite;
  const Colour felt = is_black ? Colour::kFelt : Colour::kDarkFelt;
  if (!display.has_fine_blocks()) {
    const wchar_t full = is_black ? L'X' : L'O';
    const wchar_t low = is_black ? L'.' : L'\'';
    return {eighths == 0 ? L' ' : eighths > 4 ? full : low, {disc, felt}, {}};
  }
  if (eighths == 0) return {L' ', {disc, felt}, {}};
  return is_black ? Character{kRising[eighths], {disc, felt}, {}} : Character{kRising[8 - eighths], {felt, disc}, {}};
}

void draw_chart(Screen& screen, const Model& model, Point corner) {
  constexpr int kHalf = kChartHeight / 2;
  std::vector<double> leads = mean_balances(model.game);
  leads.resize(kPanelWidth);
  double scale = 4;
  for (const double lead : leads) scale = std::max(scale, std::ceil(std::abs(lead)));
  draw_heading(screen, corner, model.display, "Balance", formatted("+{0:.0f} to -{0:.0f}", scale));
  for (int bar = 0; bar < kPanelWidth; ++bar) {
    const auto height = static_cast<int>(std::lround(leads[bar] / scale * kHalf * 8));
    for (int level = 0; level < kHalf; ++level) {
      screen.put({corner.x + bar, corner.y + kHalf - level},
                 bar_piece(model.display, Cell::kBlack, std::clamp(height - 8 * level, 0, 8)));
      screen.put({corner.x + bar, corner.y + kHalf + 1 + level},
                 bar_piece(model.display, Cell::kWhite, std::clamp(-height - 8 * level, 0, 8)));
    }
  }
}

}  // namespace

void draw_panel(Screen& screen, const Model& model, const Layout& layout) {
  draw_players(screen, model, layout.players);
  draw_history(screen, model, layout);
  draw_chart(screen, model, layout.chart);
}

}  // namespace reversi::game::viewer
