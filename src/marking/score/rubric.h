#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "marking/diagnosis/facts.h"

namespace reversi::marking {

/// A person marks this part. Its points are not scaled, and come on top of Rubric::points.
struct HandPart {
  std::string name;
  double out_of = 0;
};

/// Every file of decisions has these columns, so no HandPart may have one of these names.
inline constexpr std::array<std::string_view, 6> kDecisionColumns{"student", "id",     "adjust",
                                                                  "score",   "reason", "comment"};

/// The weights are scaled so that all but the bonus add up to `points`.
struct Rubric {
  double points = 20;
  std::vector<std::string> waive;  ///< Each is one of kCheckNames.
  /// The weights are indexed by function, and then by Mark.
  std::array<std::array<double, kMarks.size()>, kStudentsFunctions> functions{
      {{2, 1, 1}, {2.5, 1.5, 1.5}, {3.5, 1.5, 1.5}}};
  double moves = 2;
  double layout = 1;
  double memory = 1;
  double bonus = 1;
  /// It is taken off once if the source had to be repaired to build, and is scaled like the weights.
  double repair = 2;
  std::vector<HandPart> by_hand;

  /// Returns the sum of all weights but the bonus.
  [[nodiscard]] double total_weight() const;
};

/// These read TOML in which every key is optional. They throw Failure with the file's name and the line.
[[nodiscard]] Rubric parse_rubric(std::string_view text, const std::string& name);
[[nodiscard]] Rubric load_rubric(const std::string& path);

/// Returns TOML with comments, which parse_rubric() reads back.
[[nodiscard]] std::string rubric_text(const Rubric& rubric);

}  // namespace reversi::marking
