#include "game/review/review_text.h"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "bulk/report_text.h"
#include "core/printing/notation.h"
#include "game/files/game_text.h"
#include "game/review/chart.h"
#include "support/text/format.h"

namespace reversi::game::review {
namespace {

constexpr std::size_t kLongestLineShown = 12;

const char* mark_of(const ReviewedMove& move) {
  return move.loss() >= kBlunder ? "??" : move.loss() >= kMistake ? "?" : "";
}

std::string discs_text(int discs, bool exact) {
  return formatted("{}{} disc{}", exact ? "" : "about ", discs, discs == 1 ? "" : "s");
}

/// Such as "B+4" or, for an estimate, "~W+2".
std::string margin_text(const ReviewedMove& move) {
  const int margin = move.margin();
  const std::string lead = margin == 0 ? "0" : formatted("{}+{}", margin > 0 ? 'B' : 'W', std::abs(margin));
  return move.exact ? lead : '~' + lead;
}

std::string move_row(const ReviewedMove& move, bool is_deciding, const Painter& paint) {
  const bool is_best = move.loss() == 0;
  const std::string loss = is_best ? "" : formatted("{}{}", move.exact ? "" : "~", move.loss());
  const std::string row = formatted("{:3}. {}  {:<6}  {:<4}  {:>4}  {:>7}{}", move.number, player_name(move.player),
                                    square_name(move.move) + mark_of(move), square_name(move.best), loss,
                                    margin_text(move), is_deciding ? "  <- the turning point" : "");
  if (move.loss() < kMistake) return (is_deciding ? paint(Style::kBold, row) : row) + '\n';
  return paint(move.loss() >= kBlunder ? Style::kRed : Style::kYellow, row) + '\n';
}

std::string moves_table(const Game& game, const Review& review, int deciding_number, const Painter& paint) {
  std::string table = paint(Style::kBold, "            Played  Best  Lost   Margin") + '\n';
  auto next = review.begin();
  for (const GameState& state : game.states().subspan(1)) {
    if (!state.last_move) {
      table += formatted("     {}  pass\n", player_name(opponent(state.position.mover)));
    } else {
      table += move_row(*next, next->number == deciding_number, paint);
      ++next;
    }
  }
  const bool has_estimates =
      std::any_of(review.begin(), review.end(), [](const ReviewedMove& move) { return !move.exact; });
  return table + formatted("\nThe margin is the result of best play from there on{}.\n",
                           has_estimates ? "; ~ marks an estimate" : "");
}

std::string side_text(const Review& review, Cell player, const Painter& paint) {
  const SideSummary summary = summarise(review, player);
  if (summary.moves == 0) return "";
  std::string text = formatted("\n{} found the best move {} time{} in {}", paint(Style::kBold, player_name(player)),
                               summary.best_moves, summary.best_moves == 1 ? "" : "s", summary.moves);
  if (summary.worst.empty()) return text + ".\n";
  text += formatted(", and lost {}. The worst:\n", discs_text(summary.discs_lost, summary.exact));
  for (const ReviewedMove& move : summary.worst) {
    text += formatted("{:3}. {:<5} lost {}; {} was best\n", move.number, square_name(move.move) + mark_of(move),
                      discs_text(move.loss(), move.exact), square_name(move.best));
  }
  return text;
}

/// What a move with this score does for its player.
std::string prospect_text(int score, bool exact) {
  if (score == 0) return exact ? "draws" : "looks level";
  if (exact) return formatted("{} by {}", score > 0 ? "wins" : "loses", std::abs(score));
  return formatted("looks about {} {}", std::abs(score), score > 0 ? "ahead" : "behind");
}

std::string decision_text(const Game& game, const std::optional<ReviewedMove>& deciding, const Painter& paint) {
  if (!deciding) {
    return is_over(game) ? "\nNo single move decided the game.\n" : "\nNo move has decided the game so far.\n";
  }
  const ReviewedMove& move = *deciding;
  const char* verb = !is_over(game) ? "is the turning point so far"
                     : move.exact   ? "decided the game"
                                    : "probably decided the game";
  const std::span<const Move> line(move.best_line.data(), std::min(move.best_line.size(), kLongestLineShown));
  return formatted("\n{}\n\n{}\n{} played {}, which {}. {} {}:\n  {}{}\n",
                   paint(Style::kBold, formatted("Move {} {}.", move.number, verb)),
                   grid_text(rewind_to_move(game, move.number - 1).board()), player_name(move.player),
                   square_name(move.move), prospect_text(move.score, move.exact), square_name(move.best),
                   prospect_text(move.best_score, move.exact), joined(line, " ", move_name),
                   line.size() < move.best_line.size() ? " ..." : "");
}

}  // namespace

std::string review_text(const Game& game, const Review& review, const Painter& paint) {
  std::string outcome = outcome_text(game) + "\n\n";
  if (!REVERSI_EXPECTS(std::ssize(review) == moves_played(game)) || review.empty()) return outcome;
  const std::optional<ReviewedMove> deciding = deciding_move(review);
  return outcome + moves_table(game, review, deciding ? deciding->number : 0, paint) +
         side_text(review, Cell::kBlack, paint) + side_text(review, Cell::kWhite, paint) +
         decision_text(game, deciding, paint) + '\n' + paint(Style::kBold, "The margin after each move") +
         " (# exact, : estimated)\n\n" + chart_text(review) + '\n';
}

}  // namespace reversi::game::review
