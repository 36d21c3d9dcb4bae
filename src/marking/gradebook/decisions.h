#pragma once

// decisions.csv is the marker's file. Rows and columns are added to it, and no cell is ever changed.

#include <string>
#include <vector>

#include "marking/gradebook/store/class_list.h"
#include "marking/score/decision.h"

namespace reversi::marking::gradebook {

inline constexpr const char* kDecisionsFile = "decisions.csv";

struct Decisions {
  std::vector<Decision> of_student;  ///< In the order of the class. Texts are fit to show.
  std::string text;                  ///< The file with a row for everyone, and a column for each part by hand.
};

/// `text` is empty before the first run. Throws Failure with `name` and the row.
[[nodiscard]] Decisions read_decisions(const std::string& name, const std::string& text,
                                       const std::vector<Enrolled>& students, const Rubric& rubric);

/// Notes what a new or changed decision is about: the work with the digest `work_seen`, which is what the marker had
/// before them, and the rubric's full marks. Returns why an older one may no longer fit, or nothing.
[[nodiscard]] std::string track_decision(Enrolled& one, const Decision& decision, const std::string& work_seen,
                                         const Rubric& rubric);

}  // namespace reversi::marking::gradebook
