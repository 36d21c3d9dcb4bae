#pragma once

#include <string>
#include <vector>

#include "checker/report/row.h"
#include "marking/score/feedback.h"

namespace reversi::marking {

struct FunctionResult {
  std::string name;
  bool missing = false;
  bool correct = false;
  bool asserts = false;
  bool graceful = false;
  std::vector<std::string> problems;

  [[nodiscard]] bool passes() const { return correct && asserts && graceful; }
};

[[nodiscard]] std::string function_feedback(const FunctionResult& function);

/// This adds marking's results to each of the checker's reports. Each format has a file in this folder.
struct SourceResult final : checker::Assessment {
  /// Tells a student what to fix next, what each lost point was for, the compiler's warnings and the score.
  [[nodiscard]] std::string text(const checker::Result& result, const Painter& paint) const override;
  [[nodiscard]] bool has_remarks() const override { return !feedback.remarks.empty(); }
  [[nodiscard]] bool is_measured() const override { return score.is_measured; }
  [[nodiscard]] checker::Column table_columns() const override;
  void add_to_csv(std::vector<checker::Column>& columns) const override;
  void add_to_json(checker::Json& row) const override;
  [[nodiscard]] std::vector<checker::JunitTest> junit_tests(const checker::Result& result) const override;
  [[nodiscard]] std::vector<checker::GradedTest> graded_tests() const override;

  std::vector<FunctionResult> functions;
  BonusFacts bonus;
  Score score;
  Feedback feedback;
};

[[nodiscard]] SourceResult assess(const Facts& facts, const Rubric& rubric);

/// Scores a submission. The row's verdict and problem cover its functions and its memory too.
[[nodiscard]] checker::Row row_of(std::string name, const Facts& facts, const Rubric& rubric);

}  // namespace reversi::marking
