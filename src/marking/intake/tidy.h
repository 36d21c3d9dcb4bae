#pragma once

#include "marking/intake/entry.h"
#include "marking/intake/submission.h"

namespace reversi::marking::intake {

/// Reads what matters among one student's entries. `known` is what has been found out from their names.
[[nodiscard]] Submission submission_of(Entries entries, Submission known = {});

}  // namespace reversi::marking::intake
