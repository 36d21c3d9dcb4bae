#pragma once

// The assignment's players. Lookahead 1 leaves the mover most discs. Lookahead N leaves the mover most discs once the
// opponent has answered with its own lookahead N-1 move, or has passed. That is not minimax: discs are always counted
// after two plies. Ties go to the first cell in reading order.

#include <atomic>
#include <optional>

#include "core/rules/position.h"

namespace reversi::game {

inline constexpr int kMaxLookahead = 12;

/// Another thread, or a signal handler, sets it to end a search within moments.
using Cancellation = std::atomic<bool>;
inline constexpr Cancellation kNeverCancelled{false};

/// The definition, word for word. It visits every position within `lookahead` plies.
/// @pre `lookahead` is 1 to kMaxLookahead; the fallback is no move.
/// @return No move if the mover has none.
[[nodiscard]] std::optional<Square> lookahead_by_definition(const Position& position, int lookahead);

/// The same move as the definition, on any size, from a small part of its tree and in about 32 MB at most.
/// @pre `lookahead` is 1 to kMaxLookahead, and an opening has a free central cell for each of its moves and no more;
///      the fallback is no move.
/// @return No move if the mover has none, or if the search was cancelled.
[[nodiscard]] std::optional<Square> lookahead_move(const Position& position, int lookahead,
                                                   const Cancellation& cancelled = kNeverCancelled);

}  // namespace reversi::game
