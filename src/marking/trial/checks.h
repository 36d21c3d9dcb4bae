#pragma once

// This table lists every check of a solution. To add one, give it a name and a row here.

#include <array>
#include <span>
#include <string_view>

#include "checker/judge/result.h"
#include "core/rules/position.h"
#include "marking/compile/probe/probe.h"

namespace reversi::marking {

enum class CheckName {
  kNull,
  kSize,
  kPlayer,
  kCell,
  kStep,
  kValid,
  kNeighbour,
  kAlone,
  kOccupied,
  kRun,
  kGap,
  kNone,
  kEdge,
  kNdebug,
  kText,
  kSpacing,
  kEnding,
};

/// This describes a valid call in terms of the rules.
struct Situation {
  int function = PROBE_CHECKSTATE;
  int answer = 0;
  bool is_on_disc = false;
  bool is_at_limit = false;  ///< It touches the border, or the board is larger than 8x8.
  Cell end = Cell::kEmpty;   ///< The walk meets this after the opponent's discs.
};

/// This call breaks one precondition. Otherwise the player would capture one disc from `from` in `direction`, so code
/// without a guard does not give the fallback by luck.
struct InvalidCall {
  static constexpr int kSide = 5;

  const char* name;
  Square from{2, 2};
  Direction direction{0, 1};
  Size size{kSide, kSide};
  signed char player = PROBE_BLACK;
  signed char opponent = PROBE_WHITE;
  bool is_null = false;
  bool needs_assertion = true;
};

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields stand in the order in which a row is read.
struct CheckRow {
  CheckName name;
  std::string_view key;    ///< Rubrics and reports use this name.
  unsigned functions = 0;  ///< It has a bit for each function on which the check is made.

  // It is tried in one of three ways.
  bool (*takes)(const Situation&) = nullptr;         ///< Such calls must get the right answer.
  std::span<const InvalidCall> invalid_calls{};      ///< These must abort, and with NDEBUG fall back.
  bool (*spoils)(const checker::Result&) = nullptr;  ///< The whole program's output must not be so.

  std::string_view title = "gives wrong answers";  ///< It follows the name of the function, if the check has one.

  [[nodiscard]] constexpr bool concerns(int function) const { return (functions >> function & 1) != 0; }
  [[nodiscard]] constexpr bool is_about_board() const { return !invalid_calls.empty() && concerns(PROBE_CHECKSTATE); }
};

inline constexpr unsigned kOfCheckstate = 1U << PROBE_CHECKSTATE;
inline constexpr unsigned kOfCanPlayAt = 1U << PROBE_CAN_PLAY_AT;
inline constexpr unsigned kOfDirection = 1U << PROBE_NUM_REVERSE_DIRECTION;
inline constexpr unsigned kOfTotal = 1U << PROBE_NUM_ALL_REVERSE;
inline constexpr unsigned kOfAll = kOfCheckstate | kOfCanPlayAt | kOfDirection | kOfTotal;

inline constexpr InvalidCall kNullInvalidCalls[] = {{.name = "a NULL board", .is_null = true}};
inline constexpr InvalidCall kSizeInvalidCalls[] = {
    {.name = "nColumns 0", .size = {0, 5}},   {.name = "nRows 0", .size = {5, 0}},
    {.name = "nColumns 26", .size = {26, 5}}, {.name = "nRows 26", .size = {5, 26}},
    {.name = "nColumns -1", .size = {-1, 5}}, {.name = "nRows -1", .size = {5, -1}}};
// With an invalid player, code takes either colour for the opponent.
inline constexpr InvalidCall kPlayerInvalidCalls[] = {
    {.name = "player NONE", .player = PROBE_NONE, .opponent = PROBE_BLACK},
    {.name = "a player that is no colour", .player = PROBE_STRAY}};
inline constexpr InvalidCall kCellInvalidCalls[] = {{"row -1", {-1, 1}, {1, 0}},
                                                    {"row nRows", {5, 1}, {-1, 0}},
                                                    {"col -1", {2, -1}, {0, 1}},
                                                    {"col nColumns", {2, 5}, {0, -1}}};
// The skeleton allows each step to be 0 but never asks for both, so a solution need not assert that one is not.
inline constexpr InvalidCall kStepInvalidCalls[] = {
    {"dirRow 2", {0, 2}, {2, 0}},
    {"dirRow -2", {4, 2}, {-2, 0}},
    {"dirCol 2", {2, 0}, {0, 2}},
    {"dirCol -2", {2, 4}, {0, -2}},
    {.name = "the step (0, 0)", .direction = {0, 0}, .needs_assertion = false}};

/// A mistake at the border, or only beyond 8x8, fails `edge` alone, since the other checks keep away.
inline constexpr CheckRow kChecks[] = {
    {CheckName::kNull, "null", kOfAll, nullptr, kNullInvalidCalls, nullptr, "does not handle a NULL board"},
    {CheckName::kSize, "size", kOfAll, nullptr, kSizeInvalidCalls, nullptr, "does not handle an invalid size"},
    {CheckName::kPlayer, "player", kOfAll, nullptr, kPlayerInvalidCalls, nullptr, "does not handle an invalid player"},
    {CheckName::kCell, "cell", kOfAll & ~kOfCheckstate, nullptr, kCellInvalidCalls, nullptr,
     "does not handle a cell that is off the board"},
    {CheckName::kStep, "step", kOfDirection, nullptr, kStepInvalidCalls, nullptr,
     "does not handle a direction that is no single step"},

    {CheckName::kValid, "valid", kOfCheckstate, [](const Situation&) { return true; }},
    {CheckName::kNeighbour, "neighbour", kOfCanPlayAt,
     [](const Situation& call) { return !call.is_at_limit && call.answer != 0; }},
    {CheckName::kAlone, "alone", kOfCanPlayAt,
     [](const Situation& call) { return !call.is_at_limit && !call.is_on_disc && call.answer == 0; }},
    {CheckName::kOccupied, "occupied", kOfCanPlayAt, [](const Situation& call) { return call.is_on_disc; }},
    {CheckName::kRun, "run", kOfDirection | kOfTotal,
     [](const Situation& call) {
       return call.function == PROBE_NUM_ALL_REVERSE || (!call.is_at_limit && call.answer != 0);
     }},
    {CheckName::kGap, "gap", kOfDirection,
     [](const Situation& call) { return !call.is_at_limit && call.end == Cell::kEmpty; }},
    {CheckName::kNone, "none", kOfDirection,
     [](const Situation& call) { return !call.is_at_limit && call.end != Cell::kEmpty && call.answer == 0; }},
    {CheckName::kEdge, "edge", kOfCanPlayAt | kOfDirection,
     [](const Situation& call) { return call.is_at_limit && !call.is_on_disc; }},
    // This repeats each of those above with NDEBUG. It counts only if it fails.
    {.name = CheckName::kNdebug,
     .key = "ndebug",
     .title = "goes wrong with NDEBUG, which removes each assert and any work in it"},

    {.name = CheckName::kText,
     .key = "text",
     .spoils = [](const checker::Result& program) { return program.layout.verdict == checker::Verdict::kWrong; },
     .title = "the output is not laid out as in test_out"},
    {.name = CheckName::kSpacing,
     .key = "spacing",
     .spoils = [](const checker::Result& program) { return program.layout.verdict != checker::Verdict::kPass; },
     .title = "the output is not laid out as in test_out"},
    {.name = CheckName::kEnding,
     .key = "ending",
     .spoils = [](const checker::Result& program) { return program.ends_badly; },
     .title = "the program does not end cleanly"},
};

[[nodiscard]] constexpr const CheckRow& row_of(CheckName name) { return kChecks[static_cast<std::size_t>(name)]; }

/// A rubric can waive these.
inline constexpr auto kCheckNames = [] {
  std::array<std::string_view, std::size(kChecks)> keys;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    // A row out of order leaves its key empty.
    keys[index] = kChecks[index].name == static_cast<CheckName>(index) ? kChecks[index].key : "";
  }
  return keys;
}();
static_assert(std::count(kCheckNames.begin(), kCheckNames.end(), "") == 0, "the rows follow the order of the names");

/// Returns the group in which the probe counts a function's calls for a check.
[[nodiscard]] constexpr int group_of(int function, CheckName name) {
  return static_cast<int>(name) * PROBE_JUDGED_FUNCTIONS + function;
}
static_assert(std::size(kChecks) * PROBE_JUDGED_FUNCTIONS <= PROBE_GROUPS);

}  // namespace reversi::marking
