#pragma once

// Hooks are the code that we insert into the assignment's functions. They change no line's number.

#include <array>
#include <vector>

#include "marking/compile/interface.h"

namespace reversi::marking {

/// Without these the compiler turns some calls of printf into others.
inline constexpr std::array kThrottleFlags{"-fno-builtin-printf", "-fno-builtin-fprintf"};

/// A trace of every call can come to gigabytes. These let probe/throttle.c cut it short; there are none if nothing
/// prints.
[[nodiscard]] std::vector<Splice> throttle_hooks(const Sources& sources);

/// Filling the stack takes long, and a program is run again for each board that stops it. These end an endless
/// recursion early, and in the same way.
[[nodiscard]] std::vector<Splice> recursion_hooks(const Sources& sources);

/// Returns both of those kinds of hook. A whole program that has any, or that pauses, is built with
/// throttle_arguments().
[[nodiscard]] std::vector<Splice> program_hooks(const Sources& sources);
[[nodiscard]] std::vector<std::string> throttle_arguments(const BuildDirectory& directory);

/// This lets a right function take the place of function number `which`. It is called with the `arguments`.
[[nodiscard]] Splice stand_in_hook(const Definition& function, int which, const std::string& arguments);

/// Returns true if the solution names one of the functions that probe/throttle.c makes return at once.
[[nodiscard]] bool pauses(const Sources& sources);

/// These let the probe stand in for each function, and see it end without a return.
[[nodiscard]] std::vector<Splice> probe_hooks(const Sources& sources, const Interface& interface);

}  // namespace reversi::marking
