#pragma once

// A decision is the marker's last word on a score. Like scoring, this runs nothing and reads nothing.

#include <optional>
#include <string>
#include <vector>

#include "marking/score/score.h"

namespace reversi::marking {

struct Decision {
  std::optional<double> adjust;  ///< It is added to the total.
  std::optional<double> score;   ///< It replaces the total, including the parts that are marked by hand.
  std::string reason;
  std::string comment;
  /// They follow the order of Rubric::by_hand. Parts past the end have no mark yet.
  std::vector<std::optional<double>> by_hand;
};

struct Grade {
  /// A term is one line of the sum, such as "style" and "2 of 3".
  struct Term {
    std::string name;
    std::string points;
  };

  std::optional<double> total;  ///< It is never below 0. There is none while a person still has to give a part, or all.
  double out_of = 0;            ///< It includes the parts that are marked by hand, but not the bonus.
  std::vector<std::string> awaited;  ///< The total waits for these parts to be marked by hand.
  std::vector<Term> terms;           ///< There are none if no person has a share in the total.
};

[[nodiscard]] double full_marks(const Rubric& rubric);

[[nodiscard]] Grade grade(const Score& score, const Rubric& rubric, const Decision& decision);

}  // namespace reversi::marking
