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
#include "game/search/midgame/probcut.h"
#include "game/search/midgame/searcher.h"
#include "game/search/midgame/transposition_table.h"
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

  DeepSearch(const Evaluator& evaluator, TranspositionTable& table, const std::function<bool()>& should_stop)
      : geometry_(evaluator.geometry()), shallow_(evaluator), table_(table), should_stop_(should_stop) {}

  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  void become_selective() { is_selective_ = true; }

  /// The outcome has no cell if the mover passes, or at depth 0.
  ScoredCell start(const typename Geometry::Node& node, int alpha, int beta, int depth) {
    const ScoredCell outcome = search(Evaluator::state_of(node), alpha, beta, depth);
    nodes_ += shallow_.take_nodes() + 1;
    return outcome;
  }

 private:
  /// The least depth at which the table pays.
  static constexpr int kTableFrom = 3;
  /// Reading the clock at every node would cost more than the node.
  static constexpr std::uint64_t kNodesBetweenChecks = 1000;
  static constexpr int kOrderingWindow = 8 * kDisc;
  /// What a move's priority loses for each reply that it allows, because those make its tree larger.
  static constexpr int kPerReply = kDisc / 2;

  ScoredCell search(const State& state, int alpha, int beta, int depth) {
    const Cells moves = geometry_.moves(state.node);
    if (depth == 0 || (!any(moves) && !any(geometry_.moves(pass(state.node))))) {
      return {shallow_.estimate(state, moves), TableEntry::kNoCell};
    }
    if (!any(moves))
      return {-search(Evaluator::state_of(pass(state.node)), -beta, -alpha, depth).score, TableEntry::kNoCell};
    if (!poll()) return {};
    if (depth < kTableFrom) {
      if (const std::optional<int> bound = probcut(state, moves, alpha, beta, depth))
        return {*bound, TableEntry::kNoCell};
      return shallow_.choose(state, moves, alpha, beta, depth);
    }

    TableEntry known = table_.find(Geometry::key(state.node));
    // In a full search, bounds from another depth would make the score depend on what the table happens to hold.
    if (known.depth == depth || (is_selective_ && known.depth > depth)) {
      if (known.lower >= beta || known.lower == known.upper) return {known.lower, known.cell};
      if (known.upper <= alpha) return {known.upper, known.cell};
    }
    if (const std::optional<int> bound = probcut(state, moves, alpha, beta, depth)) return {*bound, known.cell};
    const ScoredCell best = expand(state, moves, known.cell, alpha, beta, depth);
    if (!stopped_) table_.store(known.with(best, alpha, beta, depth));
    return best;
  }

  /// `alpha` or `beta`, if a shallow search makes it very likely that the score is no nearer to the window than that.
  std::optional<int> probcut(const State& state, const Cells& moves, int alpha, int beta, int depth) {
    if constexpr (std::is_same_v<State, PatternNode>) {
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
  ScoredCell expand(const State& state, Cells moves, int first, int alpha, int beta, int depth) {
    ScoredCell best{-kBeyondEstimates, first};
    if (first != TableEntry::kNoCell) {
      try_move(state, first, best, alpha, beta, depth);
      if (best.score >= beta) return best;
      moves = moves ^ Geometry::only(first);
    }
    std::array<Candidate, Geometry::kMostCells> list;
    std::span<Candidate> waiting(list.data(), count(moves));
    for (Candidate& candidate : waiting) {
      const int cell = take_first(moves);
      candidate = {cell, priority(shallow_.after(state, cell), alpha, beta, depth)};
    }
    while (!waiting.empty() && best.score < beta && !stopped_) {
      try_move(state, take_best(waiting).cell(), best, alpha, beta, depth);
    }
    return best;
  }

  /// After the first move, a null window shows cheaply that most others are no better.
  void try_move(const State& state, int cell, ScoredCell& best, int alpha, int beta, int depth) {
    const State next = shallow_.after(state, cell);
    const int floor = std::max(alpha, best.score);
    const int ceiling = best.score == -kBeyondEstimates ? beta : floor + 1;
    int score = -search(next, -ceiling, -floor, depth - 1).score;
    if (ceiling <= score && score < beta) score = -search(next, -beta, -floor, depth - 1).score;
    if (score > best.score) best = {score, cell};
  }

  /// The larger the tree, the deeper it pays to look before choosing an order.
  int priority(const State& next, int alpha, int beta, int depth) {
    const int rest = (depth - (is_selective_ ? 5 : 3)) / 3;
    const int score = -search(next, -beta - kOrderingWindow, -alpha + kOrderingWindow, rest).score;
    return score - kPerReply * count(geometry_.moves(next.node));
  }

  bool poll() {
    nodes_ += shallow_.take_nodes();
    if (nodes_ >= next_check_ && !stopped_) {
      stopped_ = should_stop_();
      next_check_ = nodes_ + kNodesBetweenChecks;
    }
    return !stopped_;
  }

  const Geometry& geometry_;
  ShallowSearch<Evaluator> shallow_;
  TranspositionTable& table_;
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
      : evaluator_(for_evaluator...), table_(setup.table_bytes), should_stop_(setup.should_stop) {}

  std::optional<SearchResult> search(const Position& position, int alpha, int beta, int depth) override {
    const ScoredCell outcome = search_.start(evaluator_.geometry().node_of(position), alpha, beta, depth);
    if (search_.stopped()) return std::nullopt;
    if (outcome.cell == TableEntry::kNoCell) return SearchResult{outcome.score, kPass};
    return SearchResult{outcome.score, evaluator_.geometry().square_of(outcome.cell)};
  }

  void become_selective() override { search_.become_selective(); }

  [[nodiscard]] std::uint64_t nodes() const override { return search_.nodes(); }

 private:
  Evaluator evaluator_;
  TranspositionTable table_;
  std::function<bool()> should_stop_;
  DeepSearch<Evaluator> search_{evaluator_, table_, should_stop_};
};

}  // namespace reversi::game::engine
