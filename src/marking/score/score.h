#pragma once

// From facts and a rubric to a score. This runs nothing and reads nothing.

#include <array>
#include <string>
#include <vector>

#include "marking/facts/facts.h"
#include "marking/score/rubric.h"

namespace reversi::check {

struct Part {
  std::string name;  ///< Such as "canPlayAt asserts", "moves", "layout", "memory" or "bonus".
  double earned = 0;
  double out_of = 0;
  bool is_whole = false;            ///< Nothing is wrong with it, even if it carries no points.
  std::vector<std::string> failed;  ///< The names of the checks that cost.
  std::string why{};                ///< Why it is not whole, where no advice says so.
};

/// Points are rounded to hundredths so that the parts add up. Only a whole part gets all its points.
struct Score {
  /// By function and Mark. numAllReverse's are out of 0.
  std::array<std::array<Part, kMarks.size()>, kJudgedFunctions.size()> functions;
  Part moves;
  Part layout;
  Part memory;
  Part bonus;
  double deducted = 0;      ///< For a repair and for departures from the skeleton. `total` is the parts less this.
  bool is_measured = true;  ///< If not, the numbers mean nothing, and the mark is left to a person.
  double total = 0;         ///< With the bonus, so it can pass `out_of`.
  double out_of = 0;        ///< Without the bonus.

  /// The same thirteen for every submission and rubric: the student's functions, moves, layout, memory, and the bonus.
  [[nodiscard]] std::vector<Part> parts() const;
};

[[nodiscard]] Score score(const Facts& facts, const Rubric& rubric);

/// Such as "18.33" or "20".
[[nodiscard]] std::string points_text(double points);

}  // namespace reversi::check
