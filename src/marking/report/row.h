#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/judge/result.h"
#include "marking/score/feedback.h"

namespace reversi::check {

struct FunctionResult {
  std::string name;
  bool missing = false;
  bool correct = false;
  bool asserts = false;
  bool graceful = false;
  std::vector<std::string> problems;

  [[nodiscard]] bool passes() const { return correct && asserts && graceful; }
};

struct SourceResult {
  std::vector<FunctionResult> functions;
  BonusFacts bonus;
  Score score;
  Feedback feedback;
};

/// What the reports say of one program, output or submission.
struct Row : Result {
  std::optional<SourceResult> source;
};

/// Scores a submission. The row's verdict and problem cover its functions and its memory too.
[[nodiscard]] Row row_of(std::string name, const Facts& facts, const Rubric& rubric);

}  // namespace reversi::check
