#include "marking/compile/unset_variables.h"

#include <algorithm>

namespace reversi::marking {
namespace {

bool begins_statement(Tokens body, std::size_t at) { return at == 0 || body[at - 1].is({";", "{", "}"}); }

/// An assignment counts only where it cannot be passed over: as a statement, or at the start of a for loop. A function
/// that is handed the variable's address is trusted to fill it, as gcc trusts it.
bool is_surely_set_at(Tokens body, std::size_t at, const Variable& variable) {
  if (at + 1 == body.size()) return false;
  if (body[at + 1].is({",", ")"})) return variable.dimensions > 0 || body[at - 1].is({"&"});
  const bool begins_loop = body[at - 2].is({"for"}) && begins_statement(body, at - 2);
  return body[at + 1].is({"="}) && (begins_statement(body, at) || begins_loop);
}

/// `from` is the semicolon of the variable's declaration. A value lasts to the end of the block or case that gave it.
bool is_set_before_each_use(Tokens body, std::size_t from, const Variable& variable) {
  constexpr int kUnset = -1;
  int set_at_depth = kUnset;
  int depth = 0;
  for (std::size_t at = from; at < body.size() && depth >= 0; ++at) {
    const Token& token = body[at];
    if (token.is({"}", "case", "default"}) && set_at_depth == depth) set_at_depth = kUnset;
    depth += static_cast<int>(token.is({"{"})) - static_cast<int>(token.is({"}"}));
    if (set_at_depth != kUnset || token.text != variable.name->text || body[at - 1].is({".", "->"})) continue;
    if (!is_surely_set_at(body, at, variable)) return false;
    set_at_depth = depth;
  }
  return true;
}

bool may_read_unset_local(const Definition& function) {
  const Tokens body = function.body;
  if (function.kind != Definition::Kind::kFunction) return false;
  if (holds(body, "goto")) return true;
  for (std::size_t at = 0; at + 1 < body.size(); ++at) {
    const bool is_in_loop_header = at >= 2 && body[at - 2].is({"for"});
    if (!(begins_statement(body, at) || is_in_loop_header) || !body[at].is_word() || body[at + 1].is({"("})) continue;
    const std::size_t end = find_outside(body, at, {";"});
    for (const Variable& variable : declared_in(body.subspan(at, end - at))) {
      if (variable.initializer.empty() && !is_set_before_each_use(body, end, variable)) return true;
    }
  }
  return false;
}

}  // namespace

bool may_read_unset_variable(const Sources& sources) {
  return std::any_of(sources.outlines().begin(), sources.outlines().end(), [](const Outline* outline) {
    return std::any_of(outline->definitions.begin(), outline->definitions.end(), may_read_unset_local);
  });
}

}  // namespace reversi::marking
