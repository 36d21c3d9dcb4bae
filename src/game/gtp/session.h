#pragma once

// The engine's side of the Go Text Protocol, as a pure function of a session and a line. Input, output and the search
// stay outside.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/reading/line_reader.h"
#include "game/gtp/time_control.h"
#include "game/history/game.h"

namespace reversi::game::gtp {

struct Session {
  Game game{Start::kOthello};
  /// The turn before each `play` and `genmove`. One of them is two turns if the controller left out a pass.
  std::vector<int> undo_turns = {};
  TimeControl time_control = {};
  std::optional<Period> black_time_left = {};
  std::optional<Period> white_time_left = {};
  bool has_quit = false;

  friend bool operator==(const Session&, const Session&) = default;
};

struct Engine {
  std::string version;
  /// Gives a legal move, within so many seconds if there is a clock. The mover has one.
  std::function<Square(const Position&, std::optional<double> seconds)> choose;
};

struct Exchange {
  Session session;
  std::string response;  ///< Empty for a line that needs none.
};

/// A command that fails leaves the session as it was.
[[nodiscard]] Exchange respond(Session session, const Line& line, const Engine& engine);

}  // namespace reversi::game::gtp
