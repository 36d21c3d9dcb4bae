#include "marking/diagnosis/misreadings.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace reversi::marking {
namespace {

enum : Deviations {
  // What a cell is taken for.
  kTransposed = 1ULL << 0,
  kColoursSwapped = 1ULL << 1,
  // Where a walk goes.
  kStepsSwapped = 1ULL << 2,
  kRowsBackwards = 1ULL << 3,
  kColumnsBackwards = 1ULL << 4,
  kStartsLate = 1ULL << 5,
  kStridesByTwo = 1ULL << 6,
  kBothWays = 1ULL << 7,
  kEveryWay = 1ULL << 8,
  kOpponentFirst = 1ULL << 9,
  // What it does at an empty cell, and at the edge.
  kPassesGaps = 1ULL << 10,
  kCountsGaps = 1ULL << 11,
  kGapEndsCount = 1ULL << 12,
  kGapCloses = 1ULL << 13,
  kGapCancels = 1ULL << 14,
  kEdgeCloses = 1ULL << 15,
  // What it does at the player's own disc.
  kPassesOwn = 1ULL << 16,
  kCountsOwn = 1ULL << 17,
  kOwnRestarts = 1ULL << 18,
  kOwnAnywhereCloses = 1ULL << 19,
  kOwnMustBeLast = 1ULL << 20,
  // What it makes of its count.
  kOneMore = 1ULL << 21,
  kOneLess = 1ULL << 22,
  kEvenForNone = 1ULL << 23,
  kAtMostOne = 1ULL << 24,
  kMinusOneForNone = 1ULL << 25,
  kMinusOneIfOpen = 1ULL << 26,
  kOneLessIfOpen = 1ULL << 27,  // A recursion adds its discs to the -1 that meant failure.
  // The cell that canPlayAt is asked about.
  kOnOwn = 1ULL << 28,
  kOnOpponent = 1ULL << 29,
  // The neighbours that it takes for the opponent's.
  kTakesOwn = 1ULL << 30,
  kTakesEmpty = 1ULL << 31,
  kIgnoresOpponent = 1ULL << 32,
  kTakesARun = 1ULL << 33,
  // Which it visits, and in what order.
  kVisitsItself = 1ULL << 34,
  kByColumns = 1ULL << 35,
  kReachesTwo = 1ULL << 36,
  kReachesAll = 1ULL << 37,
  // What it makes of them.
  kFirstDecides = 1ULL << 38,
  kLastDecides = 1ULL << 39,
  kLastLineDecides = 1ULL << 40,
  kNeedsTwo = 1ULL << 41,
  kNeedsJustOne = 1ULL << 42,
  kNeedsEvery = 1ULL << 43,
  kNeedsNone = 1ULL << 44,
  kInverted = 1ULL << 45,

  kNeverClosed = kGapCloses | kEdgeCloses,
  kWholeLine = kPassesGaps | kPassesOwn | kNeverClosed,
};

constexpr std::string_view kOverGaps = "walks on over empty cells, where a run must be unbroken";
constexpr std::string_view kPastOwn = "walks on past the player's first disc, where the run ends";
constexpr std::string_view kOwnToo = "walks on past the player's first disc, and counts the player's discs too";
constexpr std::string_view kCloserToo = "counts one disc too many in each run";
constexpr std::string_view kShort = "counts one disc too few in each run";
constexpr std::string_view kMinusOne = "answers -1 where nothing is captured, and should answer 0";
constexpr std::string_view kCrossed = "takes rows for columns when it reads a cell";

constexpr Misreading kOfWalks[] = {
    {"unclosed-run", "counts a run that no disc of the player's closes", kNeverClosed},
    {"unclosed-run", "counts all but one disc of a run that no disc of the player's closes",
     kNeverClosed | kOneLessIfOpen},
    {"edge-closes-run", "counts a run that reaches the edge, where no disc of the player's closes it", kEdgeCloses},
    {"gap-closes-run", "counts a run that ends at an empty cell, where no disc of the player's closes it", kGapCloses},
    {"skips-gaps", kOverGaps, kPassesGaps},
    {"skips-gaps", kOverGaps, kPassesGaps | kGapEndsCount},
    {"counts-gaps", "walks on over empty cells, and counts them as captured", kPassesGaps | kCountsGaps},
    {"past-own-disc", kPastOwn, kPassesOwn},
    {"past-own-disc", kPastOwn, kPassesOwn | kOwnAnywhereCloses},
    {"past-own-disc", kPastOwn, kPassesOwn | kOwnMustBeLast},
    {"past-own-disc", kPastOwn, kPassesOwn | kOwnRestarts},
    {"past-own-disc", kPastOwn, kPassesOwn | kGapCancels},
    {"past-own-disc", kPastOwn, kPassesOwn | kGapCancels | kOwnAnywhereCloses},
    {"counts-own-discs", kOwnToo, kPassesOwn | kCountsOwn},
    {"counts-own-discs", kOwnToo, kPassesOwn | kCountsOwn | kOwnAnywhereCloses},
    {"counts-own-discs", kOwnToo, kPassesOwn | kCountsOwn | kOwnMustBeLast},
    {"counts-own-discs", "counts every disc up to a gap or the edge, whatever its colour",
     kPassesOwn | kCountsOwn | kNeverClosed},
    {"whole-line", "counts every disc of the opponent's up to the edge, whether it is captured or not", kWholeLine},
    {"counts-closing-disc", kCloserToo, kOneMore},
    {"counts-closing-disc", kCloserToo, kOneMore | kEvenForNone},
    {"one-too-few", kShort, kOneLess},
    {"one-too-few", kShort, kOneLess | kEvenForNone},
    {"yes-or-no", "answers 1 for a run of any length", kAtMostOne},
    {"minus-one", kMinusOne, kMinusOneForNone},
    {"minus-one", kMinusOne, kMinusOneIfOpen},
    {"skips-first-cell", "starts two cells away, and so passes over the neighbour", kStartsLate},
    {"double-step", "looks only at every second cell", kStridesByTwo},
    {"double-step", "looks only at every second cell", kStridesByTwo | kStartsLate},
    {"backwards", "walks the opposite way to the direction that it is given", kRowsBackwards | kColumnsBackwards},
    {"backwards", "takes up for down, and down for up", kRowsBackwards},
    {"backwards", "takes left for right, and right for left", kColumnsBackwards},
    {"swapped-steps", "changes the row by dirCol, and the column by dirRow", kStepsSwapped},
    {"both-ways", "counts in the opposite direction too", kBothWays},
    {"all-directions", "counts in all eight directions, and not only in the one that it is given", kEveryWay},
    {"colours-swapped", "takes the player's discs for the opponent's, and the reverse", kColoursSwapped},
    {"transposed", kCrossed, kTransposed},
};

constexpr std::string_view kCapture = "asks for a capture, and should only ask for an opponent's disc beside the cell";
constexpr std::string_view kTooFar = "takes an opponent's disc that is further off for a neighbour";

constexpr Misreading kOfLooks[] = {
    {"occupied-cell", "calls a cell playable that already holds a disc", kOnOwn | kOnOpponent},
    {"occupied-cell", "calls a cell playable that already holds the player's disc", kOnOwn},
    {"occupied-cell", "calls a cell playable that already holds the opponent's disc", kOnOpponent},
    {"no-neighbour-needed", "calls an empty cell playable whatever is beside it", kNeedsNone},
    {"demands-capture", kCapture, kTakesARun},
    {"demands-capture", kCapture, kTakesARun | kPassesGaps | kOpponentFirst},
    {"any-disc", "accepts a neighbour of either colour, where only the opponent's counts", kTakesOwn},
    {"own-disc-neighbour", "looks for the player's own disc beside the cell, and should look for the opponent's",
     kTakesOwn | kIgnoresOpponent},
    {"empty-neighbour", "takes an empty neighbour for the opponent's disc", kTakesEmpty},
    {"empty-neighbour", "looks for an empty neighbour, and should look for the opponent's disc",
     kTakesEmpty | kIgnoresOpponent},
    {"distant-opponent", kTooFar, kTakesARun | kWholeLine},
    {"distant-opponent", kTooFar, kTakesARun | kPassesGaps | kNeverClosed},
    {"distant-opponent", kTooFar, kTakesARun | kPassesOwn | kNeverClosed},
    {"distant-opponent", kTooFar, kReachesTwo},
    {"distant-opponent", kTooFar, kReachesAll},
    {"first-neighbour", "lets the first neighbour decide, and never gets to the others", kFirstDecides},
    {"last-neighbour", "lets the last neighbour decide, and forgets an opponent that it has found", kLastDecides},
    {"last-neighbour", "lets the last line of neighbours decide, and forgets an opponent that it has found",
     kLastLineDecides},
    {"several-opponents", "asks for two opponents beside the cell, where one is enough", kNeedsTwo},
    {"several-opponents", "asks for an opponent on every side, where one is enough", kNeedsEvery},
    {"one-opponent-only", "refuses a cell that has more than one opponent beside it", kNeedsJustOne},
    {"inverted", "answers the opposite: false beside an opponent, and true elsewhere", kInverted},
    {"transposed", kCrossed, kTransposed},
};

/// The rules, as a student with these deviations has them.
class MisreadRules {
 public:
  MisreadRules(Deviations deviations, const ValidCall& valid_call)
      : deviations_(deviations),
        board_(valid_call.position->board),
        from_(valid_call.from),
        own_(has(kColoursSwapped) ? opponent(valid_call.position->mover) : valid_call.position->mover) {}

  [[nodiscard]] int count(Direction step) const {
    if (has(kStepsSwapped)) step = {step.columns, step.rows};
    step = {has(kRowsBackwards) ? -step.rows : step.rows, has(kColumnsBackwards) ? -step.columns : step.columns};
    if (!has(kEveryWay)) return run(step) + (has(kBothWays) ? run(step * -1) : 0);
    int total = 0;
    for (const Direction direction : kDirections) total += run(direction);
    return total;
  }

  [[nodiscard]] bool is_playable() const {
    const Cell here = board_.at(from_);
    if (here != Cell::kEmpty && !has(here == own_ ? kOnOwn : kOnOpponent)) return false;
    if (has(kNeedsNone)) return true;
    if (has(kReachesAll)) return board_.count(opponent(own_)) > 0;
    const auto [visited, found] = look_around();
    if (has(kNeedsEvery)) return found == visited;
    if (has(kNeedsJustOne)) return found == 1;
    return (found >= (has(kNeedsTwo) ? 2 : 1)) != has(kInverted);
  }

 private:
  struct Walk {
    int count = 0;
    int closed = -1;  ///< The count at the last of the player's discs that it met.
    bool ends_on_own = false;
    bool has_met_gap = false;
    std::optional<Cell> stop;  ///< Nothing for the edge.
  };

  [[nodiscard]] bool has(Deviations departure) const { return (deviations_ & departure) != 0; }
  [[nodiscard]] Cell at(Square square) const {
    return board_.at(has(kTransposed) ? Square{square.column, square.row} : square);
  }

  /// False if the walk stops at this cell.
  bool pass(Cell cell, Walk& walk) const {
    if (cell == Cell::kEmpty) {
      walk.has_met_gap = true;
      walk.count += has(kCountsGaps) ? 1 : 0;
      return has(kPassesGaps);
    }
    walk.ends_on_own = cell == own_;
    if (cell != own_) {
      walk.count += walk.has_met_gap && has(kGapEndsCount) ? 0 : 1;
      return true;
    }
    walk.closed = walk.count;
    walk.count = has(kOwnRestarts) ? 0 : walk.count + (has(kCountsOwn) ? 1 : 0);
    return has(kPassesOwn);
  }

  /// The length of the run that it takes for closed, or -1.
  [[nodiscard]] int closed_run(Direction step) const {
    if (has(kOpponentFirst) && at(from_ + step) != opponent(own_)) return -1;
    Walk walk;
    for (Square next = from_ + step * (has(kStartsLate) ? 2 : 1); !walk.stop && board_.size().contains(next);
         next = next + step * (has(kStridesByTwo) ? 2 : 1)) {
      if (!pass(at(next), walk)) walk.stop = at(next);
    }
    if (walk.stop == Cell::kEmpty ? has(kGapCloses) : !walk.stop && has(kEdgeCloses))
      return walk.count - (has(kOneLessIfOpen) ? 1 : 0);
    if ((walk.stop == Cell::kEmpty && has(kGapCancels)) || (has(kOwnMustBeLast) && !walk.ends_on_own)) return -1;
    return has(kOwnAnywhereCloses) && walk.closed >= 0 ? walk.count : walk.closed;
  }

  [[nodiscard]] int run(Direction step) const {
    int length = closed_run(step);
    if (length < 0) return has(kMinusOneForNone | kMinusOneIfOpen) ? -1 : 0;
    if (length == 0 && has(kMinusOneForNone)) return -1;
    if (length > 0 || has(kEvenForNone)) length += (has(kOneMore) ? 1 : 0) - (has(kOneLess) ? 1 : 0);
    return has(kAtMostOne) ? std::min(length, 1) : length;
  }

  [[nodiscard]] bool finds(Direction step) const {
    if (has(kTakesARun)) return step != Direction{} && run(step) > 0;
    const Cell cell = at(from_ + step);
    return cell == opponent(own_) ? !has(kIgnoresOpponent) : has(cell == own_ ? kTakesOwn : kTakesEmpty);
  }

  /// How many neighbours it visits, and how many of them it remembers as the opponent's.
  [[nodiscard]] std::pair<int, int> look_around() const {
    const int reach = has(kReachesTwo) ? 2 : 1;
    const int side = 2 * reach + 1;
    int visited = 0;
    int found = 0;
    for (int index = 0, last_line = -1; index < side * side; ++index) {
      const int line = index / side;
      Direction step{line - reach, index % side - reach};
      if (has(kByColumns)) step = {step.columns, step.rows};
      if (!board_.size().contains(from_ + step) || (step == Direction{} && !has(kVisitsItself))) continue;
      if (has(kLastDecides) || (std::exchange(last_line, line) != line && has(kLastLineDecides))) found = 0;
      ++visited;
      found += finds(step) ? 1 : 0;
      if (has(kFirstDecides)) break;
    }
    return {visited, found};
  }

  Deviations deviations_;
  const Board& board_;
  Square from_;
  Cell own_;
};

}  // namespace

std::span<const Misreading> misreadings_of(int function) {
  if (function == PROBE_CAN_PLAY_AT) return kOfLooks;
  return function == PROBE_NUM_REVERSE_DIRECTION ? kOfWalks : std::span<const Misreading>();
}

std::span<const Deviations> styles_of(int function) {
  static constexpr Deviations kInLooks[] = {0, kVisitsItself, kByColumns, kByColumns | kVisitsItself};
  static constexpr Deviations kInWalks[] = {0, kOpponentFirst};
  return function == PROBE_CAN_PLAY_AT ? std::span<const Deviations>(kInLooks) : kInWalks;
}

int answer_with(Deviations deviations, int function, const ValidCall& valid_call) {
  const MisreadRules rules(deviations, valid_call);
  return function == PROBE_CAN_PLAY_AT ? static_cast<int>(rules.is_playable()) : rules.count(valid_call.step);
}

}  // namespace reversi::marking
