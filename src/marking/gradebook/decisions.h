#pragma once

// decisions.csv is the marker's file. Rows and columns are added to it, and no cell is ever changed.

#include <map>
#include <string>

#include "marking/gradebook/store/record.h"
#include "marking/score/decision.h"

namespace reversi::marking::gradebook {

inline constexpr const char* kDecisionsFile = "decisions.csv";

struct Decisions {
  struct Row {
    Decision decision;   ///< Its texts are already escaped for display.
    std::string digest;  ///< It is empty if nothing is decided.
    ByColumn cells{};    ///< Empty cells are left out, and numbers are in their shortest form.
  };

  std::map<std::string, Row> by_key;  ///< Each student in the class has a row here.
  std::string text;                   ///< This is the file with any missing rows and columns added.
};

/// `text` is empty before the first run. Throws Failure with `name` and the row.
[[nodiscard]] Decisions read_decisions(const std::string& name, const std::string& text, const Class& all);

}  // namespace reversi::marking::gradebook
