#pragma once

// This builds a solution as a whole program in which any of the skeleton's functions can be replaced by a right one.

#include <array>

#include "marking/compile/interface.h"

namespace reversi::marking {

/// The compiler and the sources must outlive it. Functions are numbered as in probe.h, and a set has a bit for each.
class SubstitutedProgram {
 public:
  SubstitutedProgram(const Compiler& compiler, const Sources& sources, const Interface& interface);

  /// Returns null for a function that cannot be replaced: it is missing, has other parameters, or the build has failed.
  [[nodiscard]] const Definition* function(int which) const { return functions_.at(which); }
  [[nodiscard]] unsigned replaceable() const;

  [[nodiscard]] Executable executable(Build build, unsigned replaced) const;
  [[nodiscard]] const BuildDirectory& directory() const { return directory_; }

  using Definitions = std::array<const Definition*, PROBE_PROGRAM_FUNCTIONS>;

 private:
  Definitions functions_;
  BuildDirectory directory_;
};

}  // namespace reversi::marking
