#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "check/boards/titled_board.h"
#include "marking/facts/facts.h"

namespace reversi::check {

/// Valid calls of one kind, with their right answers, as a job for the probe. The simplest boards come first.
struct Sweep {
  std::string check;  ///< Such as "gap".
  std::string job;
};

/// For each function. A mistake at the border, or only beyond 8x8, fails `edge` alone, since the other sweeps keep
/// away.
using Sweeps = std::array<std::vector<Sweep>, kJudgedFunctions.size()>;

[[nodiscard]] Sweeps sweeps_over(std::vector<TitledBoard> boards);

}  // namespace reversi::check
