#include "marking/trial/sweeps.h"

#include <algorithm>

#include "core/rules/capture.h"
#include "marking/trial/calls.h"

namespace reversi::marking {
namespace {

/// A solution may print or check the whole board in every call, and a full board of 25x25 has thousands of them.
void thin_out(std::vector<ProbeCall>& calls) {
  constexpr std::size_t kEnoughCalls = 24;
  // An odd stride meets all eight directions.
  const std::size_t stride = calls.size() / kEnoughCalls | 1;
  std::size_t kept = 0;
  for (std::size_t index = 0; index < calls.size(); index += stride) calls[kept++] = calls[index];
  calls.resize(kept);
}

class BoardSweeper {
 public:
  /// Calls with no opponent near show little on a large board that the small ones do not, so most go `without_dull`.
  BoardSweeper(const Position& position, std::size_t rank, bool without_dull, std::vector<Sweep>& sweeps)
      : position_(position), rank_(rank), without_dull_(without_dull), sweeps_(sweeps), calls_(sweeps.size()) {}

  void sweep() {
    const Size size = position_.board.size();
    note({PROBE_CHECKSTATE, 1}, {}, {});
    for (int index = 0; index < size.area(); ++index) sweep_cell({index / size.columns, index % size.columns});
    // Unused cells are empty, as readGameBoard leaves them, since a right solution may rely on that.
    StagedBoard board(position_);
    const auto position = std::make_shared<const Position>(position_);
    for (std::size_t index = 0; index < sweeps_.size(); ++index) {
      Sweep& sweep = sweeps_[index];
      const bool counts = sweep.function > PROBE_CAN_PLAY_AT;
      board.aim(sweep.function, sweep.check);
      board.head.probe_outside = static_cast<signed char>(counts ? position_.mover : opponent(position_.mover));
      board.head.probe_places_disc = counts ? 1 : 0;
      if (size.area() > kStandardSize.area()) thin_out(calls_[index]);
      const auto board_at = static_cast<int>(sweep.bytes.size());
      append_calls(sweep.bytes, board, calls_[index]);
      auto call_at = static_cast<int>(sweep.bytes.size() - calls_[index].size() * sizeof(ProbeCall));
      for (const ProbeCall& call : calls_[index]) {
        sweep.calls.push_back({position,
                               rank_,
                               {call.probe_row, call.probe_col},
                               {call.probe_dir_row, call.probe_dir_col},
                               call.probe_expected,
                               {board_at, call_at}});
        call_at += sizeof call;
      }
    }
  }

 private:
  [[nodiscard]] bool is_at_limit(Square square) const {
    const Size size = position_.board.size();
    return !checker::fits(size, kStandardSize) || !size.contains(square + Direction{-1, -1}) ||
           !size.contains(square + Direction{1, 1});
  }

  [[nodiscard]] bool holds_opponent(Square square) const {
    return position_.board.at(square) == opponent(position_.mover);
  }

  void note(const Situation& call, Square square, Direction direction) {
    for (std::size_t index = 0; index < sweeps_.size(); ++index) {
      if (sweeps_[index].function != call.function || !row_of(sweeps_[index].check).takes(call)) continue;
      calls_[index].push_back(call_at(square, direction, call.answer));
    }
  }

  void sweep_cell(Square square) {
    const bool is_beside_opponent = std::any_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
      return holds_opponent(square + direction);
    });
    if (without_dull_ && !is_beside_opponent) return;
    const bool is_on_disc = position_.board.at(square) != Cell::kEmpty;
    note({PROBE_CAN_PLAY_AT, is_beside_opponent && !is_on_disc ? 1 : 0, is_on_disc, is_at_limit(square)}, square, {});
    if (is_on_disc) return;
    int total = 0;
    for (const Direction direction : kDirections) total += sweep_ray(square, direction);
    if (is_beside_opponent) note({PROBE_NUM_ALL_REVERSE, total}, square, {});
  }

  int sweep_ray(Square from, Direction direction) {
    if (without_dull_ && !holds_opponent(from + direction)) return 0;
    const int run = captured_run(position_.board, position_.mover, from, direction);
    Square end = from + direction;
    while (holds_opponent(end)) end = end + direction;
    note({PROBE_NUM_REVERSE_DIRECTION, run, false, is_at_limit(from) || is_at_limit(end), position_.board.at(end)},
         from, direction);
    return run;
  }

  const Position& position_;
  std::size_t rank_;
  bool without_dull_;
  std::vector<Sweep>& sweeps_;
  std::vector<std::vector<ProbeCall>> calls_;
};

}  // namespace

std::vector<Sweep> sweeps_over(std::vector<checker::TitledBoard> boards) {
  constexpr int kSmallArea = 25;
  constexpr std::size_t kWholeOneIn = 32;
  const auto bulk = [](const checker::TitledBoard& one) {
    return one.position.board.size().area() + 4 * checker::disc_count(one.position.board);
  };
  std::stable_sort(boards.begin(), boards.end(),
                   [&](const checker::TitledBoard& a, const checker::TitledBoard& b) { return bulk(a) < bulk(b); });
  std::vector<Sweep> sweeps;
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    for (const CheckRow& check : kChecks) {
      if (check.takes != nullptr && check.concerns(function)) sweeps.push_back({function, check.name});
    }
  }
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const Position& position = boards[index].position;
    BoardSweeper(position, index, position.board.size().area() > kSmallArea && index % kWholeOneIn != 0, sweeps)
        .sweep();
  }
  return sweeps;
}

}  // namespace reversi::marking
