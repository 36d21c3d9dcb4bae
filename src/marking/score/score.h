#pragma once

// From facts and a rubric to a score. This runs nothing and reads nothing.

#include <array>
#include <string>
#include <vector>

#include "marking/diagnosis/facts.h"
#include "marking/score/rubric.h"

namespace reversi::marking {

struct Part {
  std::string name;  ///< Such as "canPlayAt asserts", "moves", "layout", "memory" or "bonus".
  double earned = 0;
  double out_of = 0;
  bool is_whole = false;          ///< Nothing is wrong with it, even if it carries no points.
  std::vector<CheckName> failed;  ///< The checks that cost.
  std::string why{};              ///< Why it is not whole, where no advice says so.
};

/// What is taken off for something that was put right before marking. Each kind is charged once.
struct Deduction {
  enum class Kind { kRepair, kSignature, kNdebug };

  Kind kind;
  std::string name;  ///< As a Part has.
  double points = 0;
};

/// Points are rounded to hundredths so that the parts add up. Only a whole part gets all its points.
struct Score {
  /// By function and Mark. numAllReverse's are out of 0.
  std::array<std::array<Part, kMarks.size()>, kJudgedFunctions.size()> functions;
  Part moves;
  Part layout;
  Part memory;
  Part bonus;
  std::vector<Deduction> deductions;
  double deducted = 0;      ///< Their sum. `total` is the parts less this.
  bool is_measured = true;  ///< If not, the numbers mean nothing, and the mark is left to a person.
  double total = 0;         ///< With the bonus, so it can pass `out_of`.
  double out_of = 0;        ///< Without the bonus.

  /// The same thirteen for every submission and rubric: the student's functions, moves, layout, memory, and the bonus.
  [[nodiscard]] std::vector<Part> parts() const;
};

[[nodiscard]] Score score(const Facts& facts, const Rubric& rubric);

/// Why there can be no score until a person gives one, or nothing.
[[nodiscard]] std::string why_unmeasured(const Facts& facts);

/// Such as "18.33" or "20".
[[nodiscard]] std::string points_text(double points);

[[nodiscard]] inline std::string total_text(const Score& score, const char* if_unmeasured) {
  return score.is_measured ? points_text(score.total) : if_unmeasured;
}

}  // namespace reversi::marking
