#pragma once

// A misreading is a wrong version of the rules. Each is described by how it deviates from the right walk along a run,
// or from the right look at a cell's neighbours.

#include <cstdint>
#include <span>
#include <string_view>

#include "marking/trial/sweeps.h"

namespace reversi::marking {

/// It has a bit for each deviation. Two misreadings at once have the union of their bits.
using Deviations = std::uint64_t;

/// Rows share a name where one misreading can be coded in ways that answer differently.
struct Misreading {
  std::string_view name;
  std::string_view words;  ///< They follow the function's name. They say what it does, which is proved, and not how.
  Deviations deviations = 0;
};

/// Returns the simplest misreading first.
[[nodiscard]] std::span<const Misreading> misreadings_of(int function);

/// Returns ways to write the function that are right by themselves, but change what a misreading answers.
[[nodiscard]] std::span<const Deviations> styles_of(int function);

[[nodiscard]] int answer_with(Deviations deviations, int function, const ValidCall& valid_call);

}  // namespace reversi::marking
