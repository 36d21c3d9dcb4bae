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

/// Returns true if the member's row, on its way from version `from` to the current one, went back in whole or in part
/// to what it once was. That is what a save of an outdated copy does. An emptied cell has gone back too.
[[nodiscard]] bool has_gone_back(const Class& all, const Member& member, std::size_t from);

/// Returns true if the member's row has changed since it was shown, in a way that shows that the marker has looked.
[[nodiscard]] bool answers_looks(const Class& all, const Member& member);

/// Returns a text such as `adjust -2, reason "Late"`.
[[nodiscard]] std::string quotation_of(const DecisionRow& row);

}  // namespace reversi::marking::gradebook
