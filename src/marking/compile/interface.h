#pragma once

// This finds out what a solution calls the skeleton's types and functions.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "marking/compile/build_directory.h"

namespace reversi::marking {

struct Names {
  std::string board = "GameBoard";
  std::string columns = "nColumns";
  std::string rows = "nRows";
  std::string player = "player";
  std::string state = "state";
  std::string title = "title";  ///< It is empty unless the solution's functions look at the title.
  std::array<std::string, 3> cells{"NONE", "BLACK", "WHITE"};  ///< These are C expressions.
  std::string any_title{};  ///< This names the field of the title even if they do not look at it.
};

/// This says how to call one of the assignment's functions.
struct Signature {
  /// These are the assignment's arguments in its order: a pointer to the board, a row, a column and the two steps.
  using Values = std::array<std::string, 5>;

  std::string name;
  /// Each parameter has a C expression, in which $0 to $4 stand for the Values and $5 for a valid board.
  std::vector<std::string> arguments;
  Values parameters{"0", "0", "0", "0", "0"};  ///< The function's own body has these names for the Values.
  bool is_changed = false;
  bool takes_null = true;  ///< It is false if the function takes a copy of the board.

  [[nodiscard]] std::string call(const Values& values, const std::string& valid_board) const;
};

struct Interface {
  Names names;
  /// A function has no signature if it takes less than the assignment gives it.
  std::array<std::optional<Signature>, PROBE_FUNCTIONS> signatures;
};

/// Returns the C macros through which the files in probe/ use the solution's names. A function that takes a copy of the
/// board gets `valid_board`.
[[nodiscard]] std::string macros_for(const Interface& interface, const std::string& valid_board);

/// If the skeleton's names are not all there, this builds the solution and sees what its readGameBoard makes of two
/// boards. It returns nothing if that does not show which field is which.
[[nodiscard]] std::optional<Interface> interface_of(const Compiler& compiler, const Sources& sources);

}  // namespace reversi::marking
