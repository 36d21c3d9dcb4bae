#include "apps/game/match_options.h"

#include <limits>

#include "apps/common/isa.h"
#include "apps/game/opening.h"
#include "apps/parser/options.h"
#include "core/printing/notation.h"
#include "game/files/game_text.h"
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

std::string player_argument(const Contestant& contestant) {
  if (const auto* command = std::get_if<gtp::EngineCommand>(&contestant))
    return shell_quoted(gtp::engine_name(*command));
  const Player player = std::get<Player>(contestant);
  return formatted("{}{}", player.kind == Player::Kind::kEngine ? "engine:" : "", player.level);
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
  return match_from(command_.given("--from") ? std::optional(read_opening(opening_, size())) : std::nullopt, "--from");
}

Match MatchOptions::match_from(const std::optional<Game>& opening, const std::string& source) const {
  Match match = match_;
  const bool uses_gtp = match.black_engine || match.white_engine;
  if (match.black_engine) match.black_engine->timeout_seconds = timeout_seconds_;
  if (match.white_engine) match.white_engine->timeout_seconds = timeout_seconds_;
  if (uses_gtp && !command_.given("--start")) match.start = Start::kOthello;
  if (match.games > 1 && !has_random_player(match) && !command_.given("--random-moves")) {
    match.players.random_moves = kRandomMovesOfAMatch;
  }

  if (opening) {
    if (command_.given("--start") && opening->start() != match.start) throw contradiction(source, *opening, "--start");
    if (command_.given("--size") && opening->board().size() != match.size)
      throw contradiction(source, *opening, "--size");
    match.size = opening->board().size();
    match.opening = opening;
  }
  if (const Game first = new_game(match, 0); uses_gtp && !gtp::can_be_sent(first)) {
    throw Failure(formatted("a gtp: player needs a square board and the othello start, not {}", setting_text(first)));
  }
  return match;
}

std::string play_command(const Match& match) {
  std::string command = formatted(
      "reversi play{} --black {} --white {}", uses_seed(match) ? formatted(" --seed {}", match.seed) : "",
      player_argument(contestant_for(match, Cell::kBlack)), player_argument(contestant_for(match, Cell::kWhite)));
  const auto& engine = match.black_engine ? match.black_engine : match.white_engine;
  if (engine && engine->timeout_seconds != gtp::EngineCommand{}.timeout_seconds) {
    command += formatted(" --timeout {}", engine->timeout_seconds);
  }
  if (match.players.random_moves > 0) command += formatted(" --random-moves {}", match.players.random_moves);

  const Game first = new_game(match, 0);
  const std::optional<Start> start = first.start();
  if (!start || first.turns() > 0) return command + " --from " + shell_quoted(opening_text(first));
  if (match.size != kStandardSize) command += formatted(" --size {}x{}", match.size.columns, match.size.rows);
  return command + formatted(" --start {}", start_name(*start));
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
