#pragma once

// This turns facts and a rubric into a score. It runs nothing and reads nothing.

#include <array>
#include <string>
#include <vector>

#include "marking/diagnosis/facts.h"
#include "marking/score/rubric.h"

namespace reversi::marking {

struct Part {
  std::string name;  ///< Examples are "canPlayAt asserts", "moves", "layout", "memory" and "bonus".
  double earned = 0;
  double out_of = 0;
  bool is_whole = false;          ///< Nothing is wrong with it, even if it carries no points.
  std::vector<CheckName> failed;  ///< These checks cost points.
  std::string why{};              ///< This says why it is not whole, where no advice does.
};

/// A deduction is taken off for something that was put right before marking. Each kind is charged once.
struct Deduction {
  enum class Kind { kRepair, kSignature, kNdebug };

  Kind kind;
  std::string name;  ///< Reports show it beside the names of the parts.
  double points = 0;
};

/// Points are rounded to hundredths so that the parts add up. Only a whole part gets all its points.
struct Score {
  /// The parts are indexed by function and Mark. Those of numAllReverse are out of 0.
  std::array<std::array<Part, kMarks.size()>, kJudgedFunctions.size()> functions;
  Part moves;
  Part layout;
  Part memory;
  Part bonus;
  std::vector<Deduction> deductions;
  double deducted = 0;      ///< This is their sum. `total` is the sum of the parts less this.
  bool is_measured = true;  ///< If it is false, the numbers mean nothing, and the mark is left to a person.
  double total = 0;         ///< It includes the bonus, so it can exceed `out_of`.
  double out_of = 0;        ///< It leaves out the bonus.

  /// Returns the same thirteen parts for every submission and rubric: those of the student's functions, moves, layout,
  /// memory, and the bonus.
  [[nodiscard]] std::vector<Part> parts() const;
};

[[nodiscard]] Score score(const Facts& facts, const Rubric& rubric);

/// Returns why there can be no score until a person gives one, or nothing.
[[nodiscard]] std::string why_unmeasured(const Facts& facts);

/// Returns a text such as "18.33" or "20".
[[nodiscard]] std::string points_text(double points);

[[nodiscard]] inline std::string total_text(const Score& score, const char* if_unmeasured) {
  return score.is_measured ? points_text(score.total) : if_unmeasured;
}

}  // namespace reversi::marking
