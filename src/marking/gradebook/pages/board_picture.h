#pragma once

#include "checker/judge/result.h"
#include "marking/gradebook/pages/html.h"

namespace reversi::gradebook {

/// The board twice: with the best move and the discs that it reverses, and with the program's.
[[nodiscard]] Html board_pictures(const check::FailingBoard& failing);

}  // namespace reversi::gradebook
