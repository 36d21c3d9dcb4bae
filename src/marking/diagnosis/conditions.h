#pragma once

// What the calls that a function gets wrong may have in common.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "marking/trial/sweeps.h"

namespace reversi::marking {

/// What the conditions ask about a call.
struct Setting {
  Setting(int function, const Question& question);

  Size size;
  Cell mover;
  Square from;
  Cell here;
  int right;
  /// The corners of the box around the cells that decide the answer.
  Square first;
  Square last;
  unsigned directions = 0;  ///< A bit for each of kDirections: the step, or for canPlayAt those that hold an opponent.
  bool is_beside_opponent = false;
  bool ends_at_edge = false;  ///< The run does, before any disc closes it.
};

struct Condition {
  std::string_view name;
  std::string_view words;  ///< After "when".
  unsigned functions;
  bool (*holds)(const Setting&);
};

/// At most 64. Of two that take in the same calls, the first is named.
[[nodiscard]] std::span<const Condition> conditions();

/// The condition that a call's directions are all among these, such as "the opponent is below and to the left".
[[nodiscard]] std::string directions_in_words(int function, unsigned directions);

}  // namespace reversi::marking
