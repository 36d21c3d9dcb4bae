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
    Decision decision;   ///< Its texts are fit to show.
    std::string digest;  ///< Empty if nothing is decided.
  };

  std::map<std::string, Row> by_key;  ///< For each student in the class.
  std::string text;                   ///< The file with a row for everyone, and a column for each part by hand.
};

/// `text` is empty before the first run. Throws Failure with `name` and the row.
[[nodiscard]] Decisions read_decisions(const std::string& name, const std::string& text, const Class& all);

}  // namespace reversi::marking::gradebook
