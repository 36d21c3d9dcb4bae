#pragma once

// The expressions of a function, a macro or a table, each with the variables that it can see.

#include <vector>

#include "marking/compile/outline.h"

namespace reversi::marking {

struct Expression {
  enum class Use {
    kValue,
    kCondition,
    kStatement,  ///< Its value is not used, and may be void.
    kTable,      ///< The initializer of an array, or of a variable outside all functions.
    kUnset,      ///< The name of a variable that has no initializer.
  };

  Use use = Use::kValue;
  Tokens tokens;
  std::vector<Variable> scope;
  const Definition* holder = nullptr;
  Tokens cases{};                    ///< The body of the switch that it steers.
  std::string_view table{};          ///< Its name, for kTable.
  const Token* semicolon = nullptr;  ///< The one that ends a table's declaration.
};

/// In the order of the text. There are none in what is very long.
[[nodiscard]] std::vector<Expression> expressions_in(const Definition& definition);

}  // namespace reversi::marking
