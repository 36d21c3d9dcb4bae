#pragma once

// This decides the outcome of each check from what the calls did. It runs nothing.

#include "marking/diagnosis/facts.h"
#include "marking/trial/functions.h"

namespace reversi::marking {

struct Verdicts {
  Functions functions;         ///< A function that can be called counts as written here, however little it does.
  std::vector<Remark> faults;  ///< These memory errors happen in valid calls.
  unsigned idle = 0;           ///< It has a bit for each function that treats every board alike.
};

/// `has_right_moves` says that the whole program answers the built-in suite rightly.
[[nodiscard]] Verdicts judge(const Observations& seen, const Interface& interface, bool has_right_moves);

[[nodiscard]] CallPicture picture_of(const Call& call);

/// Notes the memory error that a check's failing call makes when it is made `alone`, if it makes one.
void note_fault_of_call(const Observation& alone, Check& check);

/// Returns the check that says how one valid call went.
[[nodiscard]] Check check_of(int function, CheckName name, const Call& call, const Observation& seen,
                             const Interface& interface);

/// Returns the place of a failed assertion or a memory error, unless it is in the skeleton's code.
[[nodiscard]] inline Place own_place(const Remark& stop) {
  return is_given_function(stop.function) ? Place() : stop.place;
}

/// Adds the checks of the invalid calls to the functions.
void judge_invalid_calls(const Observations& seen, const Interface& interface, Verdicts& verdicts);

}  // namespace reversi::marking
