#include "marking/compile/tokens.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "support/text/ascii.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

bool is_word_byte(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_'; }

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  std::vector<Token> tokens() {
    std::vector<Token> found;
    for (skip_gap(); at_ < text_.size(); skip_gap()) {
      Token token{{}, "", at_, line_, static_cast<int>(at_ - line_start_) + 1, std::exchange(starts_line_, false)};
      token.kind = skip_token();
      token.text = text_.substr(token.offset, at_ - token.offset);
      found.push_back(token);
    }
    return found;
  }

 private:
  [[nodiscard]] bool sees(std::string_view start) const { return text_.substr(at_).starts_with(start); }
  [[nodiscard]] bool is_in_line() const { return at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r'; }

  /// Passes one byte, or one line end of any system.
  void step() {
    if (at_ == text_.size()) return;
    const bool ends_line = !is_in_line();
    at_ += sees("\r\n") ? 2 : 1;
    if (!ends_line) return;
    ++line_;
    line_start_ = at_;
  }

  Token::Kind skip_token() {
    constexpr std::array<std::string_view, 23> kLongMarks{"<<=", ">>=", "...", "->", "++", "--", "<<", ">>",
                                                          "<=",  ">=",  "==",  "!=", "&&", "||", "+=", "-=",
                                                          "*=",  "/=",  "%=",  "&=", "|=", "^=", "##"};
    const char first = text_[at_];
    if (is_word_byte(first)) {
      const bool is_number = first <= '9';
      while (at_ < text_.size() && (is_word_byte(text_[at_]) || (is_number && sees(".")))) ++at_;
      return is_number ? Token::Kind::kNumber : Token::Kind::kWord;
    }
    if (first == '"' || first == '\'') {
      for (++at_; is_in_line() && text_[at_] != first; step()) {
        if (sees("\\")) step();
      }
      if (is_in_line()) step();
      return Token::Kind::kLiteral;
    }
    const auto* const mark = std::find_if(kLongMarks.begin(), kLongMarks.end(), [this](auto one) { return sees(one); });
    at_ += mark != kLongMarks.end() ? mark->size() : 1;
    return Token::Kind::kMark;
  }

  void skip_gap() {
    while (at_ < text_.size()) {
      if (sees("/*")) {
        const std::size_t end = std::min(text_.find("*/", at_ + 2), text_.size() - 2) + 2;
        while (at_ < end) step();
      } else if (sees("//")) {
        while (is_in_line()) step();
      } else if (sees("\\\n") || sees("\\\r")) {
        ++at_;
        step();
      } else if (text_[at_] > ' ' && text_[at_] <= '~') {
        return;
      } else {
        starts_line_ = starts_line_ || !is_in_line();
        step();
      }
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  int line_ = 1;
  bool starts_line_ = true;
};

std::string letters_of(std::string_view name) {
  std::string letters = in_lower_case(name);
  std::erase(letters, '_');
  return letters;
}

int distance_within(std::string_view one, std::string_view other, int most) {
  while (!one.empty() && !other.empty() && one[0] == other[0]) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  if (one.empty() || other.empty())
    return static_cast<int>(std::min<std::size_t>(one.size() + other.size(), kFarApart));
  if (most == 0) return kFarApart;
  const auto after = [&](std::size_t of_one, std::size_t of_other) {
    return 1 + distance_within(one.substr(of_one), other.substr(of_other), most - 1);
  };
  const bool is_swap = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
  return std::min({after(1, 0), after(0, 1), after(1, 1), is_swap ? after(2, 2) : kFarApart, kFarApart});
}

}  // namespace

bool Token::is(std::initializer_list<std::string_view> texts) const {
  return std::find(texts.begin(), texts.end(), text) != texts.end();
}

std::vector<Token> tokens_of(std::string_view text) { return Lexer(text).tokens(); }

bool holds(Tokens tokens, std::string_view text) {
  return std::any_of(tokens.begin(), tokens.end(), [text](const Token& token) { return token.text == text; });
}

bool is_set_at(Tokens tokens, std::size_t at) {
  return tokens[at - 1].is({"++", "--", "&"}) || tokens[at + 1].is({"=", "++", "--", "+=", "-=", "|="});
}

std::size_t closing(Tokens tokens, std::size_t open) {
  if (open >= tokens.size()) return tokens.size();
  const std::string_view opener = tokens[open].text;
  const std::string_view closer = opener == "(" ? ")" : opener == "[" ? "]" : "}";
  int depth = 0;
  for (std::size_t at = open; at < tokens.size(); ++at) {
    depth += tokens[at].text == opener ? 1 : tokens[at].text == closer ? -1 : 0;
    if (depth == 0) return at;
  }
  return tokens.size();
}

std::size_t find_outside(Tokens tokens, std::size_t at, std::initializer_list<std::string_view> marks) {
  for (; at < tokens.size() && !tokens[at].is(marks); ++at) {
    if (tokens[at].is({"(", "[", "{"})) at = closing(tokens, at);
  }
  return std::min(at, tokens.size());
}

std::vector<Tokens> split(Tokens tokens, std::string_view mark) {
  std::vector<Tokens> parts;
  for (std::size_t at = 0; at <= tokens.size(); at += parts.back().size() + 1) {
    parts.push_back(tokens.subspan(at, find_outside(tokens, at, {mark}) - at));
  }
  return parts;
}

Tokens inside(Tokens tokens, std::size_t open) {
  const std::size_t close = closing(tokens, open);
  return close > open ? tokens.subspan(open + 1, close - open - 1) : Tokens();
}

std::string text_of(Tokens tokens) {
  return joined(tokens, " ", [](const Token& token) { return token.text; });
}

int spelling_distance(std::string_view one, std::string_view other) {
  const std::size_t shorter = std::min(one.size(), other.size());
  const int most = shorter >= 8 ? 2 : shorter >= 3 ? 1 : 0;
  const int distance = distance_within(letters_of(one), letters_of(other), most);
  return distance <= most ? distance : kFarApart;
}

}  // namespace reversi::marking
