#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace reversi::game {

/// The results of a match as Black sees them. A margin is Black's discs less White's.
struct Tally {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  std::int64_t margins = 0;  ///< Sums, in integers so that no order of addition changes them.
  std::int64_t squared_margins = 0;

  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
};

struct Interval {
  double low = 0;
  double high = 0;
};

[[nodiscard]] Tally with_result(Tally tally, int margin);

/// @pre There is a game; the fallback is 0.
[[nodiscard]] double mean_margin(const Tally& tally);

/// Student's 95% confidence interval for the mean margin. It takes two games whose margins differ.
[[nodiscard]] std::optional<Interval> margin_interval(const Tally& tally);

/// Wins, draws, losses and the mean margin, a line each.
[[nodiscard]] std::string summary_text(const Tally& tally);

}  // namespace reversi::game
