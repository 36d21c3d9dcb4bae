#pragma once

// This finds the expressions of a function, a macro or a table, each with the variables that are in its scope.

#include <vector>

#include "marking/compile/outline.h"

namespace reversi::marking {

struct Expression {
  enum class Use {
    kValue,
    kCondition,
    kStatement,  ///< Its value is not used, and may be void.
    kTable,      ///< It initializes an array, or a variable outside all functions.
    kUnset,      ///< It is the name of a variable that has no initializer.
  };

  Use use = Use::kValue;
  Tokens tokens;
  std::vector<Variable> scope;
  const Definition* holder = nullptr;
  Tokens cases{};                    ///< If it controls a switch, this is the body of that switch.
  std::string_view table{};          ///< This names the table, for kTable.
  const Token* semicolon = nullptr;  ///< This token ends a table's declaration.
};

/// Returns them in the order of the text, or none if the definition is very long.
[[nodiscard]] std::vector<Expression> expressions_in(const Definition& definition);

}  // namespace reversi::marking
