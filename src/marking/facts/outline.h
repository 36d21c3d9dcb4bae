#pragma once

// Where a C file's functions are. It is read off the tokens, without preprocessing, and any text has an outline.

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace reversi::check {

struct Definition {
  std::string name;
  std::vector<std::string> parameters;
  /// A letter for each parameter: b for a pointer to a GameBoard, n for a number or a cell, and ? for anything else. It
  /// starts with a further ? unless the result is a number, a cell or void.
  std::string shape;
  bool is_void = false;
  bool is_static = false;
  bool is_optional = false;  ///< It stands under an #ifdef, as the main of a self-test does.
  int first_line = 0;
  int last_line = 0;
  std::size_t body_begin = 0;   ///< After the opening brace.
  std::size_t body_end = 0;     ///< At the closing one.
  std::set<std::string> words;  ///< The names and keywords in its body.

  /// Whether the two could not be linked into one program.
  [[nodiscard]] bool clashes_with(const Definition& other) const {
    return name == other.name && !is_static && !other.is_static && !is_optional && !other.is_optional;
  }
};

struct Outline {
  std::vector<Definition> definitions;
  std::vector<std::string> includes;  ///< Those in quotes.
  int ndebug_line = 0;                ///< That of a `#define NDEBUG`, or 0.
};

[[nodiscard]] Outline outline_of(std::string_view text);

}  // namespace reversi::check
