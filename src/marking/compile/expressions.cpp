#include "marking/compile/expressions.h"

#include <algorithm>

namespace reversi::marking {
namespace {

using Use = Expression::Use;

class StatementReader {
 public:
  explicit StatementReader(const Definition& definition) : holder_(definition), scope_(definition.parameters) {}

  std::vector<Expression> read() {
    const Tokens body = holder_.body;
    const bool has_statements = std::any_of(body.begin(), body.end(), [](const Token& one) {
      return one.is({";", "{", "if", "for", "while", "return", "assert"});
    });
    if (holder_.kind == Definition::Kind::kVariable) {
      found_.push_back({Use::kTable, body, {}, &holder_, {}, holder_.name, &holder_.whole.back()});
    } else if (holder_.kind == Definition::Kind::kMacro && !has_statements) {
      add(Use::kCondition, body);
    } else {
      block(body);
    }
    return std::move(found_);
  }

 private:
  void add(Use use, Tokens tokens, Tokens cases = {}) {
    const auto is_awkward = [](const Token& one) { return one.is_conditional || one.is({"#", "##", "{"}); };
    if (tokens.empty() || std::any_of(tokens.begin(), tokens.end(), is_awkward)) return;
    found_.push_back({use, tokens, scope_, &holder_, cases});
  }

  void block(Tokens tokens) {
    const std::size_t outer = scope_.size();
    for (std::size_t at = 0; at < tokens.size();) at = statement(tokens, at);
    scope_.resize(outer);
  }

  /// Returns where the next one starts.
  std::size_t statement(Tokens tokens, std::size_t at) {
    if (at >= tokens.size() || tokens[at].is({";", "else", "do"})) return at + 1;
    const Token& first = tokens[at];
    if (first.text == "{") {
      block(inside(tokens, at));
      return closing(tokens, at) + 1;
    }
    if (first.is({"if", "while", "switch", "for"})) return control(tokens, at);
    if (first.is({"case", "default"}) || (at + 1 < tokens.size() && tokens[at + 1].text == ":")) {
      return find_outside(tokens, at, {":"}) + 1;
    }
    const std::size_t end = find_outside(tokens, at, {";"});
    if (first.text == "return") {
      add(Use::kCondition, tokens.subspan(at + 1, end - at - 1));
    } else if (!first.is({"break", "continue", "goto", "typedef"})) {
      simple(tokens.subspan(at, end - at), end < tokens.size() ? &tokens[end] : nullptr);
    }
    return end + 1;
  }

  std::size_t control(Tokens tokens, std::size_t at) {
    const std::size_t outer = scope_.size();
    const std::vector<Tokens> clauses = split(inside(tokens, at + 1), ";");
    if (clauses.size() == 3) simple(clauses[0], nullptr);
    const bool is_switch = tokens[at].text == "switch";
    add(Use::kCondition, clauses[clauses.size() / 2],
        is_switch ? inside(tokens, closing(tokens, at + 1) + 1) : Tokens());
    if (clauses.size() == 3) add(Use::kStatement, clauses[2]);
    at = closing(tokens, at + 1) + 1;
    at = statement(tokens, at);
    // In the body of a for loop, if and else are one statement.
    if (at < tokens.size() && tokens[at].text == "else") at = statement(tokens, at + 1);
    scope_.resize(outer);
    return at;
  }

  void simple(Tokens tokens, const Token* semicolon) {
    const std::vector<Variable> variables = declared_in(tokens);
    for (const Variable& variable : variables) declare(variable, semicolon);
    if (!variables.empty()) return;
    // What looks like a call may be a macro that is a statement, as assert may.
    const bool is_call = tokens.size() > 2 && tokens[1].text == "(" && closing(tokens, 1) + 1 == tokens.size();
    if (!is_call) return add(Use::kStatement, tokens);
    if (tokens[0].is({"printf", "fprintf", "puts", "fputs"})) return;
    for (const Tokens argument : split(inside(tokens, 1), ",")) add(Use::kValue, argument);
  }

  void declare(const Variable& variable, const Token* semicolon) {
    constexpr std::size_t kMostVariables = 60;
    if (variable.name->is_conditional || scope_.size() >= kMostVariables) return;
    const Tokens value = variable.initializer;
    const bool is_in_function = holder_.kind == Definition::Kind::kFunction;
    const Token* start = variable.name;
    while (start > holder_.body.data() && !start[-1].is({";", "{", "}"})) --start;
    if (!value.empty() && value[0].text == "{") {
      if (variable.dimensions > 0 && is_in_function && semicolon != nullptr) {
        found_.push_back({Use::kTable, value, scope_, &holder_, {}, variable.name->text, semicolon});
      }
    } else if (variable.dimensions == 0 && !variable.is_pointer && start->text != "static") {
      add(value.empty() ? Use::kUnset : Use::kValue, value.empty() ? Tokens(variable.name, 1) : value);
      if (value.empty()) found_.back().scope = {variable};
    }
    scope_.push_back(variable);
  }

  const Definition& holder_;
  std::vector<Variable> scope_;
  std::vector<Expression> found_;
};

}  // namespace

std::vector<Expression> expressions_in(const Definition& definition) {
  constexpr std::size_t kMostTokens = 3000;
  return definition.body.size() <= kMostTokens ? StatementReader(definition).read() : std::vector<Expression>();
}

}  // namespace reversi::marking
