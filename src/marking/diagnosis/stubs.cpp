#include "marking/diagnosis/stubs.h"

#include <algorithm>
#include <set>

namespace reversi::marking {
namespace {

bool names_a_field(Tokens tokens, std::initializer_list<std::string_view> fields) {
  const auto is_field = [&](const Token& mark, const Token& name) { return mark.is({"->", "."}) && name.is(fields); };
  return std::adjacent_find(tokens.begin(), tokens.end(), is_field) != tokens.end();
}

/// Adds what a value may be. A variable may be whatever is put into it, and an expression may be anything.
void add_values(Tokens value, Tokens body, std::set<std::string_view>& values) {
  if (value.size() == 3 && value[0].text == "(") value = value.subspan(1, 1);
  // -1 is a guard's answer.
  if (value.empty() || value[0].text == "-") return;
  if (value.size() > 1) return values.insert({"one", "another"});
  const Token& word = value[0];
  if (!word.is_word() || word.is({"false", "true"}))
    values.insert(word.is({"0", "false"}) ? "0" : word.is({"1", "true"}) ? "1" : word.text);
  else if (body.empty())
    values.insert({"one", "another"});
  for (std::size_t at = 1; word.is_word() && at + 2 < body.size(); ++at) {
    if (body[at].text != word.text || !is_set_at(body, at)) continue;
    if (body[at + 1].text != "=") return values.insert({"one", "another"});
    add_values(body.subspan(at + 2, find_outside(body, at + 2, {";", ","}) - at - 2), {}, values);
  }
}

/// Whether its returns could give two different values.
bool may_vary(Tokens body) {
  std::set<std::string_view> values;
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at].text == "return")
      add_values(body.subspan(at + 1, find_outside(body, at, {";"}) - at - 1), body, values);
  }
  return values.size() > 1;
}

/// Whether a loop reads cells.
bool walks(Tokens body, const Names& names) {
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (!body[at].is({"for", "while", "do"})) continue;
    const std::size_t end = std::min(find_outside(body, at, {";", "{"}), body.size() - 1);
    const std::size_t last = body[end].text == "{" ? closing(body, end) : end;
    if (names_a_field(body.subspan(at, last - at), {names.state})) return true;
  }
  return false;
}

bool leaves_cells_to_others(const Sources& sources, int function) {
  const auto calls = [&](int other) {
    const Definition* callee = sources.function(other);
    return other != function && callee != nullptr && sources.uses(sources.function(function), {callee->name});
  };
  return calls(PROBE_NUM_REVERSE_DIRECTION) || calls(PROBE_NUM_ALL_REVERSE);
}

}  // namespace

bool looks_at_board(const Sources& sources, const Names& names, int function) {
  const std::vector<const Definition*> used = sources.with_helpers(sources.function(function));
  if (function == PROBE_CHECKSTATE) {
    return std::any_of(used.begin(), used.end(), [&](const Definition* one) {
      return names_a_field(one->body, {names.columns, names.rows, names.player});
    });
  }
  // Without a definition in sight, nothing can be said against it.
  return used.empty() || leaves_cells_to_others(sources, function) ||
         std::any_of(used.begin(), used.end(),
                     [&](const Definition* one) { return names_a_field(one->body, {names.state}); });
}

bool is_an_attempt(const Sources& sources, const Names& names, int function) {
  constexpr std::size_t kLongestStub = 1000;
  const Definition* own = sources.function(function);
  if (own == nullptr || !looks_at_board(sources, names, function)) return own == nullptr;
  if (own->body.size() > kLongestStub) return true;
  if (function != PROBE_CHECKSTATE) {
    const bool tells_sides = sources.uses(own, {names.player, names.cells[PROBE_BLACK], names.cells[PROBE_WHITE]}) ||
                             leaves_cells_to_others(sources, function);
    return tells_sides && (may_vary(own->body) || walks(own->body, names));
  }
  return sources.uses(own, {"<", "<=", ">", ">=", "==", "!="}) &&
         (sources.uses(own, {"assert", "exit", "abort"}) || may_vary(own->body));
}

}  // namespace reversi::marking
