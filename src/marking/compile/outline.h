#pragma once

// An outline lists what a C file declares and defines. It is read off the tokens, without preprocessing, so any text
// has one.

#include <string>
#include <string_view>
#include <vector>

#include "marking/compile/tokens.h"

namespace reversi::marking {

/// This is a variable, a parameter or a member of a struct.
struct Variable {
  const Token* name = nullptr;
  std::string type;  ///< It has no qualifiers, stars or brackets, as in "unsigned int" or "struct Board".
  bool is_pointer = false;
  bool is_const = false;
  int dimensions = 0;
  Tokens initializer;
};

/// Returns the variables of one declaration, which is given without its semicolon. Any other statement has none.
[[nodiscard]] std::vector<Variable> declared_in(Tokens statement);

struct Definition {
  enum class Kind { kFunction, kMacro, kVariable };

  Kind kind = Kind::kFunction;
  std::string_view name;
  std::vector<Variable> parameters;  ///< A macro's parameters have no type.
  Tokens whole;                      ///< It runs from the first token to the last brace or semicolon.
  Tokens body;  ///< It is what a function's braces hold, a macro's text, or a variable's initializer.
  bool is_void = false;
  bool is_static = false;
  bool is_optional = false;  ///< It stands under an #ifdef, as the main of a self-test does.

  [[nodiscard]] bool uses(std::string_view word) const;
};

struct Enumeration {
  std::string_view name;  ///< This is the name of its typedef, or else its tag.
  std::vector<std::string_view> constants;
};

/// It points into its own tokens, so it can be moved and not copied.
struct Outline {
  Outline() = default;
  Outline(Outline&&) = default;
  Outline& operator=(Outline&&) = default;

  std::vector<Token> tokens;  ///< These are all the file's tokens.
  std::vector<Token> code;    ///< These leave out the directives, and what #if 0 hides.
  std::vector<Definition> definitions;
  std::vector<Tokens> prototypes;         ///< They leave out their semicolons.
  std::vector<std::string_view> globals;  ///< These variables stand outside all functions, and are not const.
  std::vector<Enumeration> enumerations;
  std::vector<std::vector<Variable>> structs;
  std::vector<std::string_view> includes;  ///< Only names in quotes are listed.
  Tokens ndebug;  ///< This is a `#define NDEBUG` that switches the assertions off, if there is one.
};

/// The text must outlive the outline.
[[nodiscard]] Outline outline_of(std::string_view text);

/// Returns true if the skeleton gives the function whole.
[[nodiscard]] bool is_given_function(std::string_view function);

}  // namespace reversi::marking
