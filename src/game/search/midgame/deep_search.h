#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <type_traits>

#include "game/search/candidate.h"
#include "game/search/evaluation/shallow_search.h"
#include "game/search/midgame/memory.h"
#include "game/search/midgame/probcut.h"
#include "game/search/midgame/searcher.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game::engine {

/// A principal variation search with a table, down to where ShallowSearch takes over. Until it becomes
/// selective it finds the same scores as that would, only sooner. Once stopped() holds, results mean nothing and are
/// neither stored nor used.
template <class Evaluator>
class DeepSearch {
 public:
  using Geometry = typename Evaluator::Geometry;
  using Cells = typename Geometry::Cells;
  using State = typename Evaluator::State;

  DeepSearch(const Evaluator& evaluator, Memory& memory, const std::function<bool()>& should_stop)
      : geometry_(evaluator.geometry()), shallow_(evaluator), memory_(memory), should_stop_(should_stop) {}

  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  void become_selective() { is_selective_ = true; }

  /// The outcome has no cell if the mover passes, or at depth 0.
  Outcome start(const typename Geometry::Node& node, int alpha, int beta, int depth) {
    const Outcome outcome = search(Evaluator::state_of(node), alpha, beta, depth);
    nodes_ += shallow_.take_nodes() + 1;
    return outcome;
  }

 private:
  /// The least depth at which the table pays.
  static constexpr int kRememberFrom = 3;
  /// Reading the clock at every node would cost more than the node.
  static constexpr std::uint64_t kNodesBetweenChecks = 1000;
  static constexpr int kOrderingWindow = 8 * kDisc;
  /// What a move's promise loses for each reply that it allows, because those make its tree larger.
  static constexpr int kPerReply = kDisc / 2;

  Outcome search(const State& state, int alpha, int beta, int depth) {
    const Cells moves = geometry_.moves(state.node);
    if (depth == 0 || (!any(moves) && !any(geometry_.moves(pass(state.node))))) {
      return {shallow_.estimate(state, moves), Finding::kNoCell};
    }
    if (!any(moves))
      return {-search(Evaluator::state_of(pass(state.node)), -beta, -alpha, depth).score, Finding::kNoCell};
    if (!carry_on()) return {};
    if (depth < kRememberFrom) {
      if (const std::optional<int> bound = predict(state, moves, alpha, beta, depth)) return {*bound, Finding::kNoCell};
      return shallow_.choose(state, moves, alpha, beta, depth);
    }

    Finding known = memory_.find(Geometry::key(state.node));
    // In a full search, bounds from another depth would make the score depend on what the table happens to hold.
    if (known.depth == depth || (is_selective_ && known.depth > depth)) {
      if (known.lower >= beta || known.lower == known.upper) return {known.lower, known.cell};
      if (known.upper <= alpha) return {known.upper, known.cell};
    }
    if (const std::optional<int> bound = predict(state, moves, alpha, beta, depth)) return {*bound, known.cell};
    const Outcome best = expand(state, moves, known.cell, alpha, beta, depth);
    if (!stopped_) memory_.store(known.with(best, alpha, beta, depth));
    return best;
  }

  /// `alpha` or `beta`, if a shallow search makes it very likely that the score is no nearer to the window than that.
  std::optional<int> predict(const State& state, const Cells& moves, int alpha, int beta, int depth) {
    if constexpr (std::is_same_v<State, ReadNode>) {
      if (!is_selective_ || depth < kShallowestCut || beta - alpha > 1) return std::nullopt;
      const int margin = cut_margin(count(geometry_.empty(state.node)), depth, alpha);
      const int high = beta + margin;
      const int low = alpha - margin;
      // A wipe-out must never be guessed.
      if (std::max(high, -low) >= (geometry_.area() - 1) * kDisc) return std::nullopt;
      // The estimate tells which of the two sides is worth a probe.
      const int estimate = shallow_.estimate(state, moves);
      const int probe = probe_depth(depth);
      const int target = estimate >= beta ? high - 1 : low;
      const int score = probe == 0 ? estimate : search(state, target, target + 1, probe).score;
      if (estimate >= beta ? score >= high : score <= low) return estimate >= beta ? beta : alpha;
    }
    return std::nullopt;
  }

  /// A move that was good before is tried before any work goes into ordering the others.
  Outcome expand(const State& state, Cells moves, int first, int alpha, int beta, int depth) {
    Outcome best{-kBeyondEstimates, first};
    if (first != Finding::kNoCell) {
      try_move(state, first, best, alpha, beta, depth);
      if (best.score >= beta) return best;
      moves = moves ^ Geometry::only(first);
    }
    std::array<Candidate, Geometry::kMostCells> list;
    std::span<Candidate> waiting(list.data(), count(moves));
    for (Candidate& candidate : waiting) {
      const int cell = take_first(moves);
      candidate = {cell, promise(shallow_.after(state, cell), alpha, beta, depth)};
    }
    while (!waiting.empty() && best.score < beta && !stopped_) {
      try_move(state, take_best(waiting).cell(), best, alpha, beta, depth);
    }
    return best;
  }

  /// After the first move, a null window shows cheaply that most others are no better.
  void try_move(const State& state, int cell, Outcome& best, int alpha, int beta, int depth) {
    const State next = shallow_.after(state, cell);
    const int floor = std::max(alpha, best.score);
    const int ceiling = best.score == -kBeyondEstimates ? beta : floor + 1;
    int score = -search(next, -ceiling, -floor, depth - 1).score;
    if (ceiling <= score && score < beta) score = -search(next, -beta, -floor, depth - 1).score;
    if (score > best.score) best = {score, cell};
  }

  /// The larger the tree, the deeper it pays to look before choosing an order.
  int promise(const State& next, int alpha, int beta, int depth) {
    const int rest = (depth - (is_selective_ ? 5 : 3)) / 3;
    const int score = -search(next, -beta - kOrderingWindow, -alpha + kOrderingWindow, rest).score;
    return score - kPerReply * count(geometry_.moves(next.node));
  }

  bool carry_on() {
    nodes_ += shallow_.take_nodes();
    if (nodes_ >= next_check_ && !stopped_) {
      stopped_ = should_stop_();
      next_check_ = nodes_ + kNodesBetweenChecks;
    }
    return !stopped_;
  }

  const Geometry& geometry_;
  ShallowSearch<Evaluator> shallow_;
  Memory& memory_;
  const std::function<bool()>& should_stop_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_ = 0;
  bool stopped_ = false;
  bool is_selective_ = false;
};

}  // namespace reversi::game::engine
REVERSI_TARGET_END

namespace reversi::game::engine {

/// A DeepSearch with all that it needs, behind the interface that hides its kind of board.
template <class Evaluator>
class DeepSearcher final : public Searcher {
 public:
  template <class... Arguments>
  explicit DeepSearcher(const SearcherSetup& setup, Arguments... for_evaluator)
      : evaluator_(for_evaluator...), memory_(setup.table_bytes), should_stop_(setup.should_stop) {}

  std::optional<Verdict> search(const Position& position, int alpha, int beta, int depth) override {
    const Outcome outcome = search_.start(evaluator_.geometry().node_of(position), alpha, beta, depth);
    if (search_.stopped()) return std::nullopt;
    if (outcome.cell == Finding::kNoCell) return Verdict{outcome.score, kPass};
    return Verdict{outcome.score, evaluator_.geometry().square_of(outcome.cell)};
  }

  void become_selective() override { search_.become_selective(); }

  [[nodiscard]] std::uint64_t nodes() const override { return search_.nodes(); }

 private:
  Evaluator evaluator_;
  Memory memory_;
  std::function<bool()> should_stop_;
  DeepSearch<Evaluator> search_{evaluator_, memory_, should_stop_};
};

}  // namespace reversi::game::engine
