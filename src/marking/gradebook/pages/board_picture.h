#pragma once

#include "checker/judge/result.h"
#include "marking/gradebook/pages/html.h"

namespace reversi::marking::gradebook {

/// The board twice: with the best move and the discs that it reverses, and with the program's.
[[nodiscard]] Html board_pictures(const checker::FailingBoard& failing);

}  // namespace reversi::marking::gradebook
