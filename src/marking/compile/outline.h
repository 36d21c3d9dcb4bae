#pragma once

// What a C file declares and defines. It is read off the tokens, without preprocessing, and any text has an outline.

#include <string>
#include <string_view>
#include <vector>

#include "marking/compile/tokens.h"

namespace reversi::marking {

/// A variable, a parameter or a member of a struct.
struct Variable {
  const Token* name = nullptr;
  std::string type;  ///< Without qualifiers, stars and brackets, such as "unsigned int" or "struct Board".
  bool is_pointer = false;
  bool is_const = false;
  int dimensions = 0;
  Tokens initializer;
};

/// The variables of one declaration, given without its semicolon. There are none if it is something else.
[[nodiscard]] std::vector<Variable> declared_in(Tokens statement);

struct Definition {
  enum class Kind { kFunction, kMacro, kVariable };

  Kind kind = Kind::kFunction;
  std::string_view name;
  std::vector<Variable> parameters;  ///< A macro's have no type.
  Tokens whole;                      ///< From its first token to its last brace or semicolon.
  Tokens body;                       ///< Between a function's braces; a macro's text; a variable's initializer.
  bool is_void = false;
  bool is_static = false;
  bool is_optional = false;  ///< It stands under an #ifdef, as the main of a self-test does.

  [[nodiscard]] bool uses(std::string_view word) const;
};

struct Enumeration {
  std::string_view name;  ///< Its typedef's, or else its tag.
  std::vector<std::string_view> constants;
};

/// It points into its own tokens, so it can be moved and not copied.
struct Outline {
  Outline() = default;
  Outline(Outline&&) = default;
  Outline& operator=(Outline&&) = default;

  std::vector<Token> tokens;  ///< All of them.
  std::vector<Token> code;    ///< Without directives, and without what #if 0 hides.
  std::vector<Definition> definitions;
  std::vector<Tokens> prototypes;  ///< Without their semicolons.
  std::vector<Enumeration> enumerations;
  std::vector<std::vector<Variable>> structs;
  std::vector<std::string_view> includes;  ///< Those in quotes.
  Tokens ndebug;                           ///< A `#define NDEBUG` that switches the assertions off.
};

/// The text must outlive the outline.
[[nodiscard]] Outline outline_of(std::string_view text);

/// Whether the skeleton supplies the function whole.
[[nodiscard]] bool is_skeletons(std::string_view function);

}  // namespace reversi::marking
