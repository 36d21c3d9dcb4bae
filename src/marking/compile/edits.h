#pragma once

// This lists the small edits that a solution's own code allows, as mutation testing does.

#include <string>
#include <vector>

#include "marking/compile/expressions.h"
#include "marking/compile/interface.h"

namespace reversi::marking {

struct Change {
  Tokens tokens;
  std::string text;
};

/// An edit changes a comparison, a bound, a constant or a sign, or puts one variable or field for another.
struct Edit {
  const Expression* expression = nullptr;
  std::vector<Change> changes;  ///< They stand in the order of the text.
  int oddness = 0;              ///< The lower this is, the likelier it is that the student meant the edited code.
  /// This is the label of a case, if the changes have the effect of changing that label.
  const Token* label = nullptr;

  /// No line changes its number.
  [[nodiscard]] std::vector<Splice> splices() const;
};

/// `is_shared` says that several of the assignment's functions depend on the expression.
[[nodiscard]] std::vector<Edit> edits_of(const Expression& expression, const Sources& sources, const Names& names,
                                         bool is_shared);

}  // namespace reversi::marking
