#include "game/viewer/watch.h"

#include <unistd.h>

#include <algorithm>
#include <string>

#include "apps/game/commands.h"
#include "apps/game/game_input.h"
#include "apps/game/match_options.h"
#include "apps/game/opening.h"
#include "apps/parser/options.h"
#include "game/files/game_text.h"
#include "support/io/failure.h"
#include "support/io/output.h"
#include "support/io/terminal.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

/// The commands go to stderr, so that stdout holds only games. They are comments, so that `replay` reads both together.
/// A finished game that came whole from a file or from --from needs no command.
ExitCode print_games(const viewer::Watched& watched, Format format) {
  int number = 0;
  for (const auto& [game, repeat] : watched.games) {
    ++number;
    if (!is_over(new_game(repeat, 0))) print_err("# game {}: {}\n", number, play_command(repeat));
    write_out(format == Format::kJson ? json_line(game) : transcript_line(game));
  }
  return exit_code_after(watched.failure);
}

}  // namespace

int run_watch(Command& command) {
  constexpr double kLongestInterval = 3600;
  MatchOptions match_options(command);
  Format format = Format::kText;
  double interval = 1;
  std::string path;
  command.text("FILE", "", path, "Open its first game, paused at the start; - is standard input");
  command.exclude_each_other("FILE", "--from");
  command.seconds("--interval", interval, 0, kLongestInterval, "Time between turns (default 1)");
  add_format_option(command, format);
  command.footer(
      "The keys are shown on the screen. The arrows only look through the game; Enter or a click on a move rewinds "
      "it.\n"
      "q quits, and prints the games as `reversi replay` reads them, each with a command that repeats it.\n\n"
      "Examples:\n"
      "  reversi watch --black engine:2 --white engine:2 --random-moves 8\n"
      "  reversi watch game.pgn");
  command.parse();

  if (!command.given("FILE")) {
    return print_games(viewer::watch(match_options.match(), interval, viewer::Begin::kPlaying), format);
  }
  refuse_moves_as_files({path}, "--from ");
  const FirstGame first = read_first_game(path, match_options.size());
  if (!first.game) return first.exit_code;
  const Match match = match_options.match_from(first.game, visible(first.file));
  // After a game from a pipe, the keys come from the terminal that shows the messages.
  if (!is_terminal(Stream::kIn) && is_terminal(Stream::kErr)) dup2(STDERR_FILENO, STDIN_FILENO);
  return std::max(first.exit_code, print_games(viewer::watch(match, interval, viewer::Begin::kPausedAtStart), format));
}

}  // namespace reversi::game
