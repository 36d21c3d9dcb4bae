#include "marking/facts/breaches.h"

#include "io/format.h"
#include "marking/facts/calls.h"

namespace reversi::check {
namespace {

constexpr int kSide = 5;
constexpr Size kSize{kSide, kSide};
constexpr Direction kRight{0, 1};

/// The player is to capture one disc from `from` in `direction`.
struct Scene {
  Square from{2, 2};
  Direction direction = kRight;
  Size size = kSize;
  signed char player = PROBE_BLACK;
  signed char opponent = PROBE_WHITE;
  bool is_null = false;
};

Breach staged(int function, const char* check, std::string name, const Scene& scene) {
  const signed char on_cell = function == PROBE_CAN_PLAY_AT ? static_cast<signed char>(PROBE_NONE) : scene.player;
  StagedBoard board(Position{Board(kSize)});
  board.at(scene.from + scene.direction * 2) = scene.player;
  board.at(scene.from + scene.direction) = scene.opponent;
  if (kSize.contains(scene.from)) board.at(scene.from) = on_cell;
  board.head.probe_claimed_columns = static_cast<signed char>(scene.size.columns);
  board.head.probe_claimed_rows = static_cast<signed char>(scene.size.rows);
  board.head.probe_player = scene.player;
  board.head.probe_inside = board.head.probe_outside = on_cell;
  board.head.probe_is_null = scene.is_null ? 1 : 0;
  Breach breach{check, std::move(name), ""};
  append_calls(breach.job, board, {call_at(scene.from, scene.direction, 0)});
  return breach;
}

std::vector<Breach> board_breaches(int function) {
  std::vector<Breach> breaches{staged(function, "null", "a NULL board", {.is_null = true})};
  for (const int side : {0, kMaxSide + 1, -1}) {
    breaches.push_back(staged(function, "size", formatted("nColumns {}", side), {.size = {side, kSide}}));
    breaches.push_back(staged(function, "size", formatted("nRows {}", side), {.size = {kSide, side}}));
  }
  // With an invalid player, code takes either colour for the opponent.
  breaches.push_back(staged(function, "player", "player NONE", {.player = PROBE_NONE, .opponent = PROBE_BLACK}));
  breaches.push_back(staged(function, "player", "a player that is no colour", {.player = PROBE_STRAY}));
  for (Breach& breach : breaches) breach.is_about_board = true;
  return breaches;
}

}  // namespace

std::vector<Breach> breaches_of(int function) {
  std::vector<Breach> breaches = board_breaches(function);
  const auto add = [&](const char* check, const char* name, const Scene& scene) {
    breaches.push_back(staged(function, check, name, scene));
  };
  if (function == PROBE_CHECKSTATE) return breaches;
  add("cell", "row -1", {{-1, 1}, {1, 0}});
  add("cell", "row nRows", {{kSide, 1}, {-1, 0}});
  add("cell", "col -1", {{2, -1}, kRight});
  add("cell", "col nColumns", {{2, kSide}, {0, -1}});
  if (function != PROBE_NUM_REVERSE_DIRECTION) return breaches;
  add("step", "dirRow 2", {{0, 2}, {2, 0}});
  add("step", "dirRow -2", {{4, 2}, {-2, 0}});
  add("step", "dirCol 2", {{2, 0}, {0, 2}});
  add("step", "dirCol -2", {{2, 4}, {0, -2}});
  // The skeleton allows each step to be 0 but never asks for both, so a solution need not assert that one is not.
  add("step", "the step (0, 0)", {.direction = {0, 0}});
  breaches.back().needs_assertion = false;
  return breaches;
}

}  // namespace reversi::check
