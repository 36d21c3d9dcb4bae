#pragma once

// From what the calls did to the outcome of each check. It runs nothing.

#include "marking/diagnosis/facts.h"
#include "marking/trial/functions.h"

namespace reversi::marking {

struct Verdicts {
  Functions functions;         ///< A function that can be called counts as written here, however little it does.
  std::vector<Remark> faults;  ///< Memory errors in valid calls.
  unsigned idle = 0;           ///< A bit for each function that treats every board alike.
};

/// `has_right_moves` says that the whole program answers the built-in suite rightly.
[[nodiscard]] Verdicts judge(const Observations& seen, const Interface& interface, bool has_right_moves);

[[nodiscard]] CallPicture picture_of(const Call& call);

/// Notes the memory error that a check's failing call makes when it is made `alone`, if it makes one.
void note_fault_of_call(const Observation& alone, Check& check);

/// How one valid call went.
[[nodiscard]] Check check_of(int function, CheckName name, const Call& call, const Observation& seen,
                             const Interface& interface);

/// The place of a failed assertion or a memory error, unless it is in the skeleton's code.
[[nodiscard]] inline Place own_place(const Remark& stop) { return is_skeletons(stop.function) ? Place() : stop.place; }

/// Adds the checks of the breaches to the functions.
void judge_breaches(const Observations& seen, const Interface& interface, Verdicts& verdicts);

}  // namespace reversi::marking
