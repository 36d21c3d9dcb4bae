#include "game/review/chart.h"

#include <algorithm>
#include <cstdlib>

#include "core/printing/notation.h"
#include "support/text/format.h"

namespace reversi::game::review {
namespace {

constexpr int kMostBars = 64;
constexpr int kMostRowsASide = 6;
constexpr int kBarsBetweenLabels = 10;

int divided_up(int amount, int divisor) { return (amount + divisor - 1) / divisor; }

std::string chart_row(std::string_view label, char edge, const std::string& body) {
  std::string row = formatted("{:>10} {}{}", label, edge, body);
  return row.erase(row.find_last_not_of(' ') + 1) + '\n';
}

/// One side's rows, from the axis outwards. A bar reaches into every row whose lower edge it passes.
std::vector<std::string> rows_of(const Review& bars, Cell side, int discs_a_row) {
  const auto lead = [side](const ReviewedMove& bar) { return margin_for(side, bar.margin()); };
  int height = 1;
  for (const ReviewedMove& bar : bars) height = std::max(height, divided_up(lead(bar), discs_a_row));

  std::vector<std::string> rows;
  for (int row = 1; row <= height; ++row) {
    std::string body;
    for (const ReviewedMove& bar : bars) body += lead(bar) <= (row - 1) * discs_a_row ? ' ' : bar.exact ? '#' : ':';
    rows.push_back(
        chart_row(formatted("{} +{}", row == height ? player_name(side) : "", row * discs_a_row), '|', body));
  }
  return rows;
}

}  // namespace

std::string chart_text(const Review& review) {
  if (!REVERSI_EXPECTS(!review.empty())) return "";
  // In a long game a bar stands for several moves, and shows the last of them.
  const int moves = static_cast<int>(review.size());
  const int moves_a_bar = std::max(1, divided_up(moves, kMostBars));
  Review bars;
  for (int first = 0; first < moves; first += moves_a_bar)
    bars.push_back(review[std::min(first + moves_a_bar, moves) - 1]);
  int largest = 1;
  for (const ReviewedMove& bar : bars) largest = std::max(largest, std::abs(bar.margin()));
  const int discs_a_row = 2 * divided_up(largest, 2 * kMostRowsASide);

  std::string axis(bars.size(), '-');
  std::string labels = "1";
  for (int bar = kBarsBetweenLabels; bar <= std::ssize(bars); bar += kBarsBetweenLabels) {
    axis[bar - 1] = '+';
    labels.resize(bar - 1, ' ');
    labels += std::to_string(bars[bar - 1].number);
  }
  std::vector<std::string> above = rows_of(bars, Cell::kBlack, discs_a_row);
  std::reverse(above.begin(), above.end());
  std::string text = joined(above, "") + chart_row("0", '+', axis) +
                     joined(rows_of(bars, Cell::kWhite, discs_a_row), "") + chart_row("move", ' ', labels);
  if (const std::optional<ReviewedMove> deciding = deciding_move(review)) {
    text += chart_row(
        "", ' ', formatted("{:>{}} {}", '^', divided_up(deciding->number, moves_a_bar), square_name(deciding->move)));
  }
  return text;
}

}  // namespace reversi::game::review
