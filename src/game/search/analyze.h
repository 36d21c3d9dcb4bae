#pragma once

// The strong player: a move, a margin and a line for any position. Its parts are in search/midgame and
// search/evaluation.

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bulk/cpu.h"
#include "core/rules/position.h"
#include "game/search/solve.h"

namespace reversi::game {

/// A depth that reaches the end of any game.
inline constexpr int kWholeGame = kMaxSide * kMaxSide;

/// Up to this depth every line is searched. Deeper searches of 8x8 leave out those that are unlikely to matter.
inline constexpr int kDeepestFullSearch = 6;

/// The search ends at the first limit that it meets, or when its result is exact.
struct AnalyzeOptions {
  /// How many moves to look ahead, passes not counted. Nothing deeper is solved.
  int depth = kWholeGame;
  std::optional<std::chrono::duration<double>> time_limit;
  /// Another thread or a signal handler may set it. It has the effect of the time running out.
  const std::atomic<bool>* cancel = nullptr;
  /// Stops the search over estimates as a time limit would, but at the same point on every machine.
  std::optional<std::uint64_t> node_limit = {};
  bool all_moves = false;
  /// For the exact solver; the search before it has one thread.
  int threads = 1;
  /// The most that a table of positions may take. A short search takes much less.
  std::size_t table_bytes = kDefaultTableBytes;
  Isa isa = best_isa();
};

struct AssessedMove {
  Square move;
  int score = 0;  ///< The margin that the mover gets by it. It is exact if the whole assessment is.

  friend constexpr bool operator==(AssessedMove, AssessedMove) = default;
};

struct Assessment {
  /// The mover's final margin in discs, empty cells going to the winner. Unless `exact`, it is an estimate.
  int score = 0;
  /// Whether every score here is proved, and the line is best play to the end of the game.
  bool exact = false;
  /// The last depth that was finished; for an exact result, the number of empty cells. A search that was
  /// stopped takes its move, score and line from the next depth only if that has shown a better move or a higher score.
  int depth = 0;
  /// The best move, which may be a pass, and the play expected after it. It is empty only if the game is over.
  std::vector<Move> line;
  /// With AnalyzeOptions::all_moves, every legal move, the best first.
  std::vector<AssessedMove> moves;
  std::uint64_t nodes = 0;

  friend bool operator==(const Assessment&, const Assessment&) = default;
};

/// Searches deeper and deeper, and hands over to solve() when that is quicker. It always finishes depth 1, so it has a
/// legal move however soon it is stopped. Calls share nothing, so they may run at the same time. With one thread and
/// neither a time limit nor a cancellation, the result is the same on every machine.
///
/// @pre The board has a valid size, the mover is a player, depth >= 1 and threads >= 1; the fallback is an assessment
///      that is not exact and has no line.
/// @throws std::bad_alloc, and std::system_error if a thread cannot start.
[[nodiscard]] Assessment analyze(const Position& position, const AnalyzeOptions& options);

}  // namespace reversi::game
