#include "marking/compile/substitution.h"

#include "marking/compile/hooks.h"
#include "probe_text.h"

namespace reversi::marking {
namespace {

using Definitions = SubstitutedProgram::Definitions;

Definitions replaceable_functions(const Sources& sources, const Interface& interface) {
  Definitions functions{};
  for (int which = 0; which < PROBE_FUNCTIONS; ++which)
    functions.at(which) = interface.signatures.at(which) ? sources.function(which) : nullptr;
  const auto function_named = [&](std::string_view name) {
    const Definition* one = sources.definition(name);
    return one != nullptr && one->kind == Definition::Kind::kFunction ? one : nullptr;
  };
  const auto printer = [&](std::string_view name, bool takes_pointer) {
    const Definition* one = function_named(name);
    return one != nullptr && one->parameters.size() == 1 && one->parameters[0].is_pointer == takes_pointer ? one
                                                                                                           : nullptr;
  };
  functions[PROBE_PRINT_COLUMN_NAME] = printer("printBoardColumnName", false);
  functions[PROBE_PRINT_ROW_SEPARATOR] = printer("printBoardRowSeparator", false);
  functions[PROBE_PRINT_BOARD] = printer("printBoard", true);

  // A right caller would otherwise bypass the solution's own callee, and be blamed for that one's mistakes.
  const Definition* compute = function_named("computeBestMove");
  for (const int callee : {+PROBE_READ_GAME_BOARD, +PROBE_PRINT_BOARD, +PROBE_CAN_PLAY_AT, +PROBE_NUM_ALL_REVERSE}) {
    if (functions.at(callee) == nullptr) return functions;
  }
  if (compute == nullptr || !compute->parameters.empty() || compute->is_void) return functions;
  functions[PROBE_COMPUTE_BEST_MOVE] = compute;
  functions[PROBE_MAIN] = function_named("main");
  return functions;
}

std::string arguments_of_stand_in(int which, const Definition& function, const Interface& interface) {
  if (which < PROBE_JUDGED_FUNCTIONS) return joined(interface.signatures.at(which).value().parameters, ", ");
  if (which >= PROBE_COMPUTE_BEST_MOVE) return "0, 0";
  const std::string_view parameter = function.parameters.at(0).name->text;
  const bool takes_board = which == PROBE_READ_GAME_BOARD || which == PROBE_PRINT_BOARD;
  return takes_board ? formatted("{}, 0", parameter) : formatted("0, {}", parameter);
}

std::vector<Splice> substitution_hooks(const Sources& sources, const Interface& interface,
                                       const Definitions& functions) {
  std::vector<Splice> hooks = program_hooks(sources);
  for (int which = 0; which < PROBE_PROGRAM_FUNCTIONS; ++which) {
    if (const Definition* function = functions.at(which))
      hooks.push_back(stand_in_hook(*function, which, arguments_of_stand_in(which, *function, interface)));
  }
  return hooks;
}

std::string right_functions(const Interface& interface, const Definitions& functions) {
  std::string text = macros_for(interface, "(*probe_board)");
  if (functions[PROBE_PRINT_COLUMN_NAME] != nullptr) text += "#define PROBE_OWN_COLUMN_NAME printBoardColumnName\n";
  if (functions[PROBE_PRINT_ROW_SEPARATOR] != nullptr)
    text += "#define PROBE_OWN_ROW_SEPARATOR printBoardRowSeparator\n";
  if (functions[PROBE_COMPUTE_BEST_MOVE] != nullptr) text += "#define PROBE_CAN_COMPUTE\n";
  return text.append(kProbeGiven).append(kProbeStandIns);
}

}  // namespace

SubstitutedProgram::SubstitutedProgram(const Compiler& compiler, const Sources& sources, const Interface& interface)
    : functions_(replaceable_functions(sources, interface)),
      directory_(compiler, sources, substitution_hooks(sources, interface, functions_),
                 right_functions(interface, functions_)) {
  std::vector<std::string> more;
  if (!program_hooks(sources).empty() || pauses(sources)) more = throttle_arguments(directory_);
  more.insert(more.end(), {"-w", "-include", directory_.add("probe.h", kProbeHeader)});
  if (!directory_.build_program(more).succeeded) functions_ = {};
}

unsigned SubstitutedProgram::replaceable() const {
  unsigned set = 0;
  for (std::size_t which = 0; which < functions_.size(); ++which)
    set |= functions_.at(which) != nullptr ? 1U << which : 0;
  return set;
}

Executable SubstitutedProgram::executable(Build build, unsigned replaced) const {
  Executable program = directory_.executable(build);
  program.settings.push_back(formatted("PROBE_REPLACED={}", replaced));
  return program;
}

}  // namespace reversi::marking
