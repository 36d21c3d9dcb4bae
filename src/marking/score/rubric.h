#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "marking/diagnosis/facts.h"

namespace reversi::marking {

/// A part that is left to a person. Its points are not scaled, and come on top of Rubric::points.
struct HandPart {
  std::string name;
  double out_of = 0;
};

/// The columns that every file of decisions has, and so the names that no HandPart may have.
inline constexpr std::array<std::string_view, 6> kDecisionColumns{"student", "id",     "adjust",
                                                                  "score",   "reason", "comment"};

/// The weights are scaled so that all but the bonus add up to `points`.
struct Rubric {
  double points = 20;
  std::vector<std::string> waive;  ///< Of kCheckNames.
  /// By function, and then by Mark.
  std::array<std::array<double, kMarks.size()>, kStudentsFunctions> functions{
      {{2, 1, 1}, {2.5, 1.5, 1.5}, {3.5, 1.5, 1.5}}};
  double moves = 2;
  double layout = 1;
  double memory = 1;
  double bonus = 1;
  double repair = 2;  ///< Taken off once if the source had to be repaired to build. It is scaled like the weights.
  std::vector<HandPart> by_hand;

  /// Of all but the bonus.
  [[nodiscard]] double total_weight() const;
};

/// TOML, in which every key is optional. Throws Failure with `name` and the line.
[[nodiscard]] Rubric parse_rubric(std::string_view text, const std::string& name);
[[nodiscard]] Rubric load_rubric(const std::string& path);

/// TOML with comments, which parse_rubric() reads back.
[[nodiscard]] std::string rubric_text(const Rubric& rubric);

}  // namespace reversi::marking
