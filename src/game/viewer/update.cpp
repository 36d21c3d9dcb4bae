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

bool has_next_game(const Model& model) { return model.games_played + 1 < model.match.games; }

/// Play after a rewind often takes the same course again, and that is not another game.
Model with_game_recorded(Model model) {
  const auto is_same = [&](const Record& record) { return record.game == model.game; };
  if (std::none_of(model.finished.begin(), model.finished.end(), is_same)) {
    model.finished.push_back(record_of(model.game, model.origin, model.match));
  }
  return model;
}

Model restarted_from(Model model, const Game& game) {
  if (is_over(model.game)) model = with_game_recorded(std::move(model));
  model.game = game;
  model.waited = 0;
  model.steps = 0;
  model.earlier_turn = model.scrolled_to = std::nullopt;
  return model;
}

Model rewound(Model model, int turn) {
  const Game game = rewind(model.game, std::clamp(turn, 0, model.game.turns()));
  model = restarted_from(std::move(model), game);
  model.origin.given_turns = std::min(model.origin.given_turns, game.turns());
  return model;
}

Model with_new_game(Model model) {
  if (is_over(model.game)) ++model.games_played;
  const Game game = new_game(model.match, ++model.game_index);
  model = restarted_from(std::move(model), game);
  model.origin = {game.turns(), model.match.players};
  return model;
}

Model scrolled(Model model, int rows_down) {
  const int rows = history_rows(model);
  const int first = std::max(0, first_turn_shown(model, rows) + rows_down);
  model.scrolled_to = first + rows > model.game.turns() ? std::nullopt : std::optional(first);
  return model;
}

/// The history keeps the turn in sight, and at the latest turn it follows the game again.
Model showing(Model model, int turn) {
  if (turn >= model.game.turns()) {
    if (model.earlier_turn) model.waited = 0;
    model.earlier_turn = model.scrolled_to = std::nullopt;
    return model;
  }
  const int rows = history_rows(model);
  model.scrolled_to = std::clamp(first_turn_shown(model, rows), turn - rows + 1, turn);
  model.earlier_turn = turn;
  model.waited = 0;
  model.steps = 0;
  return model;
}

Model looked(Model model, int turns_on) {
  const int turn = std::max(0, shown_turn(model) + turns_on);
  model.paused |= turns_on < 0 || turn < model.game.turns();
  return showing(std::move(model), turn);
}

/// Only a step beyond the latest turn asks a player for a move.
Model stepped(Model model) {
  model.paused = true;
  if (model.earlier_turn) return looked(std::move(model), 1);
  ++model.steps;
  return model;
}

Model updated(Model model, Action action) {
  const auto changed = [&](Player player) {
    return Player(std::clamp(player.level + action.amount, player.least_level(), player.most_level()), player.kind);
  };
  const int shown = shown_turn(model);
  switch (action.verb) {
    case Verb::kNothing: break;
    case Verb::kQuit: model.quit = true; break;
    case Verb::kTogglePause:
      model.paused = !model.paused;
      model.steps = 0;
      break;
    case Verb::kChangeBlack: model.match.players.black = changed(model.match.players.black); break;
    case Verb::kChangeWhite: model.match.players.white = changed(model.match.players.white); break;
    case Verb::kStep: return stepped(std::move(model));
    case Verb::kNewGame: return with_new_game(std::move(model));
    case Verb::kRewindTo: return rewound(std::move(model), action.amount);
    case Verb::kRewindToShown: return rewound(std::move(model), shown);
    case Verb::kLook: return looked(std::move(model), action.amount);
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

/// Shows or takes the next turn, or starts the next game, if its time has come.
Model advanced(Model model) {
  const bool is_due = model.steps > 0 || seconds_until_due(model) == 0.0;
  if (const std::optional<int> turn = model.earlier_turn) {
    return is_due ? showing(std::move(model), *turn + 1) : std::move(model);
  }
  if (is_over(model.game)) {
    model.steps = 0;
    return seconds_until_due(model) == 0.0 ? with_new_game(std::move(model)) : std::move(model);
  }
  if (!is_due || !model.answer || !has_answer(model)) return model;
  if (model.origin.players != model.match.players) model.origin = {model.game.turns(), model.match.players};
  model.game = play(std::move(model.game), model.answer->choice);
  model.waited = 0;
  model.steps = std::max(0, model.steps - 1);
  return model;
}

}  // namespace

Model paused_at_start(Model model) {
  model.match.opening = rewind(model.game, 0);
  model.paused = true;
  return showing(std::move(model), 0);
}

Model update(Model model, const Event& event) {
  if (model.quit) return model;
  return advanced(std::visit([&](const auto& happened) { return updated(std::move(model), happened); }, event));
}

Game shown_game(const Model& model) { return rewind(model.game, shown_turn(model)); }

int shown_turn(const Model& model) { return model.earlier_turn.value_or(model.game.turns()); }

std::vector<Record> records_of(Model model) { return with_game_recorded(std::move(model)).finished; }

std::optional<Question> open_question(const Model& model) {
  if (model.earlier_turn) return std::nullopt;
  const bool wants_turn = !model.quit && (is_running(model) || model.steps > 0) && !is_over(model.game);
  return wants_turn && !has_answer(model) ? std::optional(next_question(model)) : std::nullopt;
}

std::optional<double> seconds_until_due(const Model& model) {
  const bool over = !model.earlier_turn && is_over(model.game);
  if (!is_running(model) || (over && !has_next_game(model))) return std::nullopt;
  return std::max(0.0, model.interval * (over ? kIntervalsBetweenGames : 1) - model.waited);
}

int first_turn_shown(const Model& model, int rows) {
  const int last_page = std::max(0, model.game.turns() + 1 - rows);
  return std::min(model.scrolled_to.value_or(last_page), last_page);
}

}  // namespace reversi::game::viewer
