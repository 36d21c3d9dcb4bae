#include "apps/game/match_options.h"

#include <limits>

#include "apps/common/isa.h"
#include "apps/parser/options.h"
#include "game/files/game_reader.h"
#include "game/files/game_text.h"
#include "game/files/position_forms.h"
#include "game/files/words.h"
#include "support/io/system.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::game {
namespace {

/// Enough for thousands of different games from either start.
constexpr int kRandomMovesOfAMatch = 8;

void add_player_option(Command& command, const std::string& name, Player& player,
                       std::optional<gtp::EngineCommand>& engine, const std::string& help) {
  command.value(name, "PLAYER", help, [&player, &engine](std::string_view given) {
    if (const std::string_view prefix = "gtp:"; given.starts_with(prefix)) {
      const std::optional<std::vector<std::string>> arguments = split_command(given.substr(prefix.size()));
      if (!arguments) throw Failure("a program and its arguments after gtp:, with every quote closed");
      engine = gtp::EngineCommand{*arguments};
      return;
    }
    const std::string_view prefix = given.starts_with("engine:") ? "engine:" : "";
    const std::optional<std::uint64_t> level = parse_number(given.substr(prefix.size()));
    player = Player(level && *level <= kMaxEngineDepth ? static_cast<int>(*level) : -1,
                    prefix.empty() ? Player::Kind::kLookahead : Player::Kind::kEngine);
    if (player.is_valid()) return;
    throw Failure(
        formatted("a lookahead from 0 to {}, engine:1 to engine:{}, or gtp:COMMAND", kMaxLookahead, kMaxEngineDepth));
  });
}

Failure bad_opening(const Diagnostic& fault) {
  return Failure(formatted("--from, at character {}: {}", fault.column, fault.message.view()));
}

Game read_opening(const std::string& text, Size usual_size) {
  const Line line{text, 1};
  if (!resembles_game(text) && resembles_position_line(line)) {
    const ParsedPosition parsed = parse_position_line(line, Strictness::kDefault);
    if (const auto* fault = std::get_if<Diagnostic>(&parsed)) throw bad_opening(*fault);
    return Game(std::get<Position>(parsed));
  }
  const Replay read = replay(line, usual_size);
  if (read.fault || !read.game) throw bad_opening(read.fault.value_or(Diagnostic{}));
  return *read.game;
}

}  // namespace

MatchOptions::MatchOptions(Command& command) : command_(command) {
  constexpr std::uint64_t kMaxGames = 1'000'000'000;
  constexpr int kMaxRandomMoves = 10'000;
  match_.seed = system_entropy();
  match_.isa = chosen_isa();
  add_player_option(
      command, "--black", match_.players.black, match_.black_engine,
      formatted("A lookahead from 0 (at random, the default) to {}, engine:DEPTH or gtp:COMMAND", kMaxLookahead));
  add_player_option(command, "--white", match_.players.white, match_.white_engine, "White's player, likewise");
  add_start_option(command, match_.start);
  add_game_size_option(command, match_.size);
  command.text("--from", "TRANSCRIPT", opening_, "Go on from these moves, such as f5d6, or from a one-line position");
  command.integer("--seed", match_.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                  "Seed of the random moves (default: a fresh one, which is shown)");
  command.integer("--games", match_.games, 1, kMaxGames, "Play a match of N games");
  command.integer("--random-moves", match_.players.random_moves, 0, kMaxRandomMoves,
                  formatted("Play the first N turns at random (default 0; {} in a match with no random player)",
                            kRandomMovesOfAMatch));
  command.seconds("--timeout", timeout_seconds_, 0.001, 1e9,
                  formatted("How long a gtp: player may stay silent (default {:g})", timeout_seconds_));
}

Match MatchOptions::match() const {
  Match match = match_;
  const bool uses_gtp = match.black_engine || match.white_engine;
  if (match.black_engine) match.black_engine->timeout_seconds = timeout_seconds_;
  if (match.white_engine) match.white_engine->timeout_seconds = timeout_seconds_;
  if (uses_gtp && !command_.given("--start")) match.start = Start::kOthello;
  if (match.games > 1 && !has_random_player(match) && !command_.given("--random-moves")) {
    match.players.random_moves = kRandomMovesOfAMatch;
  }

  if (command_.given("--from")) {
    const Game opening = read_opening(opening_, match.size);
    if ((command_.given("--start") && opening.start() != match.start) ||
        (command_.given("--size") && opening.board().size() != match.size)) {
      throw Failure(formatted("--from gives a game on {}, which --start or --size contradicts", setting_text(opening)));
    }
    match.size = opening.board().size();
    match.opening = opening;
  }
  if (const Game first = new_game(match, 0); uses_gtp && !gtp::can_be_sent(first)) {
    throw Failure(formatted("a gtp: player needs a square board and the othello start, not {}", setting_text(first)));
  }
  return match;
}

void show_fresh_seed(const Command& command, const Match& match) {
  if (!command.given("--seed")) print_err("reversi: using --seed {}\n", match.seed);
}

ExitCode exit_code_after(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
    return kExitSuccess;
  } catch (const gtp::EngineFault& fault) {
    report_failure(fault);
    return kExitRejected;
  }
}

}  // namespace reversi::game
