#include "marking/compile/outline.h"

#include <algorithm>
#include <array>

namespace reversi::marking {
namespace {

/// Takes the directives out, with what `#if 0` hides and each `#else` in a function, whose braces may repeat.
class Directives {
 public:
  explicit Directives(Outline& outline) : outline_(outline) {}

  void read() {
    const Tokens tokens = outline_.tokens;
    for (std::size_t at = 0, end = 0; at < tokens.size(); at = end) {
      end = at + 1;
      if (tokens[at].text != "#" || !tokens[at].starts_line) {
        keep(tokens[at]);
        continue;
      }
      while (end < tokens.size() && !tokens[end].starts_line) ++end;
      if (end > at + 1) obey(tokens.subspan(at, end - at));
    }
  }

 private:
  /// Each field holds for the branches around it too.
  struct Branch {
    bool is_hidden = false;
    bool is_conditional = false;  ///< Other than by #ifndef, which is mostly a header's guard.
    bool began_in_function = false;
  };

  void keep(Token token) {
    if (branches_.back().is_hidden) return;
    depth_ += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    token.is_conditional = branches_.back().is_conditional;
    outline_.code.push_back(token);
  }

  void enter(bool hides, bool is_conditional) {
    const Branch outer = branches_.back();
    branches_.push_back({outer.is_hidden || hides, outer.is_conditional || is_conditional || depth_ > 0, depth_ > 0});
  }

  void obey(Tokens line) {
    const std::string_view directive = line[1].text;
    const std::string_view operand = line.size() > 2 ? line[2].text : "";
    if (directive.starts_with("if")) {
      enter(directive == "if" && operand == "0", directive != "ifndef" && operand != "1" && operand != "!");
    } else if ((directive == "endif" || directive.starts_with("el")) && branches_.size() > 1) {
      const Branch left = branches_.back();
      branches_.pop_back();
      if (directive != "endif") enter(left.began_in_function && !left.is_hidden, !left.is_hidden);
    } else if (branches_.back().is_hidden) {
      return;
    } else if (directive == "include") {
      has_assert_ = has_assert_ || holds(line, "assert");
      if (operand.size() > 2 && operand[0] == '"') outline_.includes.push_back(operand.substr(1, operand.size() - 2));
    } else if (directive == "define" && !operand.empty()) {
      define(line);
    }
  }

  void define(Tokens line) {
    Definition macro{Definition::Kind::kMacro, line[2].text, {}, line, line.subspan(3)};
    macro.is_optional = branches_.back().is_conditional;
    if (macro.name == "NDEBUG" && !macro.is_optional && !has_assert_) outline_.ndebug = line;
    if (!macro.body.empty() && macro.body[0].text == "(" && macro.body[0].offset == line[2].end()) {
      const Tokens parameters = inside(macro.body, 0);
      for (const Token& token : parameters) {
        if (token.is_word()) macro.parameters.emplace_back().name = &token;
      }
      macro.body = macro.body.subspan(std::min(parameters.size() + 2, macro.body.size()));
    }
    outline_.definitions.push_back(std::move(macro));
  }

  Outline& outline_;
  std::vector<Branch> branches_{1};
  int depth_ = 0;
  bool has_assert_ = false;
};

bool is_qualifier(const Token& token) {
  return token.is({"const", "static", "volatile", "register", "extern", "inline", "restrict", "auto"});
}

/// The first of a declaration's parts names the type, and the others share it.
Variable declarator_in(Tokens part, const Variable* first) {
  Variable variable;
  const std::size_t end = find_outside(part, 0, {"[", "=", ":"});
  for (const Token& token : part.first(end)) {
    if (!token.is_word() && token.text != "*") return {};
    variable.is_pointer = variable.is_pointer || token.text == "*";
    variable.is_const = variable.is_const || token.text == "const";
    if (!token.is_word() || is_qualifier(token)) continue;
    if (variable.name != nullptr) variable.type.append(variable.type.empty() ? "" : " ").append(variable.name->text);
    variable.name = &token;
  }
  if (first != nullptr) {
    variable.type = first->type;
    variable.is_const = first->is_const;
  }
  std::size_t at = end;
  for (; at < part.size() && part[at].text == "["; at = closing(part, at) + 1) ++variable.dimensions;
  if (at < part.size() && part[at].text == "=") variable.initializer = part.subspan(at + 1);
  return variable;
}

void read_type(Tokens code, std::size_t at, Outline& outline) {
  const std::size_t open = at + (code[at + 1].is_word() ? 2 : 1);
  if (code[open].text != "{") return;
  const Tokens body = inside(code, open);
  if (code[at].text == "struct") {
    std::vector<Variable>& members = outline.structs.emplace_back();
    for (const Tokens statement : split(body, ";")) {
      for (Variable& member : declared_in(statement)) members.push_back(std::move(member));
    }
    return;
  }
  const std::size_t after = open + body.size() + 2;
  Enumeration enumeration{after < code.size() && code[after].is_word() ? code[after].text : code[at + 1].text, {}};
  for (const Tokens constant : split(body, ",")) {
    if (!constant.empty()) enumeration.constants.push_back(constant[0].text);
  }
  outline.enumerations.push_back(std::move(enumeration));
}

/// `whole` ends with the function's body, which opens at `brace`.
void read_function(Tokens whole, std::size_t brace, Outline& outline) {
  std::size_t open = 0;
  // Macros and attributes may stand before the name.
  for (std::size_t at = 0; (at = find_outside(whole, at, {"(", "{"})) < brace; at = closing(whole, at) + 1) open = at;
  if (open == 0) return;
  Definition function{Definition::Kind::kFunction, whole[open - 1].text, {}, whole, inside(whole, brace)};
  for (const Tokens part : split(inside(whole, open), ",")) {
    const Variable parameter = declarator_in(part, nullptr);
    if (parameter.name != nullptr && parameter.name->text != "void") function.parameters.push_back(parameter);
  }
  function.is_void = open >= 2 && whole[open - 2].text == "void";
  function.is_static = holds(whole.first(open), "static");
  function.is_optional = whole[open].is_conditional;
  outline.definitions.push_back(std::move(function));
}

void read_declaration(Tokens whole, Outline& outline) {
  if (whole.size() > 1 && whole[whole.size() - 2].text == ")" && !holds(whole, "=")) {
    outline.prototypes.push_back(whole.first(whole.size() - 1));
  }
  for (const Variable& variable : declared_in(whole.first(whole.size() - 1))) {
    if (!variable.is_const || variable.is_pointer) outline.globals.push_back(variable.name->text);
    if (variable.initializer.empty()) continue;
    outline.definitions.push_back({Definition::Kind::kVariable, variable.name->text, {}, whole, variable.initializer});
  }
}

}  // namespace

std::vector<Variable> declared_in(Tokens statement) {
  std::vector<Variable> variables;
  if (statement.empty() || !statement[0].is_word() || statement[0].is({"typedef", "return", "goto"})) return variables;
  for (const Tokens part : split(statement, ",")) {
    Variable variable = declarator_in(part, variables.empty() ? nullptr : &variables.front());
    if (variable.name == nullptr || variable.type.empty()) break;
    variables.push_back(std::move(variable));
  }
  return variables;
}

bool Definition::uses(std::string_view word) const { return holds(body, word); }

Outline outline_of(std::string_view text) {
  constexpr std::size_t kMostTypes = 100;
  Outline outline;
  outline.tokens = tokens_of(text);
  Directives(outline).read();
  const Tokens code = outline.code;
  for (std::size_t start = 0, at = 0; (at = find_outside(code, at, {";", "{"})) < code.size(); ++at) {
    const bool is_body = code[at].text == "{" && at > start && code[at - 1].text == ")";
    const std::size_t open = at;
    if (code[at].text == "{" && (at = closing(code, at)) == code.size()) break;
    if (is_body) read_function(code.subspan(start, at + 1 - start), open - start, outline);
    if (code[at].text == ";") read_declaration(code.subspan(start, at + 1 - start), outline);
    if (is_body || code[at].text == ";") start = at + 1;
  }
  for (std::size_t at = 0; at + 2 < code.size(); ++at) {
    const bool has_room = outline.structs.size() + outline.enumerations.size() < kMostTypes;
    if (has_room && code[at].is({"struct", "enum"})) read_type(code, at, outline);
  }
  return outline;
}

bool is_given_function(std::string_view function) {
  constexpr std::array<std::string_view, 7> kGiven{"main",         "computeBestMove",      "numAllReverse",
                                                   "printBoard",   "printBoardColumnName", "printBoardRowSeparator",
                                                   "readGameBoard"};
  return std::find(kGiven.begin(), kGiven.end(), function) != kGiven.end();
}

}  // namespace reversi::marking
