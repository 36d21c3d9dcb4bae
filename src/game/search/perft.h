#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bulk/cpu.h"
#include "core/rules/position.h"

namespace reversi::game {

struct PerftOptions {
  int threads = 1;
  Isa isa = best_isa();
  /// Another thread or a signal handler may set it to end the count.
  const std::atomic<bool>* cancel = nullptr;
  /// Called on the calling thread as parts of the count are finished.
  std::function<void(std::size_t done, std::size_t parts)> progress;
};

struct PerftBranch {
  Move move;
  std::uint64_t leaves = 0;
};

struct PerftCount {
  std::uint64_t leaves = 0;
  /// The leaves after each first move, in reading order. There are none at depth 0 or in a finished game.
  std::vector<PerftBranch> branches;
};

/// Counts the ways to play `depth` plies, without hashing or symmetry. A pass is a ply, and a game that finishes
/// earlier is one leaf.
///
/// @pre The board has a valid size, the mover is a player, depth >= 0 and threads >= 1; the fallback is nothing.
/// @return Nothing if the count was cancelled.
/// @throws std::bad_alloc, std::system_error if a thread cannot start, and whatever `progress` throws.
[[nodiscard]] std::optional<PerftCount> perft(const Position& position, int depth, const PerftOptions& options = {});

}  // namespace reversi::game
