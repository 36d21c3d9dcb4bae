#pragma once

// This proposes repairs for small errors that stop a build. They are our own, since gcc and clang offer different
// fix-its and a score must not depend on the compiler.

#include <string>
#include <vector>

#include "marking/compile/sources.h"

namespace reversi::marking {

/// A fix-it is a change that may get a build past its first error.
struct FixIt {
  /// An example is "a missing ';'". It is empty for code that the standard allows, which costs nothing.
  std::string what;
  Place place;
  std::vector<Splice> splices;  ///< No line changes its number.
  std::string header{};         ///< This names a standard header to include.
  bool is_strict = false;       ///< Build it as ISO C.
};

/// Returns the likeliest fix-it first. `error` is a compiler's, or a linker's about a name that is not defined.
[[nodiscard]] std::vector<FixIt> fix_its_for(const Sources& sources, const Remark& error);

}  // namespace reversi::marking
