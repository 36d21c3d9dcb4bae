#pragma once

#include "checker/judge/result.h"
#include "marking/diagnosis/facts.h"
#include "marking/gradebook/pages/html.h"

namespace reversi::marking::gradebook {

/// Draws the board with the best move and the discs that it reverses, and again with the program's move if it has one.
[[nodiscard]] Html board_pictures(const checker::FailingBoard& failing);

/// Draws the board of a call, numbered as the call is, with its cell and its direction.
[[nodiscard]] Html call_picture(const CallPicture& call);

}  // namespace reversi::marking::gradebook
