#include "marking/compile/hooks.h"

#include <algorithm>
#include <set>

namespace reversi::marking {
namespace {

const Token& opening_brace(const Definition& function) {
  return function.whole[function.whole.size() - function.body.size() - 2];
}

}  // namespace

std::vector<Splice> hush_hooks(const Sources& sources) {
  std::vector<Splice> hooks;
  bool prints = false;
  for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
    const Definition* function = sources.function(which);
    if (function == nullptr) continue;
    prints = prints || sources.uses(function, {"printf", "fprintf"});
    hooks.push_back(put_after(opening_brace(*function),
                              " int probe_arrive(void); void probe_leave(const int*);"
                              " int probe_depth __attribute__((cleanup(probe_leave))) = probe_arrive(); "));
  }
  return prints ? hooks : std::vector<Splice>();
}

std::vector<Splice> recursion_hooks(const Sources& sources) {
  std::vector<Splice> hooks;
  std::set<const Definition*> seen;
  for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
    for (const Definition* one : sources.with_helpers(sources.function(which))) {
      if (one->kind != Definition::Kind::kFunction || !seen.insert(one).second || !one->uses(one->name)) continue;
      hooks.push_back(put_after(opening_brace(*one),
                                " int probe_descend(void); void probe_ascend(const int*);"
                                " int probe_level __attribute__((cleanup(probe_ascend))) = probe_descend(); "));
    }
  }
  return hooks;
}

bool pauses(const Sources& sources) {
  return std::any_of(sources.outlines().begin(), sources.outlines().end(), [](const Outline* outline) {
    return holds(outline->tokens, "sleep") || holds(outline->tokens, "usleep") || holds(outline->tokens, "nanosleep");
  });
}

std::vector<Splice> probe_hooks(const Sources& sources, const Interface& interface) {
  std::vector<Splice> hooks = hush_hooks(sources);
  for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
    const Definition* function = sources.function(which);
    const std::optional<Signature>& signature = interface.signatures.at(which);
    if (function == nullptr || !signature) continue;
    const std::string type =
        formatted("__typeof__({}({}))", function->name,
                  joined(function->parameters, ", ", [](const Variable& one) { return one.name->text; }));
    hooks.push_back(
        put_after(opening_brace(*function), formatted(" if (probe_enter({0})) return ({1})probe_stand_in({0}, {2}); ",
                                                      which, type, joined(signature->parameters, ", "))));
    // What such a function returns would depend on the compiler.
    const std::string runs_off = formatted("probe_link.probe_ran_off |= !__builtin_types_compatible_p({}, void)", type);
    hooks.push_back(put_before(function->whole.back(), formatted(" ; {}; ", runs_off)));
    for (const Token& token : function->body) {
      if (token.text == "return" && (&token)[1].text == ";")
        hooks.push_back(put_before(token, formatted("if ({}, 0) {{}} else ", runs_off)));
    }
  }
  return hooks;
}

}  // namespace reversi::marking
