#include "game/match/tally.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/contract/contract.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

/// The 97.5% point of Student's t. Beyond the table, the Cornish-Fisher series is right to three decimals.
double critical_t(std::int64_t freedom) {
  constexpr std::array kTable{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
  if (freedom <= std::ssize(kTable)) return kTable[static_cast<std::size_t>(freedom - 1)];
  const double inverse = 1 / static_cast<double>(freedom);
  return 1.959964 + inverse * (2.372271 + inverse * (2.822499 + inverse * 2.555850));
}

std::string count_line(const char* label, std::int64_t count, std::int64_t games) {
  return formatted("{:<12}{:>{}}  {:5.1f}%\n", label, count, std::to_string(games).size(),
                   100 * static_cast<double>(count) / static_cast<double>(games));
}

}  // namespace

Tally with_result(Tally tally, int margin) {
  return {tally.wins + (margin > 0 ? 1 : 0), tally.draws + (margin == 0 ? 1 : 0), tally.losses + (margin < 0 ? 1 : 0),
          tally.margins + margin, tally.squared_margins + margin * margin};
}

double mean_margin(const Tally& tally) {
  if (!REVERSI_EXPECTS(tally.games() > 0)) return 0;
  return static_cast<double>(tally.margins) / static_cast<double>(tally.games());
}

std::optional<Interval> margin_interval(const Tally& tally) {
  if (tally.games() < 2) return std::nullopt;
  const auto games = static_cast<double>(tally.games());
  const double mean = mean_margin(tally);
  const double variance = std::max(0.0, static_cast<double>(tally.squared_margins) - games * mean * mean) / (games - 1);
  if (variance == 0) return std::nullopt;
  const double radius = critical_t(tally.games() - 1) * std::sqrt(variance / games);
  return Interval{mean - radius, mean + radius};
}

std::string summary_text(const Tally& tally) {
  const std::int64_t games = tally.games();
  if (games == 0) return "No game was finished\n";
  std::string text = count_line("Black wins", tally.wins, games) + count_line("Draws", tally.draws, games) +
                     count_line("White wins", tally.losses, games) +
                     formatted("Mean margin {:+.2f} discs for Black", mean_margin(tally));
  if (const std::optional<Interval> interval = margin_interval(tally)) {
    text += formatted(" (95% confidence interval {:+.2f} to {:+.2f})", interval->low, interval->high);
  } else if (games > 1) {
    text += " (the same in every game)";
  }
  return text + '\n';
}

}  // namespace reversi::game
