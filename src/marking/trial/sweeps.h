#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/boards/titled_board.h"
#include "marking/trial/checks.h"

namespace reversi::marking {

/// A valid call.
struct Question {
  std::shared_ptr<const Position> position;  ///< Without the disc that the caller of numReverseDirection has placed.
  std::size_t rank = 0;                      ///< Of its board, from the simplest.
  Square from;
  Direction step;
  int right = 0;
  ProbePlace place{};  ///< In its sweep's bytes.
};

/// The valid calls of one function that one check takes, with their right answers. The simplest boards come first.
struct Sweep {
  int function = 0;
  CheckName check{};
  std::string bytes{};
  std::vector<Question> calls{};
};

/// By function, and then in the order of the checks.
[[nodiscard]] std::vector<Sweep> sweeps_over(std::vector<checker::TitledBoard> boards);

}  // namespace reversi::marking
