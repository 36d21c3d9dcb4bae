#include "game/search/analyze.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "game/search/branches.h"
#include "game/search/evaluation/scale.h"
#include "game/search/midgame/searcher.h"

namespace reversi::game {
namespace {

using engine::kBeyondEstimates;
using engine::SearchResult;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Solving takes no longer than a search over estimates that stops this many moves short of the end.
constexpr int kPliesThatSolvingSaves = 8;

/// The share of a solve's work that first goes into an estimate, in case the solve is stopped.
constexpr double kShareForEstimate = 1.0 / 32;

/// The work of a typical solve, as the nodes that a search over estimates visits in the same time. It only multiplies,
/// which every machine does alike.
double work_to_solve(Size size, int empties, bool all_moves) {
  const double growth = size == kStandardSize ? 2.25 : 2.5;
  double nodes = all_moves ? 0.6 : 0.15;
  for (int cell = 0; cell < std::min(empties, 100); ++cell) nodes *= growth;
  return nodes;
}

/// Searches one position deeper and deeper.
class IterativeDeepening {
 public:
  IterativeDeepening(const Position& root, const AnalyzeOptions& options)
      : root_(root),
        options_(options),
        empties_(root.board.empty_squares().size()),
        searcher_(engine::make_searcher({.size = root.board.size(),
                                         .table_bytes = options.table_bytes,
                                         .should_stop = [this] { return must_stop(); }},
                                        options.isa)) {
    for (const Branch& branch : branches_of(root)) choices_.push_back({branch});
  }

  Assessment run() {
    if (choices_.empty()) return {final_margin(root_.board, root_.mover), true, empties_, {}, {}, 0};
    bool going = search_to(1);
    while (going && !is_wipe_out() && result_.depth < options_.depth && !should_solve()) {
      going = search_to(result_.depth + 1);
    }
    result_.nodes = searcher_->nodes();
    if (is_wipe_out()) {
      result_.exact = true;
      result_.depth = empties_;
    } else if (going && options_.depth >= empties_) {
      searcher_.reset();  // so that the two tables never take memory at once
      hand_over();
    }
    return std::move(result_);
  }

 private:
  struct Choice {
    Branch branch;
    int score = 0;  ///< From the last search. Without all_moves, only a bound for any but the best.
  };

  [[nodiscard]] Seconds spent() const { return Clock::now() - start_; }

  [[nodiscard]] bool must_stop() const {
    if (result_.depth == 0) return false;
    if (options_.node_limit && searcher_->nodes() >= *options_.node_limit) return true;
    return (options_.cancel != nullptr && *options_.cancel) || (options_.time_limit && spent() >= *options_.time_limit);
  }

  [[nodiscard]] bool should_solve() const {
    if (options_.depth < empties_) return false;
    // A selective search nears the end long before a solve would fit, so under a time limit it goes all the way.
    const bool goes_on =
        options_.time_limit && root_.board.size() == kStandardSize && result_.depth > kDeepestFullSearch;
    if (result_.depth + 1 + (goes_on ? 0 : kPliesThatSolvingSaves) >= empties_) return true;
    const double share_done =
        static_cast<double>(searcher_->nodes()) / work_to_solve(root_.board.size(), empties_, options_.all_moves);
    if (share_done < kShareForEstimate) return false;
    return !options_.time_limit || spent() / share_done < *options_.time_limit - spent();
  }

  /// No estimate reaches the whole board, so such a score is proved whatever the depth.
  [[nodiscard]] bool is_wipe_out() const {
    const int area = root_.board.size().area();
    const auto is_proved = [&](const AssessedMove& move) { return std::abs(move.score) == area; };
    if (std::abs(result_.score) != area || !std::all_of(result_.moves.begin(), result_.moves.end(), is_proved)) {
      return false;
    }
    Position end = root_;
    for (const Move move : result_.line) end = take_turn(end, move);
    return is_over(end);
  }

  /// Returns false if it must stop. The best move so far comes first, so one that beats it is worth having even then.
  bool search_to(int depth) {
    if (depth > kDeepestFullSearch) searcher_->become_selective();
    const Assessment before = result_;
    int best = -kBeyondEstimates;
    for (auto choice = choices_.begin(); choice != choices_.end(); ++choice) {
      const std::optional<int> score = score_of(choice->branch, options_.all_moves ? -kBeyondEstimates : best, depth);
      if (!score) {
        // That the best move has got worse says nothing of the position until the others have had their turn.
        if (result_.score < before.score && result_.line.front() == before.line.front()) result_ = before;
        return false;
      }
      if (choice == choices_.begin() && can_be_ruled_out(*score)) return start_again_without_first_choice(depth);
      choice->score = *score;
      if (*score <= best) continue;
      best = *score;
      std::rotate(choices_.begin(), choice, choice + 1);
      if (!options_.all_moves) adopt_first_choice(depth);
    }
    if (options_.all_moves) adopt_all_choices(depth);
    result_.depth = depth;
    return true;
  }

  [[nodiscard]] bool can_be_ruled_out(int score) const {
    return !options_.all_moves && choices_.size() > 1 && score == -engine::kDisc * root_.board.size().area();
  }

  /// The best move so far is proved to lose every disc. Of the others only bounds are known, so without their shallow
  /// scores a stop would leave nothing else to recommend.
  bool start_again_without_first_choice(int depth) {
    choices_.erase(choices_.begin());
    result_ = {};
    while (result_.depth < depth) {
      if (!search_to(result_.depth + 1)) return false;
    }
    return true;
  }

  /// The score of a move if that is above `floor`, and else an upper bound.
  std::optional<int> score_of(const Branch& branch, int floor, int depth) {
    const int rest = branch.move ? depth - 1 : depth;
    std::optional<SearchResult> reply;
    if (floor > -kBeyondEstimates) {
      reply = search(branch.next, -floor - 1, -floor, rest);
      if (!reply) return std::nullopt;
    }
    if (!reply || -reply->score > floor) reply = search(branch.next, -kBeyondEstimates, -floor, rest);
    return reply ? std::optional(-reply->score) : std::nullopt;
  }

  /// Searcher::search, for any position: the 1883 opening is dealt with here, and is level until it is over.
  std::optional<SearchResult> search(const Position& position, int alpha, int beta, int depth) {
    if (position.opening_moves == 0) return searcher_->search(position, alpha, beta, depth);
    if (depth == 0) return SearchResult{0, kPass};
    std::optional<SearchResult> best;
    for (const Branch& branch : branches_of(position)) {
      const std::optional<SearchResult> reply = search(branch.next, -beta, -alpha, depth - 1);
      if (!reply) return std::nullopt;
      if (!best || -reply->score > best->score) best = {-reply->score, branch.move};
      alpha = std::max(alpha, best->score);
      if (alpha >= beta) break;
    }
    return best ? best : SearchResult{engine::kDisc * final_margin(position.board, position.mover), kPass};
  }

  /// At each turn of the line, any move that reaches the score is a best move, and the table mostly knows one.
  /// A selective search may not find one again, and then the line ends there.
  void adopt_first_choice(int depth) {
    const Choice& choice = choices_.front();
    result_.score = engine::in_discs(choice.score);
    result_.line = {choice.branch.move};
    Position position = choice.branch.next;
    for (int score = -choice.score;; score = -score) {
      if (result_.line.back()) --depth;
      if (depth == 0 || is_over(position)) return;
      const std::optional<SearchResult> result = search(position, score - 1, score, depth);
      if (!result || result->score < score || !(result->move || must_pass(position))) return;
      result_.line.push_back(result->move);
      position = take_turn(position, result->move);
    }
  }

  void adopt_all_choices(int depth) {
    sort_best_first(choices_, [](const Choice& choice) { return choice.score; });
    adopt_first_choice(depth);
    result_.moves.clear();
    for (const Choice& choice : choices_) {
      if (choice.branch.move) result_.moves.push_back({*choice.branch.move, engine::in_discs(choice.score)});
    }
  }

  void hand_over() {
    SolveOptions options;
    options.threads = options_.threads;
    options.table_bytes = options_.table_bytes;
    options.all_moves = options_.all_moves;
    options.isa = options_.isa;
    options.cancel = options_.cancel;
    if (options_.time_limit) options.time_limit = *options_.time_limit - spent();
    Solution solution = solve(root_, options);
    result_.nodes += solution.nodes;
    if (solution.complete) {
      result_ = {solution.score.lower, true, empties_, std::move(solution.line), {}, result_.nodes};
      for (const ScoredMove& scored : solution.moves) result_.moves.push_back({scored.move, scored.score.lower});
    } else if (!options_.all_moves) {
      // A move that is proved to be best, or to beat the estimate, is the better advice.
      const bool is_better = solution.score.is_exact() || solution.score.lower > result_.score;
      if (is_better && !solution.line.empty()) result_.line = std::move(solution.line);
      result_.score = std::clamp(result_.score, solution.score.lower, solution.score.upper);
    }
  }

  const Position& root_;
  const AnalyzeOptions& options_;
  const Clock::time_point start_ = Clock::now();
  int empties_;
  std::vector<Choice> choices_;
  Assessment result_;
  std::unique_ptr<engine::Searcher> searcher_;
};

}  // namespace

Assessment analyze(const Position& position, const AnalyzeOptions& options) {
  if (!REVERSI_EXPECTS(is_valid(position.board.size()) && is_player(position.mover))) return {};
  if (!REVERSI_EXPECTS(options.depth >= 1 && options.threads >= 1)) return {};
  Assessment assessment = IterativeDeepening(position, options).run();
  REVERSI_AUDIT(assessment.line.empty() == is_over(position));
  return assessment;
}

}  // namespace reversi::game
