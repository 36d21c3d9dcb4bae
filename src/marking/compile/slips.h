#pragma once

// The small slips that stop a build. The ways to mend them are our own, since gcc and clang offer different fix-its and
// a score must not depend on the compiler.

#include <string>
#include <vector>

#include "marking/compile/sources.h"

namespace reversi::marking {

/// A change that may get a build past its first error.
struct FixIt {
  std::string what;  ///< Such as "a missing ';'". Empty for what the standard allows, which is no slip.
  Place place;
  std::vector<Splice> splices;  ///< No line changes its number.
  std::string header{};         ///< A standard one to include.
  bool is_strict = false;       ///< Build it as ISO C.
};

/// The likeliest first. `error` is a compiler's, or a linker's about a name that is not defined.
[[nodiscard]] std::vector<FixIt> fix_its_for(const Sources& sources, const Remark& error);

}  // namespace reversi::marking
