#pragma once

// This splits C into tokens, without preprocessing. It accepts any text.

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace reversi::marking {

struct Token {
  enum class Kind { kWord, kNumber, kLiteral, kMark };

  Kind kind = Kind::kMark;
  std::string_view text;
  std::size_t offset = 0;
  int line = 0;    ///< Lines count from 1.
  int column = 0;  ///< Columns count bytes from 1.
  bool starts_line = false;
  bool is_conditional = false;  ///< It stands under an #if. Only an Outline knows.

  [[nodiscard]] bool is_word() const { return kind == Kind::kWord; }
  [[nodiscard]] bool is(std::initializer_list<std::string_view> texts) const;
  [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

using Tokens = std::span<const Token>;

/// Comments are dropped. The text must outlive the tokens.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view text);

[[nodiscard]] bool holds(Tokens tokens, std::string_view text);

/// Returns true if the name at `at` is assigned to, incremented or decremented, or has its address taken. It must be
/// neither the first token nor the last.
[[nodiscard]] bool is_set_at(Tokens tokens, std::size_t at);

/// Returns the index of the bracket that closes the one at `open`, or the size.
[[nodiscard]] std::size_t closing(Tokens tokens, std::size_t open);

/// Returns the index of the first of `marks` from `at` on that is outside all brackets, or the size.
[[nodiscard]] std::size_t find_outside(Tokens tokens, std::size_t at, std::initializer_list<std::string_view> marks);

/// Returns the parts between the marks that are outside all brackets. There is always at least one.
[[nodiscard]] std::vector<Tokens> split(Tokens tokens, std::string_view mark);

/// Returns what stands between the bracket at `open` and its partner.
[[nodiscard]] Tokens inside(Tokens tokens, std::size_t open);

/// Returns the tokens as one line of text.
[[nodiscard]] std::string text_of(Tokens tokens);

/// Returns the edit distance of two names, ignoring case and underscores. It is at most kFarApart, and short names are
/// that far apart unless they are the same.
[[nodiscard]] int spelling_distance(std::string_view one, std::string_view other);
inline constexpr int kFarApart = 3;

}  // namespace reversi::marking
