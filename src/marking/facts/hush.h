#pragma once

// A trace of every call can come to gigabytes, and then no move could be read in a sensible time. This is the checker's
// side of probe/hush.c, which cuts traces short.

#include <algorithm>
#include <array>
#include <string_view>

#include "marking/facts/sources.h"

namespace reversi::check {

/// Without these the compiler turns some calls of printf into others.
inline constexpr std::array kHushFlags{"-fno-builtin-printf", "-fno-builtin-fprintf"};

[[nodiscard]] inline bool may_trace(const Sources& sources) {
  return std::any_of(kJudgedFunctions.begin(), kJudgedFunctions.end(), [&](std::string_view function) {
    return sources.uses(function, {"printf", "fprintf"});
  });
}

/// C for the start of a function's body. It is empty unless that is one of the assignment's, which have nothing to
/// print.
[[nodiscard]] inline std::string_view hush_hook(const Definition& function) {
  if (!is_judged(function.name)) return "";
  return " int probe_arrive(void); void probe_leave(const int*);"
         " int probe_depth __attribute__((cleanup(probe_leave))) = probe_arrive(); ";
}

}  // namespace reversi::check
