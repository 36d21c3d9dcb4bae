#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "marking/gradebook/marked.h"

namespace reversi::marking::gradebook {

/// These figures cover every total in grades.csv. If there is none, all are 0.
struct Spread {
  std::size_t count = 0;
  double mean = 0;
  double median = 0;
  double lowest = 0;
  double highest = 0;
  std::array<std::size_t, 10> tenths{};  ///< A score on a boundary counts upwards, and the last takes the bonus.
  std::vector<Part> parts;               ///< Each is summed over the students who have an automatic score.
};

[[nodiscard]] Spread spread_of(const std::vector<StudentResult>& students);

/// A group holds the students who share something, such as a mistake.
struct Group {
  std::string title;
  std::vector<const StudentResult*> members;
};

/// Makes a group for each text in a field such as `mistakes`. The largest group comes first.
[[nodiscard]] std::vector<Group> groups_by(const std::vector<StudentResult>& students,
                                           std::vector<std::string> StudentResult::*texts);

/// The students have looks of one kind.
struct LookGroup {
  std::string kind;
  std::vector<std::pair<const StudentResult*, std::string>> details;
  std::string advice;  ///< These words introduce the command.
  std::string accept;  ///< This follows --accept in the command that ends these looks. It is empty if none does.
};

[[nodiscard]] std::vector<LookGroup> look_groups(const std::vector<StudentResult>& students);

/// Groups the students whose own code is the same, unless they are known to have worked as a group.
[[nodiscard]] std::vector<Group> copies_among(const std::vector<StudentResult>& students);

}  // namespace reversi::marking::gradebook
