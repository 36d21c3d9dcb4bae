#pragma once

// These functions say what a change to a student's row in decisions.csv means.

#include <string>

#include "marking/gradebook/store/class.h"

namespace reversi::marking::gradebook {

/// Returns true if the member's row, on its way from version `from` to the current one, went back in whole or in part
/// to what it once was. That is what a save of an outdated copy does. An emptied cell has gone back too.
[[nodiscard]] bool has_gone_back(const Class& all, const Member& member, std::size_t from);

/// Returns true if the member's row has changed since it was shown, in a way that shows that the marker has looked.
[[nodiscard]] bool answers_looks(const Class& all, const Member& member);

/// Returns a text such as `adjust -2, reason "Late"`.
[[nodiscard]] std::string quotation_of(const DecisionRow& row);

}  // namespace reversi::marking::gradebook
