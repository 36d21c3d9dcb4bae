#pragma once

#include <string>
#include <vector>

#include "checker/boards/titled_board.h"
#include "marking/trial/checks.h"

namespace reversi::marking {

/// The valid calls of one function that one check takes, with their right answers. The simplest boards come first.
struct Sweep {
  int function = 0;
  CheckName check{};
  std::string bytes{};
  std::vector<ProbePlace> calls{};
};

/// By function, and then in the order of the checks.
[[nodiscard]] std::vector<Sweep> sweeps_over(std::vector<checker::TitledBoard> boards);

}  // namespace reversi::marking
