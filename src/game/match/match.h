#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>

#include "game/gtp/external_engine.h"
#include "game/history/players.h"

namespace reversi::game {

struct Players {
  Player black = kRandomPlayer;
  Player white = kRandomPlayer;
  /// Both sides play this many turns at random at the start of a game. The four moves of the 1883 opening count.
  int random_moves = 0;

  friend constexpr bool operator==(Players, Players) = default;
};

/// All that decides a series of games.
struct Match {
  Start start = Start::k1883;
  Size size = kStandardSize;
  Players players;
  std::uint64_t seed = 0;
  std::uint64_t games = 1;
  std::optional<Game> opening = {};  ///< Every game goes on from here, and the random moves come after it.
  /// Another program, which takes the place of that side's player.
  std::optional<gtp::EngineCommand> black_engine = {};
  std::optional<gtp::EngineCommand> white_engine = {};
  Isa isa = best_isa();  ///< For our engine, which plays the same with any.
};

/// Who chooses a move: one of our players, or another program.
using Contestant = std::variant<Player, gtp::EngineCommand>;

[[nodiscard]] Contestant contestant_for(const Match& match, Cell side);

/// As above for the side to move, but the random player while the match's random moves last.
[[nodiscard]] Contestant next_contestant(const Match& match, const Game& game);

/// Whether one of our sides chooses at random, so that games differ without random moves at their start.
[[nodiscard]] bool has_random_player(const Match& match);

/// Whether any move is drawn at random. If none is, the seed changes nothing.
[[nodiscard]] bool uses_seed(const Match& match);

/// What is shown in place of a seed that changes nothing.
inline constexpr const char* kNoSeedAdvice = "no random moves (--random-moves 8 varies the game)";

/// Game `index` of the match, counted from 0, before any player has moved. It depends on no other game.
[[nodiscard]] Game new_game(const Match& match, std::uint64_t index);

/// Plays the games on up to `threads` threads and hands them to `report` in order, one at a time.
/// After a cancellation, those reported are the first so many, each of them finished. So they are after
/// the fault of another program, which is thrown.
void play_match(const Match& match, int threads, const std::function<void(const Game&)>& report,
                const Cancellation& cancelled = kNeverCancelled);

}  // namespace reversi::game
