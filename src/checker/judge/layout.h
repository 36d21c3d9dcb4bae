#pragma once

#include "checker/compare/comparison.h"
#include "checker/judge/result.h"

namespace reversi::checker {

/// How a part of a program's output is laid out. A wrong move, or a board that is not there at all, is no matter of
/// layout.
[[nodiscard]] Layout layout_of(const Pairing& pairing, CompareMode mode);

}  // namespace reversi::checker
