#pragma once

#include <string>
#include <vector>

#include "marking/gradebook/store/class_list.h"

namespace reversi::marking::gradebook {

struct Enrolment {
  std::vector<std::string> outdated;  ///< The pages of those whose earlier sources no longer count.
  std::vector<std::string> warnings;
};

/// Adds a download to the class. A student who is in both gets the download's work, unless that is work which another
/// download has since replaced. If the download `is_whole_class`, it counts as it is, and everyone else is dropped.
/// This writes nothing. Throws Failure.
[[nodiscard]] Enrolment enrol(ClassList& list, const intake::Roster& roster, const std::string& origin,
                              bool is_whole_class);

}  // namespace reversi::marking::gradebook
