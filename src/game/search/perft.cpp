#include "game/search/perft.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "game/search/branches.h"
#include "game/search/geometry/wide_geometry.h"
#include "game/search/leaf_counter.h"
#include "game/search/start_thread.h"

namespace reversi::game {
namespace {

/// Enough parts to keep every thread busy to the end, and a progress bar moving.
constexpr std::size_t kEnoughParts = 1000;
/// A count of this depth takes milliseconds, so it is neither shared out nor cancelled.
constexpr int kShortDepth = 6;

/// A subtree that one thread counts.
struct Part {
  std::size_t branch;
  Position position;
  std::uint64_t leaves = 0;
};

/// The same leaves, from parts that start one ply later. A finished game is one leaf at any depth, so it stays.
std::vector<Part> one_ply_on(const std::vector<Part>& parts) {
  std::vector<Part> later;
  for (const Part& part : parts) {
    const std::vector<Branch> branches = branches_of(part.position);
    if (branches.empty()) later.push_back(part);
    for (const Branch& branch : branches) later.push_back({part.branch, branch.next});
  }
  return later;
}

class Counter {
 public:
  explicit Counter(const PerftOptions& options) : options_(options) {}

  void count_parts(std::vector<Part>& parts, int depth) {
    std::vector<JoinedThread> helpers;
    try {
      while (helpers.size() + 1 < std::min<std::size_t>(options_.threads, parts.size())) {
        helpers.push_back(start_thread([&] {
          while (count_next(parts, depth)) continue;
        }));
      }
      while (count_next(parts, depth)) {
        if (options_.progress) options_.progress(done_, parts.size());
      }
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  bool should_stop() {
    if (options_.cancel != nullptr && *options_.cancel) stopped_ = true;
    return stopped_;
  }

  bool count_next(std::vector<Part>& parts, int depth) {
    const std::size_t index = next_++;
    if (index >= parts.size()) return false;
    parts[index].leaves = leaves(parts[index].position, depth);
    ++done_;
    return !stopped_;
  }

  /// It allocates nothing, so a helper thread cannot fail.
  std::uint64_t leaves(const Position& position, int depth) {
    if (depth == 0 || should_stop()) return 1;
    if (depth >= 2 && depth <= kShortDepth && position.opening_moves == 0 && fits_bitboard(position.board.size())) {
      return leaves(to_bitboard(position.board, position.mover), squares_within(position.board.size()), depth);
    }
    if (position.opening_moves == 0 && !fits_bitboard(position.board.size())) {
      return engine::with_wide_geometry(position.board.size(), [&]<class Geometry>(std::type_identity<Geometry>) {
        const Geometry geometry(position.board.size());
        return leaves(geometry, geometry.node_of(position), depth);
      });
    }
    const SquareSet moves = legal_moves(position);
    if (moves.empty()) return is_over(position) ? 1 : leaves(pass(position), depth - 1);
    if (depth == 1) return moves.size();
    std::uint64_t total = 0;
    for (const Square move : moves) total += leaves(play(position, move), depth - 1);
    return total;
  }

  /// With no move at the last ply there is one leaf, whether it is a pass or the end of the game.
  template <class Geometry>
  std::uint64_t leaves(const Geometry& geometry, const typename Geometry::Node& node, int depth) {
    typename Geometry::Cells moves = geometry.moves(node);
    if (depth == 1) return std::max(1, count(moves));
    if (should_stop()) return 1;
    if (!any(moves)) return any(geometry.moves(pass(node))) ? leaves(geometry, pass(node), depth - 1) : 1;
    std::uint64_t total = 0;
    while (any(moves)) {
      const int cell = take_first(moves);
      total += leaves(geometry, play(node, cell, geometry.flips(node, cell)), depth - 1);
    }
    return total;
  }

  [[nodiscard]] std::uint64_t leaves(Bitboard board, Bits squares, int depth) const {
#if REVERSI_HAS_AVX2
    if (options_.isa == Isa::kAvx2) return count_leaves_avx2(board, squares, depth);
#endif
    return LeafCounter<PortableKernel>::count(board, squares, depth);
  }

  const PerftOptions& options_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace

std::optional<PerftCount> perft(const Position& position, int depth, const PerftOptions& options) {
  if (!REVERSI_EXPECTS(is_valid(position.board.size()) && is_player(position.mover))) return std::nullopt;
  if (!REVERSI_EXPECTS(depth >= 0 && options.threads >= 1)) return std::nullopt;
  if (depth == 0 || is_over(position)) return PerftCount{1, {}};

  PerftCount count;
  std::vector<Part> parts;
  for (const Branch& branch : branches_of(position)) {
    parts.push_back({count.branches.size(), branch.next});
    count.branches.push_back({branch.move});
  }
  const int shortest_part = fits_bitboard(position.board.size()) ? kShortDepth : kShortDepth / 2;
  for (--depth; depth > shortest_part && parts.size() < kEnoughParts; --depth) parts = one_ply_on(parts);

  Counter counter(options);
  counter.count_parts(parts, depth);
  if (counter.stopped()) return std::nullopt;
  for (const Part& part : parts) {
    count.branches[part.branch].leaves += part.leaves;
    count.leaves += part.leaves;
  }
  return count;
}

}  // namespace reversi::game
