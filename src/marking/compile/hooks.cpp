#include "marking/compile/hooks.h"

#include <algorithm>
#include <set>

#include "probe_text.h"

namespace reversi::marking {
namespace {

std::string return_type(const Definition& function) {
  return formatted("__typeof__({}({}))", function.name,
                   joined(function.parameters, ", ", [](const Variable& one) { return one.name->text; }));
}

const Token& opening_brace(const Definition& function) {
  return function.whole[function.whole.size() - function.body.size() - 2];
}

}  // namespace

Splice stand_in_hook(const Definition& function, int which, const std::string& arguments) {
  // A main may have no return type that can be named, and its stand-in never returns.
  const std::string result = which == PROBE_MAIN ? "" : formatted("return ({})", return_type(function));
  return put_after(opening_brace(function),
                   formatted(" if (probe_enter({0})) {1}probe_stand_in{2}({0}, {3}); ", which, result,
                             which < PROBE_JUDGED_FUNCTIONS ? "" : "_for_given", arguments));
}

std::vector<Splice> throttle_hooks(const Sources& sources) {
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

std::vector<std::string> throttle_arguments(const BuildDirectory& directory) {
  std::vector<std::string> arguments{directory.add("throttle.c", kProbeThrottle)};
  arguments.insert(arguments.end(), kThrottleFlags.begin(), kThrottleFlags.end());
  return arguments;
}

std::vector<Splice> program_hooks(const Sources& sources) {
  std::vector<Splice> hooks = throttle_hooks(sources);
  for (Splice& hook : recursion_hooks(sources)) hooks.push_back(std::move(hook));
  return hooks;
}

bool pauses(const Sources& sources) {
  return std::any_of(sources.outlines().begin(), sources.outlines().end(), [](const Outline* outline) {
    return holds(outline->tokens, "sleep") || holds(outline->tokens, "usleep") || holds(outline->tokens, "nanosleep");
  });
}

std::vector<Splice> probe_hooks(const Sources& sources, const Interface& interface) {
  std::vector<Splice> hooks = throttle_hooks(sources);
  for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
    const Definition* function = sources.function(which);
    const std::optional<Signature>& signature = interface.signatures.at(which);
    if (function == nullptr || !signature) continue;
    hooks.push_back(stand_in_hook(*function, which, joined(signature->parameters, ", ")));
    // What such a function returns would depend on the compiler.
    const std::string runs_off =
        formatted("probe_link.probe_ran_off |= !__builtin_types_compatible_p({}, void)", return_type(*function));
    hooks.push_back(put_before(function->whole.back(), formatted(" ; {}; ", runs_off)));
    for (const Token& token : function->body) {
      if (token.text == "return" && (&token)[1].text == ";")
        hooks.push_back(put_before(token, formatted("if ({}, 0) {{}} else ", runs_off)));
    }
  }
  return hooks;
}

}  // namespace reversi::marking
