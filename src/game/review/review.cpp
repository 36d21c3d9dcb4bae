#include "game/review/review.h"

#include <algorithm>
#include <span>

namespace reversi::game::review {
namespace {

constexpr std::size_t kWorstMoves = 3;

/// The winner that a score of `player`'s stands for, or kEmpty for a draw.
Cell winner_at(int score, Cell player) {
  if (score == 0) return Cell::kEmpty;
  return score > 0 ? player : opponent(player);
}

/// An estimate can be a few discs out, so a smaller loss may be no loss at all.
bool is_to_blame(const ReviewedMove& move) { return move.exact || move.loss() >= kMistake; }

/// Exact moves are left out: once an exact score stands for the result, nothing is left to decide.
std::optional<ReviewedMove> costliest_estimate(std::span<const ReviewedMove> moves, Cell player) {
  std::optional<ReviewedMove> costliest;
  for (const ReviewedMove& move : moves) {
    if (move.exact || move.player != player || !is_to_blame(move)) continue;
    if (!costliest || move.loss() > costliest->loss()) costliest = move;
  }
  return costliest;
}

}  // namespace

ReviewedMove judge(int number, Cell player, Square move, const Assessment& assessment) {
  ReviewedMove judged{number,           player,           move,           move, assessment.score, assessment.score,
                      assessment.exact, assessment.depth, assessment.line};
  const std::vector<AssessedMove>& moves = assessment.moves;
  const auto played = std::find_if(moves.begin(), moves.end(), [&](AssessedMove each) { return each.move == move; });
  if (!REVERSI_EXPECTS(played != moves.end() && !assessment.line.empty())) return judged;
  judged.score = played->score;
  if (judged.loss() > 0) judged.best = assessment.line.front().value_or(move);
  return judged;
}

SideSummary summarise(const Review& review, Cell player) {
  SideSummary summary;
  for (const ReviewedMove& move : review) {
    if (move.player != player) continue;
    ++summary.moves;
    summary.best_moves += move.loss() == 0 ? 1 : 0;
    summary.discs_lost += move.loss();
    summary.exact &= move.exact;
    if (move.loss() > 0) summary.worst.push_back(move);
  }
  std::sort(summary.worst.begin(), summary.worst.end(), [](const ReviewedMove& one, const ReviewedMove& other) {
    return one.loss() != other.loss() ? one.loss() > other.loss() : one.number < other.number;
  });
  summary.worst.resize(std::min(summary.worst.size(), kWorstMoves));
  return summary;
}

std::optional<ReviewedMove> deciding_move(const Review& review) {
  if (review.empty()) return std::nullopt;
  const Cell winner = winner_at(review.back().score, review.back().player);
  const auto in_doubt = std::find_if(review.rbegin(), review.rend(), [&](const ReviewedMove& move) {
    return winner_at(move.best_score, move.player) != winner;
  });
  if (in_doubt != review.rend() && winner_at(in_doubt->score, in_doubt->player) == winner && is_to_blame(*in_doubt)) {
    return *in_doubt;
  }
  if (winner == Cell::kEmpty) return std::nullopt;

  // If the loser has no fault since the last chance, that chance was itself a wrong estimate.
  const std::size_t last_chance = in_doubt == review.rend() ? 0 : review.rend() - in_doubt - 1;
  const std::optional<ReviewedMove> since =
      costliest_estimate(std::span(review).subspan(last_chance), opponent(winner));
  return since ? since : costliest_estimate(review, opponent(winner));
}

}  // namespace reversi::game::review
