#pragma once

// The small edits that a solution's own code allows.

#include <string>
#include <vector>

#include "marking/compile/expressions.h"
#include "marking/compile/interface.h"

namespace reversi::marking {

struct Change {
  Tokens tokens;
  std::string text;
};

/// A comparison, a bound, a constant, a sign, or one variable or field for another.
struct Edit {
  const Expression* expression = nullptr;
  std::vector<Change> changes;   ///< In the order of the text.
  int oddness = 0;               ///< The less, the likelier it is that the student meant this.
  const Token* label = nullptr;  ///< The label of a case, if the changes have the effect of changing that.

  /// No line changes its number.
  [[nodiscard]] std::vector<Splice> splices() const;
};

/// `is_shared` says that several of the assignment's functions depend on the expression.
[[nodiscard]] std::vector<Edit> edits_of(const Expression& expression, const Sources& sources, const Names& names,
                                         bool is_shared);

}  // namespace reversi::marking
