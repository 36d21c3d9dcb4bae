#pragma once

// Looks for the fewest small edits of a solution's own code that make its failing checks pass. It is bounded by work
// and not by the clock, so it finds the same on any machine.

#include <array>
#include <bitset>
#include <memory>
#include <vector>

#include "marking/diagnosis/verdicts.h"

namespace reversi::marking {

/// A step is one edit that the search made.
struct Step {
  Remark line;                      ///< It comes with the function, macro or table that holds it.
  std::bitset<PROBE_GROUPS> helps;  ///< The edit left these groups with fewer wrong calls.
  std::array<std::bitset<PROBE_GROUPS>, kBuilds.size()> cures;  ///< It put the first wrong call of these groups right.
  bool is_shared = false;                                       ///< Several functions use what it changed.
  bool has_rival = false;                ///< An edit of another line did as well, and is as likely.
  std::unique_ptr<const Sources> after;  ///< These have this edit and all before it.
};

struct FaultySolution {
  const Sources& sources;
  const Interface& interface;
  const Observations& seen;
  const Functions& functions;
  unsigned searched;  ///< It has a bit for each function that is worth searching for an edit.
};

/// Each step does better than the one before. Nothing here has run under the sanitizers.
[[nodiscard]] std::vector<Step> search_for_edits(const ProbeParts& parts, const FaultySolution& solution,
                                                 TimeBudget& time_budget);

}  // namespace reversi::marking
