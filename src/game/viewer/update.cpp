#include <algorithm>
#include <utility>

#include "game/viewer/model.h"

namespace reversi::game::viewer {
namespace {

/// In a match, a result stays on the screen for this many intervals.
constexpr double kIntervalsBetweenGames = 3;

std::optional<Layout> layout_of(const Model& model) { return lay_out(model.match.size, model.display); }

int history_rows(const Model& model) {
  const std::optional<Layout> layout = layout_of(model);
  return layout ? layout->history_rows : 1;
}

/// A game that cannot be seen waits.
bool is_running(const Model& model) { return !model.paused && layout_of(model); }

Question next_question(const Model& model) { return {model.game, next_contestant(model.match, model.game)}; }

bool has_answer(const Model& model) { return model.answer && model.answer->question == next_question(model); }

bool has_next_game(const Model& model) { return model.finished.size() + 1 < model.match.games; }

Model restarted_from(Model model, const Game& game) {
  model.game = game;
  model.waited = 0;
  model.steps = 0;
  model.selected_turn = model.scrolled_to = std::nullopt;
  return model;
}

Model rewound(Model model, int turn) {
  const Game game = rewind(model.game, std::clamp(turn, 0, model.game.turns()));
  return restarted_from(std::move(model), game);
}

Model with_new_game(Model model) {
  if (is_over(model.game)) model.finished.push_back(model.game);
  const Game game = new_game(model.match, ++model.game_index);
  return restarted_from(std::move(model), game);
}

Model scrolled(Model model, int rows_down) {
  const int rows = history_rows(model);
  const int first = std::max(0, first_turn_shown(model, rows) + rows_down);
  model.scrolled_to = first + rows > model.game.turns() ? std::nullopt : std::optional(first);
  return model;
}

/// The history stops following the game and keeps the selection in sight.
Model with_selection_moved(Model model, int turns_on) {
  const int rows = history_rows(model);
  const int turn = std::clamp(model.selected_turn.value_or(model.game.turns()) + turns_on, 0, model.game.turns());
  model.scrolled_to = std::clamp(first_turn_shown(model, rows), turn - rows + 1, turn);
  model.selected_turn = turn;
  return model;
}

Model updated(Model model, Action action) {
  const auto changed = [&](Player player) {
    return Player(std::clamp(player.level + action.amount, player.least_level(), player.most_level()), player.kind);
  };
  const int turns = model.game.turns();
  const std::optional<int> selected = model.selected_turn;
  switch (action.verb) {
    case Verb::kNothing: break;
    case Verb::kQuit: model.quit = true; break;
    case Verb::kTogglePause:
      model.paused = !model.paused;
      model.steps = 0;
      break;
    case Verb::kStep:
      model.paused = true;
      ++model.steps;
      break;
    case Verb::kChangeBlack: model.match.players.black = changed(model.match.players.black); break;
    case Verb::kChangeWhite: model.match.players.white = changed(model.match.players.white); break;
    case Verb::kDeselect: model.selected_turn = model.scrolled_to = std::nullopt; break;
    case Verb::kNewGame: return with_new_game(std::move(model));
    case Verb::kRewindTo: return rewound(std::move(model), action.amount);
    case Verb::kRewindToSelection: return selected ? rewound(std::move(model), *selected) : std::move(model);
    case Verb::kTakeBack: model.paused = true; return rewound(std::move(model), turns - 1);
    case Verb::kMoveSelection: return with_selection_moved(std::move(model), action.amount);
    case Verb::kScroll: return scrolled(std::move(model), action.amount);
  }
  return model;
}

Model updated(Model model, Click click) {
  const Action action = view(model).at(click.point).action;
  return updated(std::move(model), action);
}

Model updated(Model model, Resize resize) {
  model.display.window = resize.window;
  return model;
}

Model updated(Model model, TimePassed time) {
  if (is_running(model)) model.waited += time.seconds;
  return model;
}

Model updated(Model model, const Answer& answer) {
  if (answer.question == next_question(model)) model.answer = answer;
  return model;
}

/// Takes the next turn, or starts the next game, if its time has come.
Model advanced(Model model) {
  const bool is_due = model.steps > 0 || seconds_until_due(model) == 0.0;
  if (is_over(model.game)) {
    model.steps = 0;
    return seconds_until_due(model) == 0.0 ? with_new_game(std::move(model)) : std::move(model);
  }
  if (!is_due || !model.answer || !has_answer(model)) return model;
  model.game = play(std::move(model.game), model.answer->choice);
  model.waited = 0;
  model.steps = std::max(0, model.steps - 1);
  return model;
}

}  // namespace

Model update(Model model, const Event& event) {
  if (model.quit) return model;
  return advanced(std::visit([&](const auto& happened) { return updated(std::move(model), happened); }, event));
}

std::optional<Question> open_question(const Model& model) {
  const bool wants_turn = !model.quit && (is_running(model) || model.steps > 0) && !is_over(model.game);
  return wants_turn && !has_answer(model) ? std::optional(next_question(model)) : std::nullopt;
}

std::optional<double> seconds_until_due(const Model& model) {
  const bool over = is_over(model.game);
  if (!is_running(model) || (over && !has_next_game(model))) return std::nullopt;
  return std::max(0.0, model.interval * (over ? kIntervalsBetweenGames : 1) - model.waited);
}

int first_turn_shown(const Model& model, int rows) {
  const int last_page = std::max(0, model.game.turns() + 1 - rows);
  return std::min(model.scrolled_to.value_or(last_page), last_page);
}

}  // namespace reversi::game::viewer
