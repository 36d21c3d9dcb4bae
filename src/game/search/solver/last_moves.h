#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/contract/contract.h"
#include "game/search/geometry/cells.h"
#include "game/search/target.h"

REVERSI_TARGET_BEGIN
namespace reversi::game::engine {

/// Lower than any score.
inline constexpr int kNoScore = -1000;

/// The most empty cells that LastMoves searches.
inline constexpr int kLastEmpties = 6;

/// The search of the last few empty cells, where most nodes are and where a table or a sort costs more than it saves.
///
/// Like every search here it has a null window and fails soft: it asks whether the mover's final margin exceeds
/// `alpha`. A result above `alpha` is a lower bound on the margin, and any other is an upper bound.
template <class Geometry>
class LastMoves {
 public:
  using Cells = typename Geometry::Cells;
  using Node = typename Geometry::Node;

  explicit LastMoves(const Geometry& geometry) : geometry_(geometry) {}

  /// The positions reached by a move since the last call.
  std::uint64_t take_nodes() { return std::exchange(nodes_, 0); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  void add_nodes(std::uint64_t nodes) { nodes_ += nodes; }

  [[nodiscard]] int final_score(Node node) const { return engine::final_score(node, geometry_.area()); }

  /// An upper bound on the margin from the opponent's stable discs, worked out only if it could be `alpha` or less.
  [[nodiscard]] int stability_bound(Node node, int alpha) const {
    if (geometry_.area() - 2 * count(node.other) > alpha - kUnstableAllowance) return geometry_.area();
    return geometry_.area() - 2 * geometry_.stable_opponents(node);
  }

  [[nodiscard]] int search(Node node, int alpha, int empties) {
    if constexpr (Geometry::kMostCells > 64) {
      return in_a_loop(node, alpha, empties);
    } else {
      switch (empties) {
        case 0: return final_score(node);
        case 1: return among_by_call<1>(node, alpha, list_empties<1>(node));
        case 2: return among_by_call<2>(node, alpha, list_empties<2>(node));
        case 3: return among_by_call<3>(node, alpha, list_empties<3>(node));
        case 4: return by_parity<4>(node, alpha);
        case 5: return by_parity<5>(node, alpha);
        default: return by_parity<kLastEmpties>(node, alpha);
      }
    }
  }

 private:
  /// What the opponent's discs that are not stable would add to the margin; it is rarely less.
  static constexpr int kUnstableAllowance = 12;

  /// Inlining the whole tree of four cells saves a sixth of the time on a bitboard, but is slow to compile. So debug
  /// builds and the rare pass make calls.
  static constexpr bool kInlinesTree = !kContractsAbort;

  template <std::size_t kEmpties>
  using List = std::array<int, kEmpties>;

  /// On a wide board the flips take the time, so unrolling the search would only make it slow to compile.
  int in_a_loop(const Node& node, int alpha, int empties) {
    List<kLastEmpties> cells{};
    const Cells empty = geometry_.empty(node);
    Cells odd = geometry_.in_odd_quadrants(empty);
    Cells even = empty ^ odd;
    for (int index = empties - 1; index >= 0; --index) cells[index] = take_first(any(odd) ? odd : even);
    return among_any(node, alpha, cells, empties, false);
  }

  int among_any(const Node& node, int alpha, List<kLastEmpties> cells, int empties, bool has_passed) {
    if (empties == 1) return last(node, alpha, cells[0]);
    int best = kNoScore;
    // Each cell in turn goes to the end of the list, which keeps the others in their order.
    for (int index = empties - 1; index >= 0 && best <= alpha; --index) {
      std::swap(cells[index], cells[empties - 1]);
      const int cell = cells[empties - 1];
      const Cells flipped = geometry_.flips(node, cell);
      if (!any(flipped)) continue;
      ++nodes_;
      const Node next = play(node, cell, flipped);
      best = std::max(best, empties > 4 ? -in_a_loop(next, -alpha - 1, empties - 1)
                                        : -among_any(next, -alpha - 1, cells, empties - 1, false));
    }
    if (best != kNoScore) return best;
    return has_passed ? final_score(node) : -among_any(pass(node), -alpha - 1, cells, empties, true);
  }

  /// Tries first the moves into a quadrant with an odd number of empty cells, where the mover may also play last.
  template <int kEmpties>
  int by_parity(Node node, int alpha) {
    if constexpr (kEmpties == 4) {
      return among<4>(node, alpha, list_empties<4>(node));
    } else {
      if (const int most = stability_bound(node, alpha); most <= alpha) return most;
      const Cells moves = geometry_.moves(node);
      if (!any(moves)) {
        return any(geometry_.moves(pass(node))) ? -by_parity<kEmpties>(pass(node), -alpha - 1) : final_score(node);
      }
      const Cells odd = geometry_.in_odd_quadrants(geometry_.empty(node));
      int best = kNoScore;
      for (Cells rest = moves; any(rest);) {
        Cells group = any(rest & odd) ? rest & odd : rest;
        if (any(group & geometry_.corners())) group = group & geometry_.corners();
        const int cell = take_first(group);
        rest = rest ^ Geometry::only(cell);
        ++nodes_;
        const int score = -by_parity<kEmpties - 1>(play(node, cell, geometry_.flips(node, cell)), -alpha - 1);
        if (score > alpha) return score;
        best = std::max(best, score);
      }
      return best;
    }
  }

  /// The empty cells, those of odd quadrants first.
  template <std::size_t kEmpties>
  [[nodiscard]] List<kEmpties> list_empties(Node node) const {
    const Cells empty = geometry_.empty(node);
    Cells odd = geometry_.in_odd_quadrants(empty);
    Cells even = empty ^ odd;
    List<kEmpties> cells{};
    for (int& cell : cells) cell = any(odd) ? take_first(odd) : take_first(even);
    return cells;
  }

  /// With so few `cells` left, trying each is cheaper than finding the legal moves.
  template <std::size_t kEmpties>
  [[gnu::always_inline]] int among(Node node, int alpha, List<kEmpties> cells) {
    if constexpr (kEmpties == 1) {
      return last(node, alpha, cells[0]);
    } else {
      const int best = best_from<0, kInlinesTree>(node, alpha, cells, kNoScore);
      return best != kNoScore ? best : after_pass(node, alpha, cells);
    }
  }

  template <std::size_t kEmpties>
  [[gnu::noinline]] int among_by_call(Node node, int alpha, List<kEmpties> cells) {
    return among(node, alpha, cells);
  }

  template <std::size_t kEmpties>
  [[gnu::noinline]] int after_pass(Node node, int alpha, List<kEmpties> cells) {
    const int reply = best_from<0, false>(pass(node), -alpha - 1, cells, kNoScore);
    return reply != kNoScore ? -reply : final_score(node);
  }

  /// Tries cells[kIndex] and those after it. The recursion unrolls the loop, which keeps the cells in registers.
  template <std::size_t kIndex, bool kInlines, std::size_t kEmpties>
  [[gnu::always_inline]] int best_from(Node node, int alpha, List<kEmpties> cells, int best) {
    if constexpr (kIndex == kEmpties) {
      return best;
    } else {
      const int cell = cells[kIndex];
      if (const Cells flipped = geometry_.flips(node, cell); any(flipped)) {
        ++nodes_;
        int score = 0;
        if constexpr (kInlines) {
          score = -among(play(node, cell, flipped), -alpha - 1, without<kIndex>(cells));
        } else {
          score = -among_by_call(play(node, cell, flipped), -alpha - 1, without<kIndex>(cells));
        }
        if (score > alpha) return score;
        best = std::max(best, score);
      }
      return best_from<kIndex + 1, kInlines>(node, alpha, cells, best);
    }
  }

  template <std::size_t kIndex, std::size_t kEmpties>
  static List<kEmpties - 1> without(List<kEmpties> cells) {
    List<kEmpties - 1> rest{};
    for (std::size_t index = 0; index < rest.size(); ++index) rest[index] = cells[index < kIndex ? index : index + 1];
    return rest;
  }

  /// Counts the last move instead of playing it.
  [[gnu::always_inline]] int last(Node node, int alpha, int cell) {
    ++nodes_;
    const int lead = 2 * count(node.own) + 1 - geometry_.area();
    if (const int flipped = geometry_.last_flips(node, cell); flipped != 0) return lead + 1 + 2 * flipped;
    const int unplayed = lead + (lead > 0 ? 1 : 0) - (lead < 0 ? 1 : 0);
    if (unplayed <= alpha) return unplayed;  // a move by the opponent could only lower it
    const int lost = geometry_.last_flips(pass(node), cell);
    return lost != 0 ? lead - 1 - 2 * lost : unplayed;
  }

  const Geometry& geometry_;
  std::uint64_t nodes_ = 0;
};

}  // namespace reversi::game::engine
REVERSI_TARGET_END
