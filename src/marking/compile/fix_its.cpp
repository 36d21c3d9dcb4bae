#include "marking/compile/fix_its.h"

#include <algorithm>
#include <map>

#include "marking/compile/remarks.h"

namespace reversi::marking {
namespace {

int nesting_of(const Token& token) { return token.text == "(" ? 1 : token.text == ")" ? -1 : 0; }

/// Finds the brace that is missing or too many by the indentation, since a compiler notices it far too late.
class BraceMatcher {
 public:
  explicit BraceMatcher(Tokens code) : code_(code) {}

  /// The token to fix, and the brace that goes before it; or nothing if it is itself too many.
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
    if (line == &brace) return {&brace, ""};
    const Token* next = std::find_if(line + 1, &brace, [](const Token& one) { return one.starts_line; });
    return next[-1].is({")", "else", "do"}) ? std::pair(next, "{") : std::pair(&brace, "");
  }

  void follow(const Token& token) {
    depth_ += nesting_of(token);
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

class FixItFinder {
 public:
  FixItFinder(const Sources& sources, const Outline& outline, std::size_t at)
      : sources_(sources), outline_(outline), tokens_(outline.tokens), at_(at) {
    const Token* const error = &tokens_[at];
    const auto is_in_line = [error](const Token& token) { return token.line == error->line; };
    const Tokens reach = around(kLongestLine);
    const auto first = std::find_if(reach.begin(), reach.end(), is_in_line);
    line_ = Tokens(first, std::find_if_not(first, reach.end(), is_in_line));
    // One compiler points at the end of the token before, and the other at the start of the one after.
    near_ = around(2);
  }

  /// For a name that the linker lacks. The syntax is right, and no header can have taken the name.
  std::vector<FixIt> find_for_linker() {
    fix_inline();
    fix_console_call();
    fix_headers();
    fix_definition();
    fix_spelling();
    return std::move(found_);
  }

  std::vector<FixIt> find() {
    // GNU's C takes names that the standard leaves free, such as index, getline and unix.
    if (!sources_.is_strict()) found_.push_back({"", {}, {}, "", true});
    fix_label();
    fix_characters();
    fix_braces();
    fix_boolean();
    fix_prototype();
    fix_calls();
    fix_punctuation();
    fix_headers();
    fix_taken_name();
    fix_definition();
    fix_spelling();
    fix_declaration();
    fix_macros();
    return std::move(found_);
  }

 private:
  static constexpr std::size_t kLongestLine = 100;

  [[nodiscard]] Tokens around(std::size_t count) const {
    const std::size_t from = at_ - std::min(at_, count);
    return tokens_.subspan(from, std::min(at_ + count, tokens_.size()) - from);
  }

  void add(std::string what, const Token& token, Splice splice) {
    found_.push_back({std::move(what), sources_.place_of(token), {std::move(splice)}});
  }

  void replace(const Token& token, std::string_view text) {
    add(text.empty() ? formatted("a stray '{}'", token.text) : formatted("'{}' for '{}'", token.text, text), token,
        {token.text, std::string(text)});
  }

  void rename(std::string what, const Token& place, std::string_view from, const std::string& to) {
    FixIt& fix_it = found_.emplace_back(FixIt{std::move(what), sources_.place_of(place), {}});
    for (const Outline* outline : sources_.outlines()) {
      for (const Token& token : outline->tokens) {
        if (token.text == from) fix_it.splices.push_back({token.text, to});
      }
    }
  }

  /// Only from C23 on may a label stand before a declaration or a closing brace.
  void fix_label() {
    const Tokens before = around(4).first(std::min<std::size_t>(at_, 4) + 1);
    for (std::size_t at = 1; at < before.size(); ++at) {
      const Token* label = &before[at - 1];
      const bool is_label = label->text == "default" || (at > 1 && label[-1].text == "case");
      if (is_label && before[at].text == ":") add("", before[at], put_after(before[at], ";"));
    }
  }

  /// A function that is inline wherever it is declared links only if the compiler chooses to inline it.
  void fix_inline() {
    const Definition* function = sources_.definition(tokens_[at_].text);
    if (function == nullptr || function->kind != Definition::Kind::kFunction || !holds(function->whole, "inline"))
      return;
    FixIt& fix_it = found_.emplace_back(FixIt{"", {}, {put_before(function->whole.front(), "static ")}});
    for (const Outline* outline : sources_.outlines()) {
      for (const Tokens prototype : outline->prototypes) {
        if (holds(prototype, function->name)) fix_it.splices.push_back(put_before(prototype.front(), "static "));
      }
    }
  }

  /// These work on the console of Windows, and not on the input or the output, so the program does without them.
  void fix_console_call() {
    const Token& name = tokens_[at_];
    if (!name.is({"getch", "_getch", "getche", "_getche", "clrscr"})) return;
    FixIt fix_it{formatted("a call of '{}', which is not standard C", name.text), sources_.place_of(name), {}};
    for (std::size_t at = at_; at > 0 && at + 3 < tokens_.size(); ++at) {
      const Tokens call = tokens_.subspan(at, 3);
      if (call[0].text == name.text && call[2].text == ")" && tokens_[at + 3].text == ";" &&
          tokens_[at - 1].is({";", "{", "}", ")", "else"})) {
        fix_it.splices.push_back(put_instead(call, ""));
      }
    }
    found_.push_back(std::move(fix_it));
  }

  /// What a word processor or a web page makes of spaces, quotes and minus signs.
  void fix_characters() {
    constexpr std::pair<std::string_view, const char*> kPlain[] = {{"\u00a0", " "},  {"\u2018", "'"},  {"\u2019", "'"},
                                                                   {"\u201c", "\""}, {"\u201d", "\""}, {"\u2013", "-"},
                                                                   {"\u2212", "-"}};
    const Place place = sources_.place_of(line_.front());
    FixIt fix_it{"a word processor's characters", place, {}};
    for (const SourceFile& file : sources_.files()) {
      const std::string_view text = file.name == place.file ? std::string_view(file.text) : "";
      for (const auto& [fancy, plain] : kPlain) {
        for (std::size_t at = 0; (at = text.find(fancy, at)) != std::string_view::npos; at += fancy.size()) {
          fix_it.splices.push_back({text.substr(at, fancy.size()), plain});
        }
      }
    }
    if (!fix_it.splices.empty()) found_.push_back(std::move(fix_it));
  }

  void fix_braces() {
    const auto [token, brace] = BraceMatcher(outline_.code).find();
    if (token == nullptr) return;
    if (brace.empty()) return replace(*token, "");
    const Token& before = token->starts_line && token != &outline_.code.back() ? token[-1] : *token;
    add(formatted("a missing '{}'", brace), before, put_after(before, ' ' + brace));
  }

  /// The skeleton's `enum { false, true }` and <stdbool.h> rule each other out.
  void fix_boolean() {
    if (!holds(near_, "false") && !holds(near_, "bool")) return;
    for (const Outline* outline : sources_.outlines()) {
      const Tokens code = outline->code;
      for (std::size_t at = 0; at + 2 < code.size(); ++at) {
        if (code[at].text != "enum" || code[at + 2].text != "false") continue;
        const Tokens enumeration = code.subspan(at, std::min(closing(code, at + 1) + 1, code.size()) - at);
        add("'bool' and <stdbool.h> do not go with the skeleton's boolean", tokens_[at_],
            put_instead(enumeration, "_Bool"));
        found_.back().header = holds(near_, "bool") ? "stdbool.h" : "";
        return;
      }
    }
  }

  /// A statement such as `assert(...)` without its bracket or semicolon. No compiler says where a macro's is missing.
  void fix_calls() {
    const Tokens code = outline_.code;
    for (std::size_t at = 1; at + 1 < code.size(); ++at) {
      const Token& name = code[at];
      const bool starts_call =
          name.starts_line && code[at + 1].text == "(" && code[at - 1].is({";", "{", "}", ")", "else"});
      const Definition* macro = starts_call ? sources_.definition(name.text) : nullptr;
      if (!starts_call || (macro != nullptr ? macro->kind != Definition::Kind::kMacro : name.text != "assert"))
        continue;
      int depth = 1;
      for (++at; depth > 0 && at + 2 < code.size() && code[at + 1].text != ";";) depth += nesting_of(code[++at]);
      if (depth == 0 && at + 1 < code.size() && code[at + 1].is({";", "{"})) continue;
      const char* const mark = depth > 0 ? ")" : ";";
      add(formatted("a missing '{}'", mark), code[at], put_after(code[at], mark));
    }
  }

  /// A slip in a macro is reported where the macro is used.
  void fix_macros() {
    const Tokens line = line_;
    for (const Token& token : line) {
      const Definition* macro = sources_.definition(token.text);
      if (macro == nullptr || macro->kind != Definition::Kind::kMacro || macro->body.size() < 2) continue;
      line_ = near_ = macro->body.first(std::min(macro->body.size(), kLongestLine));
      fix_punctuation();
      fix_spelling();
      return;
    }
  }

  void fix_punctuation() {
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

  void fix_headers() {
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

  /// Every use of the name changes, so this can only end a clash with something outside the student's files.
  void fix_taken_name() {
    const Token& error = tokens_[at_];
    const Definition* own = sources_.definition(error.text);
    if (own != nullptr && own->kind != Definition::Kind::kMacro && !is_given_function(own->name)) {
      rename(formatted("the C library has its own '{}'", error.text), error, error.text, formatted("{}_", error.text));
    }
  }

  /// A function that is not defined quite under the name that its callers use.
  void fix_definition() {
    const Token& error = tokens_[at_];
    const Definition* own = sources_.definition(error.text);
    for (int which = 0; which < PROBE_FUNCTIONS; ++which) {
      const Definition* function = sources_.function(which);
      if (function == nullptr || own != nullptr || error.text != kFunctionNames.at(which)) continue;
      rename(formatted("'{}' for '{}'", function->name, error.text), function->whole.front(), function->name,
             std::string(error.text));
    }
  }

  void fix_spelling() {
    std::map<std::string_view, int> uses{{"NULL", 0},   {"assert", 0},       {"break", 0},       {"continue", 0},
                                         {"else", 0},   {"false", 0},        {"true", 0},        {"while", 0},
                                         {"return", 0}, {"EXIT_SUCCESS", 0}, {"EXIT_FAILURE", 0}};
    for (const Outline* outline : sources_.outlines()) {
      for (const Token& token : outline->tokens) uses[token.text] += token.is_word() ? 1 : 0;
    }
    constexpr std::size_t kMostWords = 5000;
    for (int distance = 0; distance < kFarApart && uses.size() <= kMostWords; ++distance) {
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

  void fix_declaration() {
    const Token& error = tokens_[at_];
    if (at_ > 0 && at_ + 1 < tokens_.size() && tokens_[at_ - 1].is({"(", ";", "{", "}"}) && error.is_word() &&
        tokens_[at_ + 1].text == "=") {
      add(formatted("'{}' is not declared", error.text), error, put_before(error, "int "));
    }
  }

  /// A function that is called before it is defined and has no prototype, or one that is not its own.
  void fix_prototype() {
    const Token& error = tokens_[at_];
    const Definition* callee = sources_.definition(error.text);
    const auto caller = std::find_if(outline_.definitions.begin(), outline_.definitions.end(), [&](const auto& one) {
      return one.kind == Definition::Kind::kFunction && one.uses(error.text);
    });
    if (callee == nullptr || callee->kind != Definition::Kind::kFunction) return;
    const Tokens head = callee->whole.first(callee->whole.size() - callee->body.size() - 2);
    for (const Outline* outline : sources_.outlines()) {
      for (const Tokens prototype : outline->prototypes) {
        if (!holds(prototype, error.text) || text_of(prototype) == text_of(head)) continue;
        add(formatted("the prototype of '{}' differs from its definition", error.text), prototype.front(),
            put_instead(prototype, text_of(head)));
      }
    }
    if (caller == outline_.definitions.end()) return;
    add(formatted("'{}' is used before it is declared", error.text), caller->whole.front(),
        put_before(caller->whole.front(), text_of(head) + "; "));
  }

  const Sources& sources_;
  const Outline& outline_;
  Tokens tokens_;
  std::size_t at_;
  Tokens line_;
  Tokens near_;
  std::vector<FixIt> found_;
};

}  // namespace

std::vector<FixIt> fix_its_for(const Sources& sources, const Remark& error) {
  const bool is_linkers = error.place.file.empty();
  const std::string name = name_in_link_error(error);
  const auto is_it = [&](const Token& token) {
    if (is_linkers) return token.text == name && (&token)[1].text == "(";
    return std::pair(token.line, token.column + static_cast<int>(token.text.size())) >
           std::pair(error.place.line, error.column);
  };
  for (const Outline* outline : sources.outlines()) {
    const std::vector<Token>& tokens = outline->tokens;
    if (tokens.empty() || (!is_linkers && outline != &sources.outline_of_file(error.place.file))) continue;
    const auto found = std::find_if(tokens.begin(), tokens.end() - 1, is_it);
    FixItFinder finder(sources, *outline, found - tokens.begin());
    if (!is_linkers) return finder.find();
    if (found != tokens.end() - 1) return finder.find_for_linker();
  }
  return {};
}

}  // namespace reversi::marking
