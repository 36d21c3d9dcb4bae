#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "game/search/candidate.h"
#include "game/search/solver/last_moves.h"
#include "game/search/solver/ordering.h"
#include "game/search/solver/recent_table.h"
#include "game/search/solver/search_control.h"
#include "game/search/solver/shared_table.h"
#include "game/search/solver/thread_pool.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game::engine {

/// One thread's search, down to where LastMoves takes over. It has a null window and fails soft, as described there.
/// Once abandoned() holds, results mean nothing and are neither stored nor used.
template <class Geometry>
class alignas(64) Worker {
 public:
  using Cells = typename Geometry::Cells;
  using Node = typename Geometry::Node;

  /// Only the worker on the calling thread has a `control`.
  Worker(const Geometry& geometry, SharedTable& table, ThreadPool& pool, int empties, SearchControl* control)
      : geometry_(geometry),
        table_(table),
        pool_(pool),
        control_(control),
        recent_(std::size_t{1} << std::min(empties + 3, kRecentTableBits)),
        last_moves_(geometry),
        children_(empties + 1),
        candidates_(list_start(empties + 1)) {
    // A search must not throw while others work on its stack, and a large board uses little of this room.
    for (int level = 0; level <= empties; ++level) children_[level].reserve(level);
  }

  /// The mover must have a move.
  ScoredCell prove(Node node, int alpha) {
    has_checked_ = false;
    const ScoredCell outcome = settle(node, geometry_.moves(node), alpha, count(geometry_.empty(node)), false);
    publish_nodes();
    return outcome;
  }

  /// Searches moves of other workers' nodes until the pool stops.
  void help() {
    while (!pool_.stopped()) {
      if (const auto task = pool_.take(nullptr)) run(*task);
    }
  }

 private:
  // The fewest empty cells at which each technique pays.
  static constexpr int kSharedTableFrom = 10;
  static constexpr int kEstimateFrom = 10;
  static constexpr int kTranspositionCutoffsFrom = 10;
  static constexpr int kShareWithIdleFrom = 10;
  static constexpr int kAlwaysShareFrom = 14;
  /// From here, merely ordering the moves takes long enough to overrun a time limit.
  static constexpr int kSlowOrderingFrom = 22;

  /// A move that is expected to beat alpha by this much seldom fails to.
  static constexpr int kSafeSurplus = 6 * kDisc;

  /// Reading the clock costs as much as several nodes.
  static constexpr std::uint64_t kNodesBetweenChecks = 2000;

  /// 256 KB, which is half of a common second-level cache.
  static constexpr int kRecentTableBits = 18;

  struct Child {
    Node node;
    Cells replies;
    int cell;
    /// At an expected all-node the mover tries every move in vain, so their order does not matter.
    bool is_all_node;
  };

  /// Its moves are numbered by their place in `children`.
  struct NodeSplitPoint : SplitPoint {
    std::span<const Child> children;
  };

  /// A node has no more moves than empty cells, and a thread is inside one node at most for each number of them.
  static int list_start(int empties) { return empties * (empties - 1) / 2; }

  [[nodiscard, gnu::always_inline]] Node after(Node node, int cell) const {
    return play(node, cell, geometry_.flips(node, cell));
  }

  [[nodiscard]] bool abandoned(int empties) const { return empties >= kShareWithIdleFrom && pool_.abandoned(split_); }

  /// The score of the move to `child`, from a node with `empties` empty cells.
  [[gnu::always_inline]] int score_of(const Child& child, int alpha, int empties) {
    if (empties - 1 <= kLastEmpties) return -last_moves_.search(child.node, -alpha - 1, empties - 1);
    return -search(child, -alpha - 1, empties - 1);
  }

  int search(const Child& child, int alpha, int empties) {
    const Node node = child.node;
    if (const int most = last_moves_.stability_bound(node, alpha); most <= alpha) return most;
    if (any(child.replies)) return settle(node, child.replies, alpha, empties, child.is_all_node).score;
    if (const Cells replies = geometry_.moves(pass(node)); any(replies)) {
      return -settle(pass(node), replies, -alpha - 1, empties, false).score;
    }
    return last_moves_.final_score(node);
  }

  [[nodiscard, gnu::always_inline]] ProvedBounds find(Key key, int empties) const {
    return empties >= kSharedTableFrom ? table_.find(key) : recent_.find(key);
  }

  /// Answers from the table, or else searches and tells the table.
  ScoredCell settle(Node node, Cells moves, int alpha, int empties, bool is_all_node) {
    const Key key = Geometry::key(node);
    const ProvedBounds known = find(key, empties);
    if (known.lower > alpha) return {known.lower, known.cell};
    if (known.upper <= alpha) return {known.upper, known.cell};
    if (empties >= kShareWithIdleFrom && !(is_check_due() ? poll() : !abandoned(empties))) return {};
    const ScoredCell best = expand(node, moves, known.cell, alpha, empties, is_all_node);
    if (abandoned(empties)) return best;
    const ProvedBounds news = best.score > alpha ? ProvedBounds{best.score, known.upper, best.cell}
                                                 : ProvedBounds{known.lower, best.score, known.cell};
    if (empties >= kSharedTableFrom) {
      table_.store(key, empties, news);
    } else {
      recent_.store(key, news);
    }
    return best;
  }

  /// A move that was good before, or the only one, is tried before any work goes into ordering the others.
  [[gnu::always_inline]] ScoredCell expand(Node node, Cells moves, int first, int alpha, int empties,
                                           bool is_all_node) {
    ScoredCell best{kNoScore, ProvedBounds::kNoCell};
    if (Cells rest = moves; count(moves) == 1) first = take_first(rest);
    if (first != ProvedBounds::kNoCell) {
      last_moves_.add_nodes(1);
      const Node next = after(node, first);
      best = {score_of({next, geometry_.moves(next), first, false}, alpha, empties), first};
      moves = moves ^ Geometry::only(first);
      if (best.score > alpha || !any(moves) || abandoned(empties)) return best;
    }
    std::span<Child> children = play_all(node, moves, empties);
    if (empties >= kTranspositionCutoffsFrom) children = transposition_cutoffs(children, alpha, empties, best);
    std::span<Candidate> waiting = rate(node, children, alpha, empties, is_all_node);
    for (bool is_first = first == ProvedBounds::kNoCell; !waiting.empty(); is_first = false) {
      if (!is_first && should_share(waiting, empties)) return share(children, waiting, best, alpha, empties);
      const Child& child = children[take_best(waiting).cell()];
      if (const int score = score_of(child, alpha, empties); score > best.score) best = {score, child.cell};
      if (best.score > alpha || abandoned(empties)) break;
    }
    return best;
  }

  /// Plays all the moves before looking at any result, which gives the table's cache lines time to arrive.
  [[gnu::always_inline]] std::span<Child> play_all(Node node, Cells moves, int empties) {
    const std::size_t size = count(moves);
    if (children_[empties].size() < size) children_[empties].resize(size);
    const std::span<Child> children(children_[empties].data(), size);
    for (Child& child : children) {
      child.cell = take_first(moves);
      const Node next = after(node, child.cell);
      // Side by side, because g++ would copy the whole node through the stack and stall.
      child.node.own = next.own;
      child.node.other = next.other;
      child.is_all_node = false;
      if (empties > kSharedTableFrom) table_.prefetch(Geometry::key(next));
    }
    for (Child& child : children) child.replies = geometry_.moves(child.node);
    last_moves_.add_nodes(size);
    return children;
  }

  /// Enhanced transposition cutoffs: raises `best` with the children whose result the table already has, and returns
  /// the others.
  std::span<Child> transposition_cutoffs(std::span<Child> children, int alpha, int empties, ScoredCell& best) const {
    std::size_t kept = 0;
    for (const Child& child : children) {
      const ProvedBounds known = find(Geometry::key(child.node), empties - 1);
      if (-known.upper > alpha) {
        best = {-known.upper, child.cell};
        return {};
      }
      if (-known.lower > alpha) {
        children[kept++] = child;
      } else if (-known.lower > best.score) {
        best = {-known.lower, child.cell};
      }
    }
    return children.first(kept);
  }

  /// The candidates are numbered by their place in `children`.
  [[gnu::always_inline]] std::span<Candidate> rate(Node node, std::span<Child> children, int alpha, int empties,
                                                   bool is_all_node) {
    const std::span<Candidate> list(candidates_.data() + list_start(empties), children.size());
    if constexpr (PatternOrdering<Geometry>::kExists) {
      const bool pays = empties >= kEstimateFrom && children.size() > 1 && !is_all_node;
      if (pays && geometry_.area() == 64) return rate_by_patterns(node, children, list, alpha, empties);
    }
    const Cells odd = geometry_.in_odd_quadrants(geometry_.empty(node));
    for (int place = 0; const Child& child : children) {
      list[place] = {place, plain_priority(geometry_, child.replies, child.cell, odd)};
      ++place;
    }
    return list;
  }

  std::span<Candidate> rate_by_patterns(Node node, std::span<Child> children, std::span<Candidate> list, int alpha,
                                        int empties) {
    const PatternNode read(node);
    for (int place = 0; Child & child : children) {
      if (empties >= kSlowOrderingFrom && !poll()) return {};
      const int surplus =
          patterns_.surplus(PatternNode(read, child.cell, node.other ^ child.node.own), child.replies, alpha, empties);
      child.is_all_node = surplus >= kSafeSurplus;
      list[place] = {place, patterns_.priority(surplus, child.replies)};
      ++place;
    }
    return list;
  }

  [[nodiscard]] bool should_share(std::span<Candidate> waiting, int empties) const {
    if (empties < kShareWithIdleFrom || waiting.size() < 2) return false;
    return empties >= kAlwaysShareFrom ? pool_.has_helpers() : pool_.has_idle_thread();
  }

  /// Offers the `waiting` moves to the pool. Until all are done, this thread works on them or on nodes below them.
  [[gnu::noinline]] ScoredCell share(std::span<const Child> children, std::span<Candidate> waiting, ScoredCell best,
                                     int alpha, int empties) {
    NodeSplitPoint split{{.parent = split_, .empties = empties, .alpha = alpha, .waiting = waiting, .best = best},
                         children};
    pool_.open(split);
    while (!pool_.try_close(split)) {
      if (const auto task = pool_.take(&split)) {
        run(*task);
      } else {
        poll();
      }
    }
    return split.best.score > best.score ? ScoredCell{split.best.score, children[split.best.cell].cell} : best;
  }

  void run(Task task) {
    const auto& split = static_cast<const NodeSplitPoint&>(*task.split);
    const SplitPoint* outer = std::exchange(split_, &split);
    const int score = score_of(split.children[task.cell], split.alpha, split.empties);
    split_ = outer;
    publish_nodes();
    pool_.finish(task, score);
  }

  void publish_nodes() {
    if constexpr (PatternOrdering<Geometry>::kExists) last_moves_.add_nodes(patterns_.take_nodes());
    pool_.add_nodes(last_moves_.take_nodes());
  }

  [[nodiscard]] bool is_check_due() const { return !has_checked_ || last_moves_.nodes() >= kNodesBetweenChecks; }

  /// Reports progress, checks the limits, and tells whether this thread's work is still wanted.
  bool poll() {
    publish_nodes();
    has_checked_ = true;
    if (control_ != nullptr && control_->should_stop()) pool_.stop();
    return !pool_.abandoned(split_);
  }

  const Geometry& geometry_;
  SharedTable& table_;
  ThreadPool& pool_;
  SearchControl* control_;
  RecentTable recent_;
  LastMoves<Geometry> last_moves_;
  PatternOrdering<Geometry> patterns_;
  // The move lists of all open nodes; a large board's would overflow a stack.
  std::vector<std::vector<Child>> children_;
  std::vector<Candidate> candidates_;
  const SplitPoint* split_ = nullptr;  ///< The split that this thread is working for.
  bool has_checked_ = false;           ///< Since the proof began.
};

}  // namespace reversi::game::engine
REVERSI_TARGET_END
