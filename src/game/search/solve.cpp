#include "game/search/solve.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "game/search/branches.h"
#include "game/search/evaluation/scale.h"
#include "game/search/midgame/searcher.h"
#include "game/search/solver/prover.h"
#include "game/search/solver/search_control.h"

namespace reversi::game {
namespace {

using engine::Proof;

/// Below this, a solve is over before another thread has started.
constexpr int kFewestEmptiesForThreads = 13;

/// From here a solve takes long enough for somebody to stop it.
constexpr int kFewestEmptiesOfLongSolve = 26;

/// The nodes that a guess may take, as powers of two: one that must not delay the first bounds, and any other.
constexpr int kQuickGuessBits = 14;
constexpr int kLongestGuessBits = 22;

/// The tree roughly doubles with each empty cell, and a table no larger than it needs stays in the processor's cache.
std::size_t table_bytes_for(int empties, const SolveOptions& options) {
  const int exponent = std::min(empties + (options.all_moves ? 3 : 1), 40);
  return static_cast<std::size_t>(std::min<std::uint64_t>(options.table_bytes, std::uint64_t{1} << exponent));
}

/// Works as MTD(f) does: it builds a solution out of proofs that a margin is, or is not, above some number.
class MtdfDriver {
 public:
  MtdfDriver(const Position& root, const SolveOptions& options)
      : root_(root), options_(options), control_(options, [this] { report_progress(); }) {
    const int area = root.board.size().area();
    const int empties = root.board.empty_squares().size();
    solution_.score = {-area, area};
    if (must_pass(root)) solution_.line.push_back(kPass);
    if (options.all_moves) {
      for (const Square move : legal_moves(root)) solution_.moves.push_back({move, solution_.score});
    }
    prover_ = engine::make_prover({.size = root.board.size(),
                                   .empties = empties,
                                   .threads = empties < kFewestEmptiesForThreads ? 1 : options.threads,
                                   .table_bytes = table_bytes_for(empties, options),
                                   .control = control_},
                                  options.isa);
    guesser_ = engine::make_searcher({.size = root.board.size(),
                                      .table_bytes = options.table_bytes / 16,
                                      .should_stop = [this] { return control_.should_stop(); }},
                                     options.isa);
    guesser_->become_selective();
  }

  Solution run() {
    solution_.complete = find_score() && find_line() && score_moves();
    control_.rethrow_failure();
    return so_far();
  }

 private:
  bool find_score() {
    const auto note = [this](const Proof& proof, bool is_lower_bound) {
      if (is_lower_bound) solution_.line = {proof.move};
    };
    // Bounds far from the guess add about a tenth to the work, and give a stopped solve something to show.
    if (options_.time_limit || root_.board.empty_squares().size() >= kFewestEmptiesOfLongSolve) {
      const int guess = guess_margin(root_, kQuickGuessBits);
      for (const int distance : {-48, 48, -24, 24}) {
        if (!tighten(root_, solution_.score, guess + distance, note)) return false;
      }
    }
    return narrow(root_, solution_.score, guess_margin(root_), note);
  }

  /// The score is exact, so at each turn any move that is proved to reach it is a best move.
  bool find_line() {
    Position position = root_;
    int score = solution_.score.lower;
    if (is_over(root_)) solution_.line.clear();
    for (std::size_t ply = 0; !is_over(position); ++ply, score = -score) {
      if (ply == solution_.line.size()) {
        const std::optional<Proof> proof = prove(position, score - 1);
        if (!proof) return false;
        solution_.line.push_back(proof->move);
      }
      position = take_turn(position, solution_.line[ply]);
    }
    REVERSI_AUDIT(final_margin(position.board, root_.mover) == solution_.score.lower);
    return true;
  }

  bool score_moves() {
    for (ScoredMove& scored : solution_.moves) {
      if (scored.move == solution_.line.front()) continue;
      const Position next = play(root_, scored.move);
      ScoreBounds for_opponent{-solution_.score.upper, -scored.score.lower};
      const auto note = [&](const Proof&, bool) { scored.score = {-for_opponent.upper, -for_opponent.lower}; };
      if (!narrow(next, for_opponent, guess_margin(next), note)) return false;
    }
    return true;
  }

  /// Each step that a guess is off costs another proof, so a search of a few per cent of the whole work repays itself.
  int guess_margin(const Position& position, int most_bits = kLongestGuessBits) {
    if (position.opening_moves > 0 || is_over(position)) return 0;
    const int empties = position.board.empty_squares().size();
    // Without trained weights a guess is poor, and worth less work.
    const int bits = empties * 5 / 4 - (position.board.size() == kStandardSize ? 9 : 10);
    const std::uint64_t enough = guesser_->nodes() + (std::uint64_t{1} << std::clamp(bits, 0, most_bits));
    // Near a wipe-out, a proof is quicker than a better guess.
    const int one_sided = position.board.size().area() * engine::kDisc * 7 / 8;
    int estimate = 0;
    for (int depth = empties % 2; depth <= empties && guesser_->nodes() < enough && std::abs(estimate) < one_sided;
         depth += 2) {
      const auto result = guesser_->search(position, -engine::kBeyondEstimates, engine::kBeyondEstimates, depth);
      if (!result) break;
      estimate = result->score;
    }
    // A full board's margin has the parity of its area.
    const int parity = position.board.size().area() % 2;
    return 2 * engine::in_discs((estimate - parity * engine::kDisc) / 2) + parity;
  }

  /// Closes `bounds` by null-window searches that start at `guess`. Each mostly moves a bound by one step and leaves
  /// the table ready for the next; when the guess proves poor, the steps grow.
  template <class Note>
  bool narrow(const Position& position, ScoreBounds& bounds, int guess, const Note& note) {
    int alpha = guess - 1;
    int streak = 0;
    for (bool rose_before = false; !bounds.is_exact();) {
      alpha = std::clamp(alpha, bounds.lower, bounds.upper - 1);
      if (!tighten(position, bounds, alpha, note)) return false;
      const bool rose = bounds.lower > alpha;
      streak = std::exchange(rose_before, rose) == rose ? streak + 1 : 1;
      const int leap = std::min((1 << streak) / 8 * 2, (bounds.upper - bounds.lower) / 2);
      alpha = rose ? bounds.lower + leap : bounds.upper - 1 - leap;
    }
    return true;
  }

  /// Moves one of the bounds past `alpha`, unless one already is. Returns false if the solve must stop.
  template <class Note>
  bool tighten(const Position& position, ScoreBounds& bounds, int alpha, const Note& note) {
    if (alpha < bounds.lower || alpha >= bounds.upper) return true;
    const std::optional<Proof> proof = prove(position, alpha);
    if (!proof) return false;
    (proof->score > alpha ? bounds.lower : bounds.upper) = proof->score;
    note(*proof, proof->score > alpha);
    return true;
  }

  /// Prover::prove, for any position: a finished game, a pass and the 1883 opening are dealt with here.
  std::optional<Proof> prove(const Position& position, int alpha) {
    if (position.opening_moves == 0 && !legal_moves(position).empty()) return prover_->prove(position, alpha);
    std::optional<Proof> best;
    for (const Branch& branch : branches_of(position)) {
      const std::optional<Proof> reply = prove(branch.next, -alpha - 1);
      if (!reply) return std::nullopt;
      if (!best || -reply->score > best->score) best = {-reply->score, branch.move};
      if (best->score > alpha) break;
    }
    return best ? best : Proof{final_margin(position.board, position.mover), std::nullopt};
  }

  [[nodiscard]] Solution so_far() const {
    Solution solution = solution_;
    solution.nodes = prover_->nodes() + guesser_->nodes();
    const auto is_chosen = [&](const ScoredMove& scored) {
      return !solution.line.empty() && scored.move == solution.line.front();
    };
    for (ScoredMove& scored : solution.moves) {
      if (is_chosen(scored)) scored.score = solution.score;
      scored.score.upper = std::min(scored.score.upper, solution.score.upper);
    }
    sort_best_first(solution.moves,
                    [&](const ScoredMove& scored) { return std::pair(scored.score.lower, is_chosen(scored)); });
    return solution;
  }

  void report_progress() const {
    if (options_.progress) options_.progress(so_far());
  }

  const Position& root_;
  const SolveOptions& options_;
  Solution solution_;
  engine::SearchControl control_;
  std::unique_ptr<engine::Prover> prover_;
  std::unique_ptr<engine::Searcher> guesser_;
};

}  // namespace

Solution solve(const Position& position, const SolveOptions& options) {
  Solution fallback;
  fallback.score = {-kMaxSide * kMaxSide, kMaxSide * kMaxSide};
  if (!REVERSI_EXPECTS(is_valid(position.board.size()) && is_player(position.mover))) return fallback;
  if (!REVERSI_EXPECTS(options.threads >= 1)) return fallback;
  return MtdfDriver(position, options).run();
}

}  // namespace reversi::game
