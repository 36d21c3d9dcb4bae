#pragma once

#include "rules/cpu.h"
#include "rules/most_captures.h"

namespace reversi {

using CaptureKernel = Capture (*)(const Board& board, Cell mover);

/// A fast twin of most_captures() that counts the captures of all cells at once. The processor must support `isa`.
[[nodiscard]] CaptureKernel capture_kernel(Isa isa);

}  // namespace reversi
