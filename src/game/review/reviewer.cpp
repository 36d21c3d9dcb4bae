#include "game/review/reviewer.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <vector>

#include "support/jobs/stopwatch.h"

namespace reversi::game::review {
namespace {

struct Question {
  int number = 0;
  Position position;
  Square move;
};

std::vector<Question> questions_of(const Game& game) {
  std::vector<Question> questions;
  for (int turn = 1; turn <= game.turns(); ++turn) {
    if (const Move move = game.states()[turn].last_move) {
      questions.push_back({static_cast<int>(questions.size()) + 1, game.states()[turn - 1].position, *move});
    }
  }
  return questions;
}

/// A position with no more empty cells than this is solved. The last moves of a game that ends with cells to spare
/// have more of them, and each one may double the work, so only a few are allowed for without a time limit:
/// for the last N moves, that is up to N + 6 empty cells, or N + 2 on the slower boards over 8x8.
int most_cells_to_solve(const Game& game, int exact_moves) {
  const Size size = game.board().size();
  const int most_spare = std::max(size.columns, size.rows) <= kStandardSize.rows ? 6 : 2;
  const int spare = is_over(game) && exact_moves > 0 ? game.board().empty_squares().size() : 0;
  return exact_moves + std::min(spare, most_spare);
}

/// Not by analyze(), which would not even try so many cells as a one-sided game allows.
std::optional<Assessment> solved(const Position& position, const AnalyzeOptions& limits) {
  SolveOptions options;
  options.isa = limits.isa;
  options.time_limit = limits.time_limit;
  const Solution solution = solve(position, options);
  if (!solution.complete) return std::nullopt;
  return Assessment{solution.score.lower, true, position.board.empty_squares().size(), solution.line, {}};
}

/// Later moves get more time: their mistakes cost more, and a little more time may solve them.
double weight_of(const Question& question) { return question.number + 10; }

/// Answers the questions from the end of the game backwards while it can solve them, and then the rest in order.
class Reviewer {
 public:
  Reviewer(const Game& game, const AnalyzeOptions& limits, const Progress& progress)
      : last_(game.position()),
        questions_(questions_of(game)),
        review_(questions_.size()),
        open_(questions_.size()),
        limits_(limits),
        progress_(progress) {}

  void solve_ending(int most_cells) {
    AnalyzeOptions unlimited = limits_;
    unlimited.time_limit.reset();
    while (last_open_has_at_most(most_cells) && solve_last_open(unlimited)) {
    }
  }

  /// A game that ends early is so one-sided that far more cells than usual can be solved, but there is no telling how
  /// soon, and the shortest games would mean solving Othello.
  void solve_early_ending(std::size_t moves) {
    constexpr int kMostCellsWorthOvertime = 40;
    constexpr double kOvertimeFactor = 6;
    if (!limits_.time_limit || !is_over(last_)) return;
    while (open_ > 0 && answered_ < moves) {
      const double factor = last_open_has_at_most(kMostCellsWorthOvertime) ? kOvertimeFactor : 0.25;
      if (!solve_last_open(within(factor * limits_.time_limit->count() - watch_.seconds()))) break;
    }
  }

  /// Estimates are at their worst just before the ending, so solving more of it is worth half of the time.
  void solve_while_time_allows() {
    constexpr int kMostCellsWorthTrying = 26;
    if (!limits_.time_limit) return;
    const double seconds = limits_.time_limit->count();
    // A game that was given up may be so one-sided that one quick solve follows another.
    const auto is_worth_trying = [&] {
      return last_open_has_at_most(kMostCellsWorthTrying) || (open_ > 0 && answered_ > 0 && !is_over(last_));
    };
    while (is_worth_trying() && watch_.seconds() < seconds / 4) {
      if (!solve_last_open(within(seconds / 2 - watch_.seconds()))) break;
    }
  }

  void estimate_the_rest() {
    // However long the ending took, the rest keeps half of the time.
    const double seconds = limits_.time_limit ? limits_.time_limit->count() : 0;
    const double deadline = std::max(seconds, watch_.seconds() + seconds / 2);
    double weight_left = 0;
    for (std::size_t index = 0; index < open_; ++index) weight_left += weight_of(questions_[index]);
    for (std::size_t index = 0; index < open_; ++index) {
      const double weight = weight_of(questions_[index]);
      estimate(index, limits_.time_limit ? within((deadline - watch_.seconds()) * weight / weight_left) : limits_);
      weight_left -= weight;
    }
  }

  [[nodiscard]] const Review& review() const { return review_; }

 private:
  [[nodiscard]] bool last_open_has_at_most(int cells) const {
    return open_ > 0 && questions_[open_ - 1].position.board.empty_squares().size() <= cells;
  }

  [[nodiscard]] AnalyzeOptions within(double seconds) const {
    AnalyzeOptions options = limits_;
    options.time_limit = std::chrono::duration<double>(std::max(0.0, seconds));
    return options;
  }

  /// Black's margin after the last open move, which the answer to the next one has proved already.
  [[nodiscard]] std::optional<int> margin_after_last_open(const AnalyzeOptions& options) const {
    if (open_ < review_.size()) return margin_for(review_[open_].player, review_[open_].best_score);
    const std::optional<Assessment> end = solved(last_, options);
    return end ? std::optional(margin_for(last_.mover, end->score)) : std::nullopt;
  }

  /// Only the best move needs a search. Scoring the others too would cost most where a game is one-sided.
  bool solve_last_open(const AnalyzeOptions& options) {
    const std::optional<int> margin = margin_after_last_open(options);
    if (!margin) return false;
    const Position& position = questions_[open_ - 1].position;
    const AssessedMove played{questions_[open_ - 1].move, margin_for(position.mover, *margin)};
    const bool takes_all = played.score == position.board.size().area();
    std::optional<Assessment> best =
        takes_all ? Assessment{played.score, true, position.board.empty_squares().size(), {played.move}, {}}
                  : solved(position, options);
    if (!best) return false;
    best->moves = {played};
    record(--open_, *best);
    return true;
  }

  void estimate(std::size_t index, AnalyzeOptions options) {
    options.all_moves = true;
    record(index, analyze(questions_[index].position, options));
  }

  void record(std::size_t index, const Assessment& assessment) {
    const auto& [number, position, move] = questions_[index];
    review_[index] = judge(number, position.mover, move, assessment);
    progress_(++answered_, questions_.size());
  }

  Stopwatch watch_;
  Position last_;
  std::vector<Question> questions_;
  Review review_;
  std::size_t open_;  ///< The first so many questions are left for estimates.
  std::size_t answered_ = 0;
  const AnalyzeOptions& limits_;
  const Progress& progress_;
};

}  // namespace

Review review_game(const Game& game, const ReviewLimits& limits, const Progress& progress) {
  Reviewer reviewer(game, limits.search, progress);
  reviewer.solve_ending(most_cells_to_solve(game, limits.exact_moves));
  reviewer.solve_early_ending(limits.exact_moves);
  reviewer.solve_while_time_allows();
  reviewer.estimate_the_rest();
  return reviewer.review();
}

}  // namespace reversi::game::review
