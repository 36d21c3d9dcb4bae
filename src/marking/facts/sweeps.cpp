#include "marking/facts/sweeps.h"

#include <algorithm>

#include "marking/facts/calls.h"
#include "rules/capture.h"

namespace reversi::check {
namespace {

/// The sweeps of canPlayAt and of numReverseDirection, in the order of their names below.
enum CellKind { kNeighbour, kAlone, kOccupied, kEdgeCell };
enum RayKind { kRun, kGap, kNone, kEdgeRay };

/// A solution may print or check the whole board in every call, and a full board of 25x25 has thousands of them.
void thin_out(std::vector<ProbeCall>& calls) {
  constexpr std::size_t kPlenty = 24;
  // An odd stride meets all eight directions.
  const std::size_t stride = calls.size() / kPlenty | 1;
  std::size_t kept = 0;
  for (std::size_t index = 0; index < calls.size(); index += stride) calls[kept++] = calls[index];
  calls.resize(kept);
}

class BoardSweeper {
 public:
  /// Calls with no opponent near show little on a large board that the small ones do not, so most go `without_dull`.
  BoardSweeper(const Position& position, bool without_dull) : position_(position), without_dull_(without_dull) {
    const Size size = position.board.size();
    for (int index = 0; index < size.area(); ++index) sweep({index / size.columns, index % size.columns});
    if (size.area() <= kStandardSize.area()) return;
    std::for_each(cells_.begin(), cells_.end(), thin_out);
    std::for_each(rays_.begin(), rays_.end(), thin_out);
    thin_out(totals_);
  }

  /// Unused cells are empty, as readGameBoard leaves them, since a right solution may rely on that.
  void add_to(Sweeps& sweeps) const {
    StagedBoard board(position_);
    append_calls(sweeps[PROBE_CHECKSTATE][0].job, board, {call_at({}, {}, 1)});
    board.head.probe_outside = static_cast<signed char>(opponent(position_.mover));
    const bool is_large = !fits(position_.board.size(), kStandardSize);
    for (std::size_t kind = 0; kind < cells_.size(); ++kind) {
      // Whether canPlayAt may be true on a disc is settled apart, so those calls stay together.
      const bool is_at_a_limit = is_large && kind != kOccupied;
      append_calls(sweeps[PROBE_CAN_PLAY_AT][is_at_a_limit ? std::size_t{kEdgeCell} : kind].job, board, cells_[kind]);
    }
    board.head.probe_outside = board.head.probe_player;
    board.head.probe_places_disc = 1;
    for (std::size_t kind = 0; kind < rays_.size(); ++kind) {
      append_calls(sweeps[PROBE_NUM_REVERSE_DIRECTION][is_large ? std::size_t{kEdgeRay} : kind].job, board,
                   rays_[kind]);
    }
    append_calls(sweeps[PROBE_NUM_ALL_REVERSE][0].job, board, totals_);
  }

 private:
  [[nodiscard]] bool is_inland(Square square) const {
    const Size size = position_.board.size();
    return size.contains(square + Direction{-1, -1}) && size.contains(square + Direction{1, 1});
  }

  [[nodiscard]] bool holds_opponent(Square square) const {
    return position_.board.at(square) == opponent(position_.mover);
  }

  void sweep(Square square) {
    const bool is_beside_opponent = std::any_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
      return holds_opponent(square + direction);
    });
    if (without_dull_ && !is_beside_opponent) return;
    if (position_.board.at(square) != Cell::kEmpty) return cells_[kOccupied].push_back(call_at(square, {}, 0));
    const CellKind inland = is_beside_opponent ? kNeighbour : kAlone;
    cells_[is_inland(square) ? inland : kEdgeCell].push_back(call_at(square, {}, is_beside_opponent ? 1 : 0));
    int total = 0;
    for (const Direction direction : kDirections) total += sweep_ray(square, direction);
    if (is_beside_opponent) totals_.push_back(call_at(square, {}, total));
  }

  int sweep_ray(Square from, Direction direction) {
    if (without_dull_ && !holds_opponent(from + direction)) return 0;
    const int run = captured_run(position_.board, position_.mover, from, direction);
    Square end = from + direction;
    while (holds_opponent(end)) end = end + direction;
    RayKind kind = run > 0 ? kRun : position_.board.at(end) == Cell::kEmpty ? kGap : kNone;
    if (!is_inland(from) || !is_inland(end)) kind = kEdgeRay;
    rays_[kind].push_back(call_at(from, direction, run));
    return run;
  }

  const Position& position_;
  bool without_dull_;
  std::array<std::vector<ProbeCall>, 4> cells_;
  std::array<std::vector<ProbeCall>, 4> rays_;
  std::vector<ProbeCall> totals_;
};

}  // namespace

Sweeps sweeps_over(std::vector<TitledBoard> boards) {
  constexpr int kSmallArea = 25;
  constexpr std::size_t kWholeOneIn = 32;
  const auto bulk = [](const TitledBoard& one) {
    return one.position.board.size().area() + 4 * disc_count(one.position.board);
  };
  std::stable_sort(boards.begin(), boards.end(),
                   [&](const TitledBoard& a, const TitledBoard& b) { return bulk(a) < bulk(b); });
  Sweeps sweeps{{{{"valid", ""}},
                 {{"neighbour", ""}, {"alone", ""}, {"occupied", ""}, {"edge", ""}},
                 {{"run", ""}, {"gap", ""}, {"none", ""}, {"edge", ""}},
                 {{"run", ""}}}};
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const Position& position = boards[index].position;
    BoardSweeper(position, position.board.size().area() > kSmallArea && index % kWholeOneIn != 0).add_to(sweeps);
  }
  return sweeps;
}

}  // namespace reversi::check
