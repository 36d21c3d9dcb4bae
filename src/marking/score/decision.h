#pragma once

// The marker's last word on a score. It is as pure as the score.

#include <optional>
#include <string>
#include <vector>

#include "marking/score/score.h"

namespace reversi::marking {

struct Decision {
  std::optional<double> adjust;  ///< Added to the total.
  std::optional<double> score;   ///< In place of the total, parts by hand included.
  std::string reason;
  std::string comment;
  std::vector<std::optional<double>> by_hand;  ///< In the order of Rubric::by_hand. Those past its end are empty.
};

struct Grade {
  /// One line of the sum, such as "style" and "2 of 3".
  struct Term {
    std::string name;
    std::string points;
  };

  std::optional<double> total;       ///< Never below 0. Nothing while a person has still to give a part, or all.
  double out_of = 0;                 ///< With the parts by hand, and without the bonus.
  std::vector<std::string> awaited;  ///< The parts by hand that the total waits for.
  std::vector<Term> terms;           ///< None if no person has a share in the total.
};

[[nodiscard]] double full_marks(const Rubric& rubric);

[[nodiscard]] Grade grade(const Score& score, const Rubric& rubric, const Decision& decision);

}  // namespace reversi::marking
