#pragma once

// A condition is something that the calls which a function gets wrong may have in common.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "marking/trial/sweeps.h"

namespace reversi::marking {

/// The conditions ask about these features of a call.
struct CallFeatures {
  CallFeatures(int function, const ValidCall& valid_call);

  Size size;
  Cell mover;
  Square from;
  Cell here;
  int right;
  /// These are the corners of the box around the cells that decide the answer.
  Square first;
  Square last;
  /// It has a bit for the step among kDirections, or for canPlayAt each direction that holds an opponent.
  unsigned directions = 0;
  bool is_beside_opponent = false;
  bool ends_at_edge = false;  ///< The run reaches the edge before any disc closes it.
};

struct Condition {
  std::string_view name;
  std::string_view words;  ///< They follow the word "when".
  unsigned functions;
  bool (*holds)(const CallFeatures&);
};

/// There are at most 64. If two hold for the same calls, the first is named.
[[nodiscard]] std::span<const Condition> conditions();

/// Puts into words that a call's directions are all among these, as in "the opponent is below and to the left".
[[nodiscard]] std::string directions_in_words(int function, unsigned directions);

}  // namespace reversi::marking
