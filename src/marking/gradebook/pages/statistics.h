#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "marking/gradebook/marked.h"

namespace reversi::marking::gradebook {

/// Of every total, as in grades.csv. With no one, all is 0.
struct Spread {
  std::size_t count = 0;
  double mean = 0;
  double median = 0;
  double lowest = 0;
  double highest = 0;
  std::array<std::size_t, 10> tenths{};  ///< A score on a boundary counts upwards, and the last takes the bonus.
  std::vector<Part> parts;               ///< Summed over those who were measured.
};

[[nodiscard]] Spread spread_of(const std::vector<StudentResult>& students);

/// The students of whom one thing is true.
struct Group {
  std::string title;
  std::vector<const StudentResult*> members;
};

/// One for each text in the students' `mistakes` or `looks`, the largest first.
[[nodiscard]] std::vector<Group> groups_by(const std::vector<StudentResult>& students,
                                           std::vector<std::string> StudentResult::*texts);

/// Those whose own code is the same, unless they are known to have worked as a group.
[[nodiscard]] std::vector<Group> copies_among(const std::vector<StudentResult>& students);

}  // namespace reversi::marking::gradebook
