#include "marking/diagnosis/conditions.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "support/text/format.h"

namespace reversi::marking {
namespace {

constexpr unsigned kOfCells = kOfCanPlayAt | kOfDirection;

bool at_top(const CallFeatures& call) { return call.first.row == 0; }
bool at_left(const CallFeatures& call) { return call.first.column == 0; }
bool at_bottom(const CallFeatures& call) { return call.last.row == call.size.rows - 1; }
bool at_right(const CallFeatures& call) { return call.last.column == call.size.columns - 1; }

template <int kLength>
bool is_longer(const CallFeatures& call) {
  return call.right > kLength;
}

// One row to a line or two reads better than the formatter's four.
// clang-format off
constexpr Condition kConditions[] = {
    {"player", "White is to move", kOfAll, [](const CallFeatures& call) { return call.mover == Cell::kWhite; }},
    {"player", "Black is to move", kOfAll, [](const CallFeatures& call) { return call.mover == Cell::kBlack; }},

    {"on-disc", "the cell already holds a disc", kOfCanPlayAt,
     [](const CallFeatures& call) { return call.here != Cell::kEmpty; }},
    {"no-opponent", "no opponent is beside the cell", kOfCanPlayAt,
     [](const CallFeatures& call) { return !call.is_beside_opponent; }},
    {"no-opponent", "the next cell does not hold the opponent's disc", kOfDirection,
     [](const CallFeatures& call) { return !call.is_beside_opponent; }},
    {"no-capture", "nothing is captured", kOfDirection, [](const CallFeatures& call) { return call.right == 0; }},
    {"no-capture", "no disc of the player's closes the run", kOfDirection,
     [](const CallFeatures& call) { return call.is_beside_opponent && call.right == 0; }},
    {"short-run", "the run is of one disc", kOfDirection, [](const CallFeatures& call) { return call.right == 1; }},
    {"long-run", "the run is longer than one disc", kOfDirection, is_longer<1>},
    {"long-run", "the run is longer than two discs", kOfDirection, is_longer<2>},
    {"long-run", "the run is longer than six discs", kOfDirection, is_longer<6>},
    {"long-run", "the run is longer than seven discs", kOfDirection, is_longer<7>},

    {"border", "the walk reaches the edge of the board", kOfDirection,
     [](const CallFeatures& call) { return call.ends_at_edge; }},
    {"border", "the cell is on the border of the board", kOfCells, [](const CallFeatures& call) {
       return !call.size.contains(call.from + Direction{-1, -1}) || !call.size.contains(call.from + Direction{1, 1}); }},
    {"border", "it has to look at the first row", kOfCells, at_top},
    {"border", "it has to look at the first column", kOfCells, at_left},
    {"border", "it has to look at the last row", kOfCells, at_bottom},
    {"border", "it has to look at the last column", kOfCells, at_right},
    {"border", "it has to look at the first row or the first column", kOfCells,
     [](const CallFeatures& call) { return at_top(call) || at_left(call); }},
    {"border", "it has to look at the last row or the last column", kOfCells,
     [](const CallFeatures& call) { return at_bottom(call) || at_right(call); }},
    {"border", "it has to look at the border of the board", kOfCells,
     [](const CallFeatures& call) { return at_top(call) || at_left(call) || at_bottom(call) || at_right(call); }},

    {"beyond-8", "it has to look beyond the eighth row", kOfCells,
     [](const CallFeatures& call) { return call.last.row >= 8; }},
    {"beyond-8", "it has to look beyond the eighth column", kOfCells,
     [](const CallFeatures& call) { return call.last.column >= 8; }},
    {"beyond-8", "it has to look beyond the eighth row or column", kOfCells,
     [](const CallFeatures& call) { return std::max(call.last.row, call.last.column) >= 8; }},
    {"beyond-8", "the board has more than 8 rows or columns", kOfAll,
     [](const CallFeatures& call) { return std::max(call.size.rows, call.size.columns) > 8; }},

    {"not-square", "the board has more rows than columns", kOfAll,
     [](const CallFeatures& call) { return call.size.rows > call.size.columns; }},
    {"not-square", "the board has more columns than rows", kOfAll,
     [](const CallFeatures& call) { return call.size.rows < call.size.columns; }},
    {"not-square", "the board is not square", kOfAll,
     [](const CallFeatures& call) { return call.size.rows != call.size.columns; }},
    {"board-size", "the board has a single row or column", kOfAll,
     [](const CallFeatures& call) { return std::min(call.size.rows, call.size.columns) == 1; }},
    {"board-size", "the board has 25 rows or columns", kOfAll,
     [](const CallFeatures& call) { return std::max(call.size.rows, call.size.columns) == kMaxSide; }},
    {"board-size", "the board has fewer than 4 rows or columns", kOfCheckstate,
     [](const CallFeatures& call) { return std::min(call.size.rows, call.size.columns) < 4; }},
    {"board-size", "the board has fewer than 8 rows or columns", kOfCheckstate,
     [](const CallFeatures& call) { return std::min(call.size.rows, call.size.columns) < 8; }},
    {"board-size", "the board is not 8x8", kOfCheckstate, [](const CallFeatures& call) { return call.size != Size{8, 8}; }},
};
// clang-format on
static_assert(std::size(kConditions) <= 64);

}  // namespace

CallFeatures::CallFeatures(int function, const ValidCall& valid_call)
    : size(valid_call.position->board.size()),
      mover(valid_call.position->mover),
      from(valid_call.from),
      here(valid_call.position->board.at(from)),
      right(valid_call.right),
      first(from),
      last(from) {
  const auto holds_opponent = [&](Square square) { return valid_call.position->board.at(square) == opponent(mover); };
  for (std::size_t index = 0; function != PROBE_CHECKSTATE && index < kDirections.size(); ++index) {
    const Direction step = kDirections[index];
    Square end = from + step;
    if (function == PROBE_CAN_PLAY_AT ? !holds_opponent(end) : step != valid_call.step) continue;
    directions |= 1U << index;
    is_beside_opponent = holds_opponent(end);
    while (function != PROBE_CAN_PLAY_AT && holds_opponent(end)) end = end + step;
    ends_at_edge = !size.contains(end);
    if (ends_at_edge) end = end + step * -1;
    first = {std::min(first.row, end.row), std::min(first.column, end.column)};
    last = {std::max(last.row, end.row), std::max(last.column, end.column)};
  }
}

std::span<const Condition> conditions() { return kConditions; }

std::string directions_in_words(int function, unsigned directions) {
  constexpr std::pair<unsigned, const char*> kPlaces[] = {
      {0b10100101, "on a diagonal"},      {0b01011010, "in the same row or column"},
      {0b00000111, "higher up"},          {0b11100000, "lower down"},
      {0b00101001, "further left"},       {0b10010100, "further right"},
      {1 << 0, "above and to the left"},  {1 << 1, "straight above"},
      {1 << 2, "above and to the right"}, {1 << 3, "straight to the left"},
      {1 << 4, "straight to the right"},  {1 << 5, "below and to the left"},
      {1 << 6, "straight below"},         {1 << 7, "below and to the right"},
  };
  const bool is_by_the_rest = std::popcount(directions) > 5;
  const unsigned named = is_by_the_rest ? ~directions : directions;
  std::vector<const char*> places;
  unsigned left = named;
  for (const auto& [group, words] : kPlaces) {
    if ((group & ~named) != 0 || (group & left) == 0) continue;
    places.push_back(words);
    left &= ~group;
  }
  constexpr const char* kSubjects[2][2] = {{"the run lies", "the run does not lie"},
                                           {"the opponent is", "no opponent is"}};
  return formatted("{} {}", kSubjects[function == PROBE_CAN_PLAY_AT][is_by_the_rest], joined(places, ", or "));
}

}  // namespace reversi::marking
