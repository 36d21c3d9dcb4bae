#include "game/gtp/time_control.h"

namespace reversi::game::gtp {
namespace {

/// The share of one more move stays in reserve, for the time that the controller and the pipes take.
double share_of(Period period) { return period.seconds / (period.moves + 1.0); }

}  // namespace

std::optional<double> seconds_for_move(TimeControl control, std::optional<Period> left, const Board& board) {
  // The protocol writes "no limit" as overtime for no moves.
  const bool is_unlimited = control.overtime.seconds > 0 && control.overtime.moves == 0;
  if (is_unlimited || (control == TimeControl{} && !left)) return std::nullopt;
  if (left && left->moves > 0) return share_of(*left);
  const int cells = left ? board.empty_squares().size() : board.size().area();
  const Period main{left ? left->seconds : control.main_seconds, (cells + 1) / 2};
  return share_of(main) + share_of(control.overtime);
}

}  // namespace reversi::game::gtp
