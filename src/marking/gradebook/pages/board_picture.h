#pragma once

#include "checker/judge/result.h"
#include "marking/diagnosis/facts.h"
#include "marking/gradebook/pages/html.h"

namespace reversi::marking::gradebook {

/// The board twice: with the best move and the discs that it reverses, and with the program's.
[[nodiscard]] Html board_pictures(const checker::FailingBoard& failing);

/// The board of a call, numbered as the call is, with its cell and its direction.
[[nodiscard]] Html call_picture(const CallPicture& call);

}  // namespace reversi::marking::gradebook
