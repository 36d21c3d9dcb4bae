#pragma once

#include <string>
#include <vector>

namespace reversi::check {

/// A call that breaks one precondition, as a job for the probe. Wherever it can, its board makes code without a guard
/// give an answer other than the fallback, so that no function is graceful by luck.
struct Breach {
  std::string check;  ///< Such as "cell".
  std::string name;   ///< Such as "row -1".
  std::string job;
  bool is_about_board = false;  ///< It is checkstate's business.
  bool needs_assertion = true;
};

/// Those about the board come first, and in the same order for every function.
[[nodiscard]] std::vector<Breach> breaches_of(int function);

}  // namespace reversi::check
