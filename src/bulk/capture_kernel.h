#pragma once

#include "bulk/cpu.h"
#include "core/rules/most_captures.h"

namespace reversi {

using CaptureKernel = Capture (*)(const Board& board, Cell mover);

/// The kernel gives what most_captures() does, but counts the captures of all cells at once.
/// The processor must support `isa`.
[[nodiscard]] CaptureKernel capture_kernel(Isa isa);

/// most_captures() among a position's legal moves, through this processor's kernel. In the 1883 opening they all
/// capture nothing, so the first is the best.
[[nodiscard]] Capture best_capture(const Position& position);

}  // namespace reversi
