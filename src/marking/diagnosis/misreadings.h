#pragma once

// Ways to misread the rules, each as a departure from the plain walk or the plain look at the neighbours.

#include <cstdint>
#include <span>
#include <string_view>

#include "marking/trial/sweeps.h"

namespace reversi::marking {

/// A bit for each departure. Two misreadings at once are the union of theirs.
using Departures = std::uint64_t;

/// Rows share a name where one misreading can be coded in ways that answer differently.
struct Misreading {
  std::string_view name;
  std::string_view words;  ///< After the function's name. They say what it does, which is proved, and not how.
  Departures departures = 0;
};

/// The simplest first.
[[nodiscard]] std::span<const Misreading> misreadings_of(int function);

/// Ways to write the function that are right by themselves, and change what a misreading answers.
[[nodiscard]] std::span<const Departures> habits_of(int function);

[[nodiscard]] int answer_with(Departures departures, int function, const Question& question);

}  // namespace reversi::marking
