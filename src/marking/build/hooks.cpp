#include "marking/build/hooks.h"

namespace reversi::check {
namespace {

const Token& opening_brace(const Definition& function) {
  return function.whole[function.whole.size() - function.body.size() - 2];
}

}  // namespace

std::vector<Splice> hush_hooks(const Sources& sources) {
  std::vector<Splice> hooks;
  bool prints = false;
  for (int which = 0; which < PROBE_READ_GAME_BOARD; ++which) {
    const Definition* function = sources.function(which);
    if (function == nullptr) continue;
    prints = prints || sources.uses(function, {"printf", "fprintf"});
    hooks.push_back(put_after(opening_brace(*function),
                              " int probe_arrive(void); void probe_leave(const int*);"
                              " int probe_depth __attribute__((cleanup(probe_leave))) = probe_arrive(); "));
  }
  return prints ? hooks : std::vector<Splice>();
}

std::vector<Splice> probe_hooks(const Sources& sources, const Interface& interface) {
  std::vector<Splice> hooks = hush_hooks(sources);
  for (int which = 0; which < PROBE_READ_GAME_BOARD; ++which) {
    const Definition* function = sources.function(which);
    const std::optional<Signature>& signature = interface.signatures.at(which);
    if (function == nullptr || !signature) continue;
    const std::string type =
        formatted("__typeof__({}({}))", function->name,
                  joined(function->parameters, ", ", [](const Variable& one) { return one.name->text; }));
    hooks.push_back(
        put_after(opening_brace(*function), formatted(" if (probe_enter({0})) return ({1})probe_stand_in({0}, {2}); ",
                                                      which, type, joined(signature->parameters, ", "))));
    hooks.push_back(
        put_before(function->whole.back(),
                   formatted(" ; probe_link.probe_ran_off |= !__builtin_types_compatible_p({}, void); ", type)));
  }
  return hooks;
}

}  // namespace reversi::check
