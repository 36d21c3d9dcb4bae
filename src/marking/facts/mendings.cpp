#include "marking/facts/mendings.h"

#include <algorithm>

#include "io/format.h"
#include "marking/facts/calls.h"

namespace reversi::check {
namespace {

struct Role {
  std::string_view shape;  ///< As in Definition, but with the board first.
  std::string_view value;  ///< C, in which $0, $1 and so on are the parameters.
  bool is_precondition = false;
  bool needs_valid_board = true;  ///< Any other is left to the student's code, so that no guard is supplied with it.
};

constexpr Role kRoles[] = {
    {"b", "probe_is_valid($0)", true, false},
    {"b", "probe_opponent($0->player)"},
    {"n", "probe_opponent($0)"},
    {"nn", "probe_is_within($0, $1)", true},
    {"nnnn", "probe_is_within($0, $2) && probe_is_within($1, $3)", true},
    {"bnn", "probe_is_on_board($0, $1, $2)", true},
    {"bnn", "probe_is_on_board($0, $2, $1)", true},
    {"bnn", "!probe_is_on_board($0, $1, $2)"},
    {"bnn", "probe_cell_at($0, $1, $2)"},
    {"bnn", "probe_cell_at($0, $1, $2) == probe_opponent($0->player)"},
};

std::string with_parameters(std::string_view pattern, const std::vector<std::string>& parameters) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    text += pattern[at] == '$' ? parameters.at(pattern[++at] - '0') : std::string(1, pattern[at]);
  }
  return text;
}

void add_mendings(const Definition& helper, std::vector<Mending>& mendings) {
  std::string shape = helper.shape;
  std::vector<std::string> parameters = helper.parameters;
  if (shape.size() != parameters.size()) return;
  if (shape.ends_with('b')) {
    std::rotate(shape.begin(), shape.end() - 1, shape.end());
    std::rotate(parameters.begin(), parameters.end() - 1, parameters.end());
  }
  for (const Role& role : kRoles) {
    if (role.shape != shape) continue;
    const auto add = [&](const char* wrapper) {
      const std::string statement =
          formatted("{}return (__typeof__({}({}))){}({});",
                    shape[0] == 'b' && role.needs_valid_board ? "if (probe_is_valid($0)) " : "", helper.name,
                    joined(helper.parameters, ", "), wrapper, role.value);
      mendings.push_back({&helper, with_parameters(statement, parameters)});
    };
    if (role.is_precondition && helper.words.contains("assert")) add("probe_asserted");
    if (!helper.is_void) add("");
  }
}

}  // namespace

std::vector<Mending> mendings_of(const Sources& sources) {
  constexpr std::size_t kMost = 24;
  const std::vector<const Definition*> others = sources.with_helpers(kFunctionNames[PROBE_NUM_REVERSE_DIRECTION]);
  std::vector<const Definition*> helpers = sources.with_helpers(kFunctionNames[PROBE_CAN_PLAY_AT]);
  // The deepest first, since mending one that calls it would hide the mistake as well.
  std::reverse(helpers.begin(), helpers.end());
  std::vector<Mending> mendings;
  for (const Definition* helper : helpers) {
    const bool is_shared = std::find(others.begin(), others.end(), helper) != others.end();
    if (is_shared && mendings.size() < kMost) add_mendings(*helper, mendings);
  }
  return mendings;
}

}  // namespace reversi::check
