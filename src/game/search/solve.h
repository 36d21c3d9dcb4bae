#pragma once

// The exact solver. Its parts are in search/solver.

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bulk/cpu.h"
#include "core/rules/position.h"

namespace reversi::game {

/// What has been proved about the mover's final margin under best play, empty cells going to the winner.
struct ScoreBounds {
  int lower = 0;
  int upper = 0;

  [[nodiscard]] constexpr bool is_exact() const { return lower == upper; }

  friend constexpr bool operator==(ScoreBounds, ScoreBounds) = default;
};

struct ScoredMove {
  Square move;
  ScoreBounds score;
};

struct Solution {
  ScoreBounds score;
  /// Best play to the end of the game, so it is empty if the game is over. A solve that was stopped has
  /// only the start of a line, if any, whose first move achieves at least `score.lower`.
  std::vector<Move> line;
  /// With SolveOptions::all_moves, every legal move, the best first.
  std::vector<ScoredMove> moves;
  /// The positions looked at, those that only served to order moves included.
  std::uint64_t nodes = 0;
  /// False if the time limit or a cancellation left something above unfinished.
  bool complete = false;
};

inline constexpr std::size_t kDefaultTableBytes = std::size_t{64} << 20;

struct SolveOptions {
  int threads = 1;
  /// The most that the transposition table may take. A position with few empty cells takes much less.
  std::size_t table_bytes = kDefaultTableBytes;
  bool all_moves = false;
  Isa isa = best_isa();
  std::optional<std::chrono::duration<double>> time_limit;
  /// Another thread, a signal handler or `progress` may set it to stop the solve.
  const std::atomic<bool>* cancel = nullptr;
  /// Called on the calling thread with the result so far, about 20 times a second. A solve with fewer than ten
  /// empty cells is brief, so it neither reports nor stops.
  std::function<void(const Solution&)> progress;
};

/// Finds the result of perfect play, on a board of any size. Calls share nothing, so they may run at the same time.
/// With one thread the whole solution is repeatable; with more, the choice among equally good moves and the node count
/// may vary.
///
/// @pre The board has a valid size, the mover is a player and threads >= 1; the fallback is an incomplete solution
///      whose bounds are those of the largest board.
/// @throws std::bad_alloc, std::system_error if a thread cannot start, and whatever `progress` throws.
[[nodiscard]] Solution solve(const Position& position, const SolveOptions& options = {});

}  // namespace reversi::game
