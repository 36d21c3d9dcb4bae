#include "marking/facts/outline.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace reversi::check {
namespace {

struct Token {
  std::string_view text;  ///< A word, a literal or one mark.
  std::size_t offset = 0;
  int line = 0;
  bool starts_line = false;
  bool is_optional = false;
};

bool is_word_byte(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_'; }

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  std::vector<Token> tokens() {
    std::vector<Token> found;
    for (skip_gap(); at_ < text_.size(); skip_gap()) {
      Token token{"", at_, line_, std::exchange(starts_line_, false)};
      const char first = text_[at_++];
      if (first == '"' || first == '\'') skip_literal(first);
      while (is_word_byte(first) && at_ < text_.size() && is_word_byte(text_[at_])) ++at_;
      token.text = text_.substr(token.offset, at_ - token.offset);
      found.push_back(token);
    }
    return found;
  }

 private:
  [[nodiscard]] bool sees(std::string_view start) const { return text_.substr(at_).starts_with(start); }
  [[nodiscard]] bool is_in_line() const { return at_ < text_.size() && !sees("\n") && !sees("\r"); }

  /// Passes one byte, or one line end of any system.
  void step() {
    if (at_ == text_.size()) return;
    line_ += is_in_line() ? 0 : 1;
    at_ += sees("\r\n") ? 2 : 1;
  }

  void skip_literal(char quote) {
    while (is_in_line() && text_[at_] != quote) {
      if (sees("\\")) step();
      step();
    }
    if (is_in_line()) step();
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
  int line_ = 1;
  bool starts_line_ = true;
};

/// Drops the directives, what `#if 0` hides, and each `#else` in a function, whose braces may repeat those before it.
class Directives {
 public:
  std::vector<Token> code_of(const std::vector<Token>& tokens, Outline& outline) {
    std::vector<Token> code;
    for (std::size_t at = 0; at < tokens.size();) {
      if (tokens[at].text != "#" || !tokens[at].starts_line) {
        if (!is_hidden()) keep(tokens[at], code);
        ++at;
        continue;
      }
      std::vector<std::string_view> words;
      for (++at; at < tokens.size() && !tokens[at].starts_line; ++at) words.push_back(tokens[at].text);
      words.resize(2);
      if (words[0] == "define" && words[1] == "NDEBUG" && !is_hidden()) outline.ndebug_line = tokens[at - 1].line;
      obey(words[0], words[1], outline.includes);
    }
    return code;
  }

 private:
  struct Branch {
    bool is_hidden;
    bool began_in_function;
    bool is_optional = false;
  };

  [[nodiscard]] bool is_hidden() const { return hidden_ > 0; }

  void keep(const Token& token, std::vector<Token>& code) {
    depth_ += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    code.push_back(token);
    code.back().is_optional = optional_ > 0;
  }

  void enter(Branch branch) {
    branches_.push_back(branch);
    hidden_ += branch.is_hidden ? 1 : 0;
    optional_ += branch.is_optional ? 1 : 0;
  }

  void obey(std::string_view directive, std::string_view operand, std::vector<std::string>& includes) {
    if (directive.starts_with("if")) {
      enter({directive == "if" && operand == "0", depth_ > 0, directive == "ifdef" || operand == "defined"});
    } else if ((directive == "endif" || directive.starts_with("el")) && !branches_.empty()) {
      const Branch left = branches_.back();
      branches_.pop_back();
      hidden_ -= left.is_hidden ? 1 : 0;
      optional_ -= left.is_optional ? 1 : 0;
      if (directive != "endif") enter({left.began_in_function && !left.is_hidden, left.began_in_function});
    } else if (directive == "include" && operand.size() > 2 && operand[0] == '"' && !is_hidden()) {
      includes.emplace_back(operand.substr(1, operand.size() - 2));
    }
  }

  std::vector<Branch> branches_;
  int hidden_ = 0;
  int optional_ = 0;
  int depth_ = 0;
};

/// The index of the mark that closes the one at `open`, or the size.
std::size_t closing(const std::vector<Token>& code, std::size_t open, std::string_view close) {
  int depth = 0;
  for (std::size_t at = open; at < code.size(); ++at) {
    depth += code[at].text == code[open].text ? 1 : code[at].text == close ? -1 : 0;
    if (depth == 0) return at;
  }
  return code.size();
}

/// The last word of each.
std::vector<std::string> parameter_names(const std::vector<Token>& code, std::size_t open, std::size_t close) {
  std::vector<std::string> names(1);
  for (std::size_t at = open + 1; at < close; ++at) {
    if (code[at].text == "[") at = std::min(closing(code, at, "]"), close);
    if (code[at].text == ",") names.emplace_back();
    if (is_word_byte(code[at].text[0])) names.back() = code[at].text;
  }
  if (names.back().empty() || names.back() == "void") names.pop_back();
  return names;
}

bool is_plain_type(std::string_view word) {
  constexpr std::array<std::string_view, 11> kTypes{"int",     "unsigned", "short", "long",          "char", "size_t",
                                                    "boolean", "bool",     "_Bool", "GameBoardCell", "void"};
  return std::find(kTypes.begin(), kTypes.end(), word) != kTypes.end();
}

std::string shape_of(const std::vector<Token>& code, std::size_t open, std::size_t close) {
  std::string shape = open >= 2 && is_plain_type(code[open - 2].text) ? "" : "?";
  std::string type;
  for (std::size_t at = open + 1; at < close; ++at) {
    const std::string_view word = code[at].text;
    if (at + 1 == close || code[at + 1].text == ",") {
      shape += type == "GameBoard*" ? 'b' : type == "n" ? 'n' : '?';
      type.clear();
    } else if (is_plain_type(word)) {
      type = "n";
    } else if (word != "const" && word != ",") {
      type += word;
    }
  }
  return shape;
}

}  // namespace

Outline outline_of(std::string_view text) {
  Outline outline;
  const std::vector<Token> code = Directives().code_of(Lexer(text).tokens(), outline);
  bool is_static = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    is_static = code[at].text == "static" || (is_static && code[at].text != ";");
    if (code[at].text == "{") at = closing(code, at, "}");
    if (at == 0 || at == code.size() || code[at].text != "(") continue;
    const std::size_t open = std::exchange(at, closing(code, at, ")"));
    if (at + 1 >= code.size() || code[at + 1].text != "{") continue;
    const std::size_t end = closing(code, at + 1, "}");
    if (end == code.size()) break;

    Definition& definition = outline.definitions.emplace_back();
    definition.name = code[open - 1].text;
    definition.parameters = parameter_names(code, open, at);
    definition.shape = shape_of(code, open, at);
    definition.is_void = open >= 2 && code[open - 2].text == "void";
    definition.is_static = std::exchange(is_static, false);
    definition.is_optional = code[open].is_optional;
    definition.first_line = code[open - 1].line;
    definition.last_line = code[end].line;
    definition.body_begin = code[at + 1].offset + 1;
    definition.body_end = code[end].offset;
    while (++at < end) {
      if (is_word_byte(code[at].text[0])) definition.words.emplace(code[at].text);
    }
  }
  return outline;
}

}  // namespace reversi::check
