#include "marking/score/decision.h"

#include <algorithm>
#include <cmath>

#include "support/text/format.h"

namespace reversi::marking {
namespace {

double to_hundredths(double points) { return std::round(100 * points) / 100; }

Grade::Term term_of(const std::string& name, std::optional<double> earned, double out_of) {
  return {name, earned ? formatted("{} of {}", points_text(*earned), points_text(out_of)) : "not marked"};
}

}  // namespace

double full_marks(const Rubric& rubric) {
  double points = rubric.points;
  for (const HandPart& part : rubric.by_hand) points += part.out_of;
  return to_hundredths(points);
}

Grade grade(const Score& score, const Rubric& rubric, const Decision& decision) {
  Grade result;
  result.out_of = full_marks(rubric);
  result.terms = {term_of("the checks", score.is_measured ? std::optional(score.total) : std::nullopt, score.out_of)};
  double sum = score.total + decision.adjust.value_or(0);
  for (std::size_t index = 0; index < rubric.by_hand.size(); ++index) {
    const HandPart& part = rubric.by_hand[index];
    const std::optional<double> given = index < decision.by_hand.size() ? decision.by_hand[index] : std::nullopt;
    if (!given && decision.score) continue;
    if (!given) result.awaited.push_back(part.name);
    result.terms.push_back(term_of(part.name, given, part.out_of));
    sum += given.value_or(0);
  }
  if (decision.score) {
    result.total = to_hundredths(*decision.score);
    result.terms.push_back(term_of("set by the marker", result.total, result.out_of));
    return result;
  }
  if (const double adjust = decision.adjust.value_or(0); adjust != 0) {
    result.terms.push_back({"adjusted by the marker", (adjust > 0 ? "+" : "") + points_text(adjust)});
  }
  if (score.is_measured && result.awaited.empty()) result.total = to_hundredths(std::max(0.0, sum));
  if (result.terms.size() == 1) result.terms.clear();
  return result;
}

}  // namespace reversi::marking
