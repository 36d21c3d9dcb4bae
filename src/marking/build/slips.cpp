#include "marking/build/slips.h"

#include <algorithm>
#include <map>

namespace reversi::check {
namespace {

/// Finds the brace that is missing or too many by the indentation, since a compiler notices it far too late.
class BraceMatcher {
 public:
  explicit BraceMatcher(Tokens code) : code_(code) {}

  /// The token to mend, and the brace that goes before it; or nothing if it is itself too many.
  std::pair<const Token*, std::string> find() {
    const auto count = [this](std::string_view brace) {
      return std::count_if(code_.begin(), code_.end(), [brace](const Token& one) { return one.text == brace; });
    };
    const std::ptrdiff_t unclosed = count("{") - count("}");
    for (const Token& token : code_) {
      if (token.starts_line) {
        if (unclosed > 0 && has_left_block(token)) return {&token, "}"};
        if (unclosed < 0 && token.text == "}" && (blocks_.empty() || token.column > blocks_.back()))
          return stray(token);
        if (statement_ == 0) statement_ = token.column;
      }
      follow(token);
    }
    return {unclosed > 0 ? &code_.back() : nullptr, "}"};
  }

 private:
  [[nodiscard]] bool has_left_block(const Token& token) const {
    if (blocks_.empty() || token.is({"case", "default"})) return false;
    return token.column < blocks_.back() || (token.column == blocks_.back() && token.text != "}");
  }

  /// If the last line of its indentation is a condition, the block after that was never opened.
  [[nodiscard]] std::pair<const Token*, std::string> stray(const Token& brace) const {
    const Token* line = &brace;
    while (line != code_.data()) {
      --line;
      if (line->starts_line && line->column <= brace.column) break;
    }
    const Token* next = std::find_if(line + 1, &brace, [](const Token& one) { return one.starts_line; });
    return line != &brace && next[-1].is({")", "else", "do"}) ? std::pair(next, "{") : std::pair(&brace, "");
  }

  void follow(const Token& token) {
    depth_ += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
    if (token.text == "{") blocks_.push_back(token.starts_line ? token.column : statement_);
    if (token.text == "}" && !blocks_.empty()) blocks_.pop_back();
    // What follows on the same line keeps the indentation.
    const bool ends_line = &token == &code_.back() || (&token)[1].starts_line;
    if (ends_line && depth_ <= 0) statement_ = 0;
  }

  Tokens code_;
  std::vector<int> blocks_;  ///< The indentation of what opened each.
  int statement_ = 0;
  int depth_ = 0;
};

class MendingFinder {
 public:
  MendingFinder(const Sources& sources, const Outline& outline, std::size_t at)
      : sources_(sources), outline_(outline), tokens_(outline.tokens), at_(at) {
    const Token* const error = &tokens_[at];
    const auto is_in_line = [error](const Token& token) { return token.line == error->line; };
    const auto first = std::find_if(tokens_.begin(), tokens_.end(), is_in_line);
    line_ = Tokens(first, std::find_if_not(first, tokens_.end(), is_in_line));
    // One compiler points at the end of the token before, and the other at the start of the one after.
    const std::size_t from = at - std::min<std::size_t>(at, 2);
    near_ = tokens_.subspan(from, std::min(at + 2, tokens_.size()) - from);
  }

  std::vector<Mending> find() {
    mend_characters();
    mend_braces();
    mend_prototype();
    mend_punctuation();
    mend_headers();
    mend_spelling();
    mend_declaration();
    return std::move(found_);
  }

 private:
  void add(std::string what, const Token& token, Splice splice) {
    found_.push_back({std::move(what), sources_.place_of(token), {std::move(splice)}});
  }

  void replace(const Token& token, std::string_view text) {
    add(text.empty() ? formatted("a stray '{}'", token.text) : formatted("'{}' for '{}'", token.text, text), token,
        {token.text, std::string(text)});
  }

  /// What a word processor or a web page makes of spaces, quotes and minus signs.
  void mend_characters() {
    constexpr std::pair<std::string_view, const char*> kPlain[] = {{"\u00a0", " "},  {"\u2018", "'"},  {"\u2019", "'"},
                                                                   {"\u201c", "\""}, {"\u201d", "\""}, {"\u2013", "-"},
                                                                   {"\u2212", "-"}};
    const Place place = sources_.place_of(line_.front());
    Mending mending{"a word processor's characters", place, {}};
    for (const SourceFile& file : sources_.files()) {
      const std::string_view text = file.name == place.file ? std::string_view(file.text) : "";
      for (const auto& [fancy, plain] : kPlain) {
        for (std::size_t at = 0; (at = text.find(fancy, at)) != std::string_view::npos; at += fancy.size()) {
          mending.splices.push_back({text.substr(at, fancy.size()), plain});
        }
      }
    }
    if (!mending.splices.empty()) found_.push_back(std::move(mending));
  }

  void mend_braces() {
    const auto [token, brace] = BraceMatcher(outline_.code).find();
    if (token == nullptr) return;
    if (brace.empty()) return replace(*token, "");
    const Token& before = token->starts_line && token != &outline_.code.back() ? token[-1] : *token;
    add(formatted("a missing '{}'", brace), before, put_after(before, ' ' + brace));
  }

  void mend_punctuation() {
    // A comma is an operator too, so in a for loop it is missed only at the closing bracket.
    for (const Token& token : line_.front().text == "for" ? line_ : Tokens()) {
      if (token.text == ",") replace(token, ";");
    }
    for (const char* mark : {";", ")", "]", ","}) {
      // From the last, since a bracket that closes early would change the meaning.
      for (auto token = near_.rbegin(); token != near_.rend(); ++token) {
        const bool ends_operand = token->kind != Token::Kind::kMark || token->is({")", "]", "}", "++", "--"});
        if (ends_operand && !token->is({"return", "else"})) {
          add(formatted("a missing '{}'", mark), *token, put_after(*token, mark));
        }
      }
    }
    for (const Token& token : near_) {
      if (token.is({".", "->"})) replace(token, token.text == "." ? "->" : ".");
      if (token.is({":", ","})) replace(token, ";");
      if (token.is({")", "]", ";"})) replace(token, "");
    }
  }

  void mend_headers() {
    if (line_.size() > 2 && line_[1].text == "include" && line_[2].text == "<") {
      return add("a header that is not standard C", line_[0], put_instead(line_, ""));
    }
    const auto is_word = [](const Token& token) { return token.is_word(); };
    if (std::none_of(near_.begin(), near_.end(), is_word)) return;
    for (const std::string_view name :
         {"assert", "stdio", "stdlib", "string", "stdbool", "stddef", "stdint", "limits", "errno", "ctype"}) {
      const auto is_named = [name](const Token& token) { return token.text == name && (&token)[-1].text == "<"; };
      if (std::any_of(tokens_.begin() + 1, tokens_.end(), is_named)) continue;
      found_.push_back(
          {formatted("a missing #include <{}.h>", name), sources_.place_of(tokens_[at_]), {}, formatted("{}.h", name)});
    }
  }

  void mend_spelling() {
    std::map<std::string_view, int> uses{{"NULL", 0},   {"assert", 0},       {"break", 0},       {"continue", 0},
                                         {"else", 0},   {"false", 0},        {"true", 0},        {"while", 0},
                                         {"return", 0}, {"EXIT_SUCCESS", 0}, {"EXIT_FAILURE", 0}};
    for (const Outline* outline : sources_.outlines()) {
      for (const Token& token : outline->tokens) uses[token.text] += token.is_word() ? 1 : 0;
    }
    for (int distance = 0; distance < kFarApart; ++distance) {
      for (const Token& token : line_) {
        const bool is_near = near_.data() <= &token && &token <= &near_.back();
        if (!token.is_word() || (!is_near && uses[token.text] > 1)) continue;
        for (const auto& entry : uses) {
          if (entry.first != token.text && spelling_distance(entry.first, token.text) == distance) {
            replace(token, entry.first);
          }
        }
      }
    }
  }

  void mend_declaration() {
    const Token& error = tokens_[at_];
    if (at_ > 0 && at_ + 1 < tokens_.size() && tokens_[at_ - 1].is({"(", ";", "{", "}"}) && error.is_word() &&
        tokens_[at_ + 1].text == "=") {
      add(formatted("'{}' is not declared", error.text), error, put_before(error, "int "));
    }
  }

  /// A function that is called before it is defined, and has no prototype.
  void mend_prototype() {
    const Token& error = tokens_[at_];
    const Definition* callee = sources_.definition(error.text);
    const auto caller = std::find_if(outline_.definitions.begin(), outline_.definitions.end(), [&](const auto& one) {
      return one.kind == Definition::Kind::kFunction && one.uses(error.text);
    });
    if (callee == nullptr || callee->kind != Definition::Kind::kFunction || caller == outline_.definitions.end())
      return;
    const Tokens head = callee->whole.first(callee->whole.size() - callee->body.size() - 2);
    add(formatted("'{}' is used before it is declared", error.text), caller->whole.front(),
        put_before(caller->whole.front(), text_of(head) + "; "));
  }

  const Sources& sources_;
  const Outline& outline_;
  Tokens tokens_;
  std::size_t at_;
  Tokens line_;
  Tokens near_;
  std::vector<Mending> found_;
};

}  // namespace

std::vector<Mending> mendings_for(const Sources& sources, const Remark& error) {
  const bool is_linkers = error.place.file.empty();
  // The linker ends its message with the name, in quotes or not.
  std::string name = error.message.substr(error.message.find_last_of(" `") + 1);
  std::erase(name, '\'');
  const auto is_it = [&](const Token& token) {
    if (is_linkers) return token.text == name && (&token)[1].text == "(";
    return std::pair(token.line, token.column + static_cast<int>(token.text.size())) >
           std::pair(error.place.line, error.column);
  };
  for (const Outline* outline : sources.outlines()) {
    const std::vector<Token>& tokens = outline->tokens;
    if (tokens.empty() || (!is_linkers && outline != &sources.outline_of_file(error.place.file))) continue;
    const auto found = std::find_if(tokens.begin(), tokens.end() - 1, is_it);
    if (!is_linkers || found != tokens.end() - 1)
      return MendingFinder(sources, *outline, found - tokens.begin()).find();
  }
  return {};
}

}  // namespace reversi::check
