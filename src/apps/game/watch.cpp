#include "game/viewer/watch.h"

#include "apps/game/commands.h"
#include "apps/game/match_options.h"
#include "apps/parser/options.h"
#include "game/files/game_text.h"
#include "support/io/failure.h"
#include "support/io/output.h"

namespace reversi::game {

int run_watch(Command& command) {
  constexpr double kLongestInterval = 3600;
  MatchOptions match_options(command);
  Format format = Format::kText;
  double interval = 1;
  command.seconds("--interval", interval, 0, kLongestInterval, "Time between turns (default 1)");
  add_format_option(command, format);
  command.footer(
      "The keys are shown on the screen. Click a move in the history to take the game back to it.\n"
      "q quits and prints the game as `reversi replay` reads it.\n\n"
      "Example:\n"
      "  reversi watch --black 2 --white 1");
  command.parse();

  const Match match = match_options.match();
  const viewer::Watched watched = viewer::watch(match, interval);
  for (const Game& game : watched.games) write_out(format == Format::kJson ? json_line(game) : transcript_line(game));
  show_fresh_seed(command, match);
  return exit_code_after(watched.failure);
}

}  // namespace reversi::game
