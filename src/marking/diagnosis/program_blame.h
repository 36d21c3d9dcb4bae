#pragma once

// This finds the functions that make a whole program fail. The function to blame is the one whose replacement by a
// right one cures the failing board.

#include <span>
#include <vector>

#include "marking/diagnosis/facts.h"
#include "marking/trial/probe.h"
#include "marking/trial/whole_program.h"

namespace reversi::marking {

struct FailingProgram {
  const Compiler& compiler;
  const Sources& sources;
  const Interface& interface;
  const Probe& probe;
  std::span<const checker::TestCase> tests;
  const checker::JudgeOptions& options;
  const ProgramRun& run;
  unsigned suspects;  ///< This has a bit for each function that has failed a valid call of its own.
};

/// Whatever no replacement cures comes last, without a function. There are no mistakes if the program passes, or if it
/// cannot be built with the right functions.
[[nodiscard]] std::vector<ProgramMistake> blame_functions(const FailingProgram& program);

}  // namespace reversi::marking
