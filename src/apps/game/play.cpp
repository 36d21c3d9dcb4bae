#include <exception>
#include <functional>

#include "apps/game/commands.h"
#include "apps/game/match_options.h"
#include "apps/parser/options.h"
#include "core/printing/notation.h"
#include "game/files/game_text.h"
#include "game/match/referee.h"
#include "game/match/tally.h"
#include "support/io/failure.h"
#include "support/io/interrupt.h"
#include "support/io/terminal.h"
#include "support/jobs/parallel.h"
#include "support/jobs/progress.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

std::string contestant_text(const Match& match, Cell side) {
  const Contestant contestant = contestant_for(match, side);
  if (const auto* command = std::get_if<gtp::EngineCommand>(&contestant)) {
    return formatted("{} is {}", player_name(side), gtp::engine_name(*command));
  }
  const Player player = std::get<Player>(contestant);
  return formatted("{} at {} {}", player_name(side),
                   player.kind == Player::Kind::kEngine ? "engine depth" : "lookahead", player.level);
}

std::string heading(const Match& match) {
  const int opening_moves = match.opening ? moves_played(*match.opening) : 0;
  const int random_moves = match.players.random_moves;
  std::string setting = setting_text(new_game(match, 0));
  if (opening_moves > 0) setting += formatted(", first {} given", opening_moves);
  if (random_moves > 0) setting += formatted(", {} {} at random", opening_moves > 0 ? "next" : "first", random_moves);
  return formatted("{}, {}; {}, {}\n\n", contestant_text(match, Cell::kBlack), contestant_text(match, Cell::kWhite),
                   setting, uses_seed(match) ? formatted("seed {}", match.seed) : kNoSeedAdvice);
}

/// Lets what was played be printed before the fault of another program is reported.
std::exception_ptr engine_fault_in(const std::function<void()>& playing) {
  try {
    playing();
    return nullptr;
  } catch (const gtp::EngineFault&) {
    return std::current_exception();
  }
}

/// A game that breaks off is printed as far as it came.
ExitCode play_one(const Match& match, Format format, const Cancellation& interrupted) {
  ProgressLine progress;
  Referee referee;
  Game game = new_game(match, 0);
  const std::exception_ptr fault = engine_fault_in([&] {
    while (!interrupted && !is_over(game)) {
      const Board& board = game.board();
      progress.show_bar(board.count(Cell::kBlack) + board.count(Cell::kWhite), board.size().area(), "discs");
      referee.play_turn(game, match, interrupted);
    }
  });
  progress.clear();
  write_out(format == Format::kJson ? json_line(game) : heading(match) + game_report(game));
  return exit_code_after(fault);
}

/// A match that breaks off is summed up as far as it came.
ExitCode play_many(const Match& match, int threads, Format format, const Cancellation& interrupted) {
  ProgressLine progress;
  Tally tally;
  const bool shares_screen = is_terminal(Stream::kOut);
  const auto report = [&](const Game& game) {
    tally = with_result(tally, balance(game.board()));
    if (format == Format::kJson) {
      if (shares_screen) progress.clear();
      write_out(json_line(game));
    }
    progress.show_bar(tally.games(), match.games, "games");
  };
  const std::exception_ptr fault = engine_fault_in([&] { play_match(match, threads, report, interrupted); });
  progress.clear();

  std::string summary = heading(match) + summary_text(tally);
  if (interrupted || fault) summary += formatted("Interrupted after {} of {} games\n", tally.games(), match.games);
  (format == Format::kJson ? write_err : write_out)(summary);
  return exit_code_after(fault);
}

}  // namespace

int run_play(Command& command) {
  MatchOptions match_options(command);
  Format format = Format::kText;
  int threads = available_cores();
  add_threads_option(command, threads);
  add_format_option(command, format);
  command.footer(
      "Each level of lookahead costs about 3 times the last on 8x8, and about 20 times on 24x24.\n\n"
      "Examples:\n"
      "  reversi play --black engine:2 --white engine:2 --random-moves 8\n"
      "  reversi play --black 3 --white 2 --games 1000\n"
      "  reversi play --black engine:6 --white 'gtp:gtp-rhino -m 4' --from f5d6");
  command.parse();
  const Match match = match_options.match();

  // First, so that a closed pipe cannot lose it. Text output names it in its heading.
  if (format == Format::kJson && !command.given("--seed")) {
    print_err("reversi: {}\n", uses_seed(match) ? formatted("using --seed {}", match.seed) : kNoSeedAdvice);
  }
  return command.given("--games") ? play_many(match, threads, format, catch_interrupts())
                                  : play_one(match, format, catch_interrupts());
}

}  // namespace reversi::game
