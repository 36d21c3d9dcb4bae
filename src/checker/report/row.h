#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "checker/judge/result.h"
#include "support/io/terminal.h"

namespace reversi::checker {

/// Keys stay in the order in which they are given.
using Json = nlohmann::ordered_json;

struct Column {
  std::string heading;
  std::string cell;
};

struct JunitTest {
  std::string name;
  Verdict verdict = Verdict::kPass;
  std::string message{};
  std::string text{};
  bool is_skipped = false;
};

struct GradedTest {
  std::string name;
  double score = 0;
  double most = 0;
  std::optional<bool> passed;  ///< This is empty for an optional part that was not done.
  std::string output;
};

/// Marking adds its scores to the reports through this interface. Each format calls the functions that it needs.
class Assessment {
 public:
  virtual ~Assessment() = default;

  /// This text replaces the result's details.
  [[nodiscard]] virtual std::string text(const Result& result, const Painter& paint) const = 0;
  /// True if the text is worth reading even after a pass.
  [[nodiscard]] virtual bool has_remarks() const = 0;
  [[nodiscard]] virtual bool is_measured() const = 0;
  /// Returns a heading and a cell for the text report's table, padded to one width.
  [[nodiscard]] virtual Column table_columns() const = 0;

  virtual void add_to_csv(std::vector<Column>& columns) const = 0;
  virtual void add_to_json(Json& row) const = 0;
  [[nodiscard]] virtual std::vector<JunitTest> junit_tests(const Result& result) const = 0;
  /// These replace the points for the boards.
  [[nodiscard]] virtual std::vector<GradedTest> graded_tests() const = 0;
};

/// What the reports say of one subject.
struct Row : Result {
  std::shared_ptr<const Assessment> assessment{};
};

}  // namespace reversi::checker
