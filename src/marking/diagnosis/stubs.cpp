#include "marking/diagnosis/stubs.h"

#include <algorithm>
#include <set>

namespace reversi::check {
namespace {

bool names_a_field(Tokens tokens, std::initializer_list<std::string_view> fields) {
  const auto is_field = [&](const Token& mark, const Token& name) { return mark.is({"->", "."}) && name.is(fields); };
  return std::adjacent_find(tokens.begin(), tokens.end(), is_field) != tokens.end();
}

/// Whether something but a plain 0 is ever put into the variable.
bool is_changed(Tokens body, std::string_view name) {
  for (std::size_t at = 1; at + 3 < body.size(); ++at) {
    if (body[at].text != name) continue;
    if (body[at - 1].is({"++", "--", "&"}) || body[at + 1].is({"++", "--", "+=", "-=", "|="})) return true;
    if (body[at + 1].text == "=" && !(body[at + 2].is({"0", "false"}) && body[at + 3].is({";", ","}))) return true;
  }
  return false;
}

/// Whether its returns could give two different values.
bool may_vary(Tokens body) {
  std::set<std::string_view> constants;
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at].text != "return") continue;
    Tokens value = body.subspan(at + 1, find_outside(body, at, {";"}) - at - 1);
    if (value.size() == 3 && value[0].text == "(") value = value.subspan(1, 1);
    // -1 is a guard's answer.
    if (value.empty() || value[0].text == "-") continue;
    if (value.size() > 1 || is_changed(body, value[0].text)) return true;
    constants.insert(value[0].kind == Token::Kind::kNumber || value[0].text == "true" ? value[0].text : "0");
  }
  return constants.size() > 1;
}

}  // namespace

bool looks_at_board(const Sources& sources, const Names& names, int function) {
  const std::vector<const Definition*> used = sources.with_helpers(sources.function(function));
  if (function == PROBE_CHECKSTATE) {
    return std::any_of(used.begin(), used.end(), [&](const Definition* one) {
      return names_a_field(one->body, {names.columns, names.rows, names.player});
    });
  }
  // It may leave the cells to one of the others. Without a definition in sight, nothing can be said against it.
  const auto calls = [&](int other) {
    const Definition* callee = sources.function(other);
    return other != function && callee != nullptr && sources.uses(used.front(), {callee->name});
  };
  return used.empty() || calls(PROBE_NUM_REVERSE_DIRECTION) || calls(PROBE_NUM_ALL_REVERSE) ||
         std::any_of(used.begin(), used.end(),
                     [&](const Definition* one) { return names_a_field(one->body, {names.state}); });
}

bool is_an_attempt(const Sources& sources, const Names& names, int function) {
  const Definition* own = sources.function(function);
  if (own == nullptr || !looks_at_board(sources, names, function)) return own == nullptr;
  if (function != PROBE_CHECKSTATE) return may_vary(own->body);
  return sources.uses(own, {"<", "<=", ">", ">=", "==", "!="}) &&
         (sources.uses(own, {"assert", "exit", "abort"}) || may_vary(own->body));
}

}  // namespace reversi::check
