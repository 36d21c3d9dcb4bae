#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/boards/titled_board.h"
#include "marking/trial/checks.h"

namespace reversi::marking {

/// This is one call that meets every precondition.
struct ValidCall {
  std::shared_ptr<const Position> position;  ///< It lacks the disc that the caller of numReverseDirection has placed.
  std::size_t rank = 0;                      ///< Boards are ranked from the simplest.
  Square from;
  Direction step;
  int right = 0;
  ProbePlace place{};  ///< The call stands here in its sweep's bytes.
};

/// A sweep holds the valid calls of one function that one check takes, with their right answers. The simplest boards
/// come first.
struct Sweep {
  int function = 0;
  CheckName check{};
  std::string bytes{};
  std::vector<ValidCall> calls{};
};

/// Returns the sweeps by function, and then in the order of the checks.
[[nodiscard]] std::vector<Sweep> sweeps_over(std::vector<checker::TitledBoard> boards);

}  // namespace reversi::marking
