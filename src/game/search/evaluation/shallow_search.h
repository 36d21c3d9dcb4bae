#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "game/search/candidate.h"
#include "game/search/evaluation/scale.h"
#include "game/search/geometry/cells.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game::engine {

/// A shallow alpha-beta search over an evaluator's estimates, with no table. It is the last plies of the player's
/// search, the solver's means of ordering moves, and the trainer's player. A pass does not count in the depth.
template <class Evaluator>
class ShallowSearch {
 public:
  using Cells = typename Evaluator::Geometry::Cells;
  using State = typename Evaluator::State;

  explicit ShallowSearch(const Evaluator& evaluator) : evaluator_(evaluator) {}
  ShallowSearch(const ShallowSearch&) = delete;
  ShallowSearch& operator=(const ShallowSearch&) = delete;

  /// The positions reached by a move since the last call.
  std::uint64_t take_nodes() { return std::exchange(nodes_, 0); }

  [[nodiscard, gnu::always_inline]] State after(const State& state, int cell) {
    ++nodes_;
    return evaluator_.after(state, cell);
  }

  /// The search at depth 0, for a mover who has `moves`. Only a finished game is given the whole board.
  [[nodiscard, gnu::always_inline]] int estimate(const State& state, const Cells& moves) const {
    const Cells replies = evaluator_.geometry().moves(pass(state.node));
    if (!any(moves)) [[unlikely]] {
      return estimate_without_move(state.node, replies);
    }
    return short_of_certain(evaluator_.estimate(state, moves, replies));
  }

  /// It fails soft: a result of `alpha` or less is an upper bound, and one of `beta` or more is a lower bound.
  int search(const State& state, int alpha, int beta, int depth) {
    const Cells moves = evaluator_.geometry().moves(state.node);
    if (depth > 0 && any(moves)) return choose(state, moves, alpha, beta, depth).score;
    if (depth == 0 || !any(evaluator_.geometry().moves(pass(state.node)))) return estimate(state, moves);
    return -search(Evaluator::state_of(pass(state.node)), -beta, -alpha, depth);
  }

  /// search() and its move, for a depth of 1 or more and a mover who has `moves`.
  ScoredCell choose(const State& state, Cells moves, int alpha, int beta, int depth) {
    if (depth == 1) return choose_last(state, moves, beta);
    std::array<Candidate, Evaluator::Geometry::kMostCells> list;
    Candidate* end = list.data();
    while (any(moves)) {
      const int cell = take_first(moves);
      *end++ = {cell, estimate_move(state, cell)};
    }
    ScoredCell best{-kBeyondEstimates, 0};
    for (std::span<Candidate> waiting(list.data(), end); !waiting.empty() && best.score < beta;) {
      const int cell = take_best(waiting).cell();
      const int score = -search(evaluator_.after(state, cell), -beta, -std::max(alpha, best.score), depth - 1);
      if (score > best.score) best = {score, cell};
    }
    return best;
  }

 private:
  [[gnu::always_inline]] int estimate_move(const State& state, int cell) {
    const State next = after(state, cell);
    return -estimate(next, evaluator_.geometry().moves(next.node));
  }

  /// The answer to one move is often the answer to its neighbours, so the last good one, the killer move, is tried
  /// first.
  ScoredCell choose_last(const State& state, Cells moves, int beta) {
    ScoredCell best{-kBeyondEstimates, 0};
    for (Cells first = moves & killer_move_; any(moves) && best.score < beta;) {
      const int cell = take_first(any(first) ? first : moves);
      moves = moves ^ (moves & Evaluator::Geometry::only(cell));
      if (const int score = estimate_move(state, cell); score > best.score) best = {score, cell};
    }
    killer_move_ = Evaluator::Geometry::only(best.cell);
    return best;
  }

  [[nodiscard]] int short_of_certain(int estimate) const {
    const int most = (evaluator_.geometry().area() - 1) * kDisc;
    return std::clamp(estimate, -most, most);
  }

  [[nodiscard, gnu::noinline]] int estimate_without_move(typename Evaluator::Geometry::Node node, Cells replies) const {
    if (!any(replies)) return kDisc * final_score(node, evaluator_.geometry().area());
    return -short_of_certain(evaluator_.estimate(Evaluator::state_of(pass(node)), replies, Cells{}));
  }

  const Evaluator& evaluator_;
  Cells killer_move_{};
  std::uint64_t nodes_ = 0;
};

}  // namespace reversi::game::engine
REVERSI_TARGET_END
