#pragma once

// Finds the move of the lookahead recursion while visiting little of its tree.
//
// A move is worth its flips less those that the opponent's answer takes back. So a player never needs to know which
// answer comes, only how much it takes back, and seldom even that: it is enough to ask "does it take back more than
// so many?". The opponent can reply as soon as one of its moves on one side of that limit is sure to beat all those on
// the other side, which it finds out by asking the same kind of question in turn.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "game/search/lookahead.h"

namespace reversi::game {

template <class Discs>
class LookaheadTree {
 public:
  /// What is learnt about this many moves is kept for later questions. Further moves are worked out anew each time.
  static constexpr std::size_t kDefaultCapacity = 2'000'000;

  explicit LookaheadTree(const Cancellation& cancelled, std::size_t capacity = kDefaultCapacity)
      : cancelled_(cancelled), capacity_(capacity) {}

  /// After a cancellation the result is arbitrary.
  [[nodiscard]] std::optional<Square> choose(const Discs& discs, int lookahead) {
    const Moves moves = list_moves(discs, lookahead);
    if (moves.empty()) return std::nullopt;
    const Index chosen = settle(discs, lookahead, moves, [](Index move) { return move; });
    return nodes_[chosen].square();
  }

 private:
  using Index = std::uint32_t;
  using Count = std::uint8_t;
  static constexpr Count kUnbounded = std::numeric_limits<Count>::max();

  /// The moves of one position, in reading order, as a range of nodes_.
  struct Moves {
    Index begin = 0;
    Index end = 0;

    [[nodiscard]] bool empty() const { return begin == end; }
  };

  struct Node {
    Count row, column, flips;
    Count least_lost, most_lost;  ///< Bounds on what the opponent's answer takes back.
    Moves answers;                ///< Empty unless they are remembered.

    [[nodiscard]] Square square() const { return {row, column}; }
    [[nodiscard]] int best_case() const { return flips - least_lost; }
    [[nodiscard]] int worst_case() const { return flips - most_lost; }
  };

  Moves list_moves(const Discs& discs, int lookahead) {
    const auto begin = static_cast<Index>(nodes_.size());
    const Count most_lost = lookahead == 1 ? 0 : kUnbounded;
    discs.for_each_move([&](Square move, int flips) {
      nodes_.push_back({Count(move.row), Count(move.column), Count(flips), 0, most_lost, {}});
    });
    return {begin, static_cast<Index>(nodes_.size())};
  }

  /// The first of the moves with the highest worst case.
  [[nodiscard]] Index safest_of(Moves moves) const {
    const auto is_riskier = [](const Node& one, const Node& other) { return one.worst_case() < other.worst_case(); };
    return Index(std::max_element(nodes_.data() + moves.begin, nodes_.data() + moves.end, is_riskier) - nodes_.data());
  }

  /// The most that `move` can lose and still be chosen over the worst case of `safest`.
  [[nodiscard]] int affordable_loss(Index move, Index safest) const {
    return nodes_[move].flips - nodes_[safest].worst_case() - (move < safest ? 0 : 1);
  }

  [[nodiscard]] bool may_beat(Index move, Index safest) const {
    return nodes_[move].least_lost <= affordable_loss(move, safest);
  }

  /// The eligible move with the highest best case, if it may yet beat `safest`.
  template <class Predicate>
  [[nodiscard]] std::optional<Index> challenger(Moves moves, Index safest, Predicate is_eligible) const {
    std::optional<Index> best;
    for (Index move = moves.begin; move != moves.end; ++move) {
      if (!may_beat(move, safest) || !is_eligible(move)) continue;
      if (!best || nodes_[move].best_case() > nodes_[*best].best_case()) best = move;
    }
    return best;
  }

  /// A move of the same kind as the one that the recursion chooses. It asks only what tells the kinds apart.
  template <class KindOf>
  Index settle(const Discs& discs, int lookahead, Moves moves, KindOf kind_of) {
    for (;;) {
      const Index safest = safest_of(moves);
      const auto rival = challenger(moves, safest, [&](Index move) { return kind_of(move) != kind_of(safest); });
      if (!rival || cancelled_.load(std::memory_order_relaxed)) return safest;
      // Every cheap bound comes before any deep question.
      const auto unseen = challenger(moves, safest, [&](Index move) { return nodes_[move].most_lost == kUnbounded; });
      if (unseen) {
        glance(discs.after(nodes_[*unseen].square()), lookahead - 1, nodes_[*unseen]);
      } else {
        ask(discs.after(nodes_[*rival].square()), lookahead - 1, *rival, affordable_loss(*rival, safest));
      }
    }
  }

  /// The answer to `node`, which led to `discs`, is one of the legal ones; at lookahead 1, the greediest.
  static void glance(const Discs& discs, int lookahead, Node& node) {
    int least = kUnbounded;
    int most = 0;
    discs.for_each_move([&](Square, int flips) {
      least = std::min(least, flips);
      most = std::max(most, flips);
    });
    node.least_lost = Count(lookahead == 1 ? most : std::min(least, most));
    node.most_lost = Count(most);
  }

  /// Narrows the bounds of `move`, which led to `discs`, until they lie on one side of `limit`.
  void ask(const Discs& discs, int lookahead, Index move, int limit) {
    const Moves answers = nodes_[move].answers.empty() ? list_moves(discs, lookahead) : nodes_[move].answers;
    const Index safest = settle(discs, lookahead, answers, [&](Index answer) { return nodes_[answer].flips > limit; });
    narrow(nodes_[move], answers, safest);
    if (answers.begin < capacity_) {
      nodes_[move].answers = answers;
    } else {
      nodes_.resize(answers.begin);
    }
  }

  /// The answer to `node` is the safest one, or one that may yet beat it.
  void narrow(Node& node, Moves answers, Index safest) const {
    Count least = nodes_[safest].flips;
    Count most = least;
    for (Index answer = answers.begin; answer != answers.end; ++answer) {
      if (!may_beat(answer, safest)) continue;
      least = std::min(least, nodes_[answer].flips);
      most = std::max(most, nodes_[answer].flips);
    }
    node.least_lost = std::max(node.least_lost, least);
    node.most_lost = std::min(node.most_lost, most);
  }

  const Cancellation& cancelled_;
  std::size_t capacity_;
  std::vector<Node> nodes_;
};

}  // namespace reversi::game
