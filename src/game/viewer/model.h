#pragma once

// All that the viewer knows, and the pure functions that change and show it. Time, the terminal and the search stay
// outside, in watch.cpp: they come in as events.

#include <optional>
#include <variant>
#include <vector>

#include "game/match/match.h"
#include "game/viewer/layout.h"
#include "game/viewer/record.h"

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
      : match(settings),
        interval(seconds_a_turn),
        display(terminal),
        game(new_game(settings, 0)),
        origin{game.turns(), settings.players} {}

  Match match;
  double interval;
  Display display;

  Game game;
  Origin origin;
  std::uint64_t game_index = 0;
  std::uint64_t games_played = 0;  ///< Towards the match. A game that was rewound or given up does not count.
  std::vector<Record> finished;    ///< Games that reached their end, and were left for a new game or by a rewind.

  double waited = 0;             ///< Seconds since the board last changed, pauses aside.
  std::optional<Answer> answer;  ///< Found early, and kept until its turn is due.
  bool paused = false;
  int steps = 0;  ///< Turns that were asked for in a pause and are still to be taken.
  bool quit = false;

  std::optional<int> earlier_turn;  ///< Shown in place of the latest. Meanwhile no turn is added to the game.
  std::optional<int> scrolled_to;   ///< Without it, the history follows the game.
};

/// Pauses at the start of the match's opening, which is then the first game's alone. Later games share only its start.
[[nodiscard]] Model paused_at_start(Model model);

[[nodiscard]] Model update(Model model, const Event& event);
[[nodiscard]] Screen view(const Model& model);

/// The game as far as the position on the screen.
[[nodiscard]] Game shown_game(const Model& model);
[[nodiscard]] int shown_turn(const Model& model);

/// Every game that was finished, and the one in hand, whole.
[[nodiscard]] std::vector<Record> records_of(Model model);

/// What should be being searched now. Any other search is to be cancelled.
[[nodiscard]] std::optional<Question> open_question(const Model& model);

/// How long until time alone changes the model, if it ever does.
[[nodiscard]] std::optional<double> seconds_until_due(const Model& model);

/// The turn in the first row of a history of `rows` rows.
[[nodiscard]] int first_turn_shown(const Model& model, int rows);

}  // namespace reversi::game::viewer
