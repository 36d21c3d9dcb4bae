#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "game/viewer/model.h"

struct screen;

namespace reversi::game::viewer {

/// The terminal on stdin and on stdout or stderr, taken over through ncurses until this is destroyed.
class TerminalScreen {
 public:
  /// Throws Failure if there is no terminal, or if it cannot draw.
  TerminalScreen();
  TerminalScreen(const TerminalScreen&) = delete;
  TerminalScreen& operator=(const TerminalScreen&) = delete;
  ~TerminalScreen();

  [[nodiscard]] Display display() const { return display_; }

  void show(const Screen& picture);

  /// Waits for input or a signal. False once the terminal has been closed.
  [[nodiscard]] bool wait(std::chrono::milliseconds longest);

  /// The next key, click or resize that has already arrived.
  [[nodiscard]] std::optional<Event> next_event();

 private:
  ::screen* session_;
  Display display_;
  Screen shown_;
  std::vector<Event> mouse_events_;  ///< Newest first.
  bool oldest_first_ = false;        ///< The order in which this ncurses gives them.
};

}  // namespace reversi::game::viewer
