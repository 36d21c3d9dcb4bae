#pragma once

// All that the viewer knows, and the pure functions that change and show it. Time, the terminal and the search stay
// outside, in watch.cpp: they come in as events.

#include <optional>
#include <variant>
#include <vector>

#include "game/match/match.h"
#include "game/viewer/layout.h"

namespace reversi::game::viewer {

/// All that decides a move.
struct Question {
  Game game;
  Contestant contestant;

  friend bool operator==(const Question&, const Question&) = default;
};

/// It names its question, so an answer that a rewind has overtaken is known to be stale.
struct Answer {
  Question question;
  Draw<Move> choice;
};

struct Click {
  Point point;
};

struct Resize {
  Extent window;
};

struct TimePassed {
  double seconds = 0;
};

using Event = std::variant<Action, Click, Resize, TimePassed, Answer>;

struct Model {
  Model(const Match& settings, double seconds_a_turn, Display terminal)
      : match(settings), interval(seconds_a_turn), display(terminal), game(new_game(settings, 0)) {}

  Match match;
  double interval;
  Display display;

  Game game;
  std::uint64_t game_index = 0;
  std::vector<Game> finished;  ///< Earlier games that were played to their end.

  double waited = 0;             ///< Seconds since the game last changed, pauses aside.
  std::optional<Answer> answer;  ///< Found early, and kept until its turn is due.
  bool paused = false;
  int steps = 0;  ///< Turns that were asked for in a pause and are still to be taken.
  bool quit = false;

  std::optional<int> selected_turn;
  std::optional<int> scrolled_to;  ///< Without it, the history follows the game.
};

[[nodiscard]] Model update(Model model, const Event& event);
[[nodiscard]] Screen view(const Model& model);

/// What should be being searched now. Any other search is to be cancelled.
[[nodiscard]] std::optional<Question> open_question(const Model& model);

/// How long until time alone changes the model, if it ever does.
[[nodiscard]] std::optional<double> seconds_until_due(const Model& model);

/// The turn in the first row of a history of `rows` rows.
[[nodiscard]] int first_turn_shown(const Model& model, int rows);

}  // namespace reversi::game::viewer
