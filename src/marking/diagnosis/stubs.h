#pragma once

// A stub treats every board alike, and its code has no way to do otherwise. Code that has one is an attempt, however
// wrong, and its assertions and guards count.

#include "marking/compile/interface.h"

namespace reversi::marking {

/// Returns true if the function or its helpers name what it must look at: the cells, or for checkstate the size or the
/// player.
[[nodiscard]] bool looks_at_board(const Sources& sources, const Names& names, int function);

/// Returns true if it also does something with them that could change its answer, or walks the board as if it did.
[[nodiscard]] bool is_an_attempt(const Sources& sources, const Names& names, int function);

}  // namespace reversi::marking
