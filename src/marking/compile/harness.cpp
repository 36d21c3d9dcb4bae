#include "marking/compile/harness.h"

#include "marking/compile/hooks.h"
#include "probe_text.h"
#include "support/io/failure.h"
#include "support/io/files.h"

namespace reversi::marking {
namespace {

std::string adapter_for(const Interface& interface) {
  const Names& names = interface.names;
  std::string text = formatted(
      "#define PROBE_BOARD {}\n#define PROBE_COLUMNS {}\n#define PROBE_ROWS {}\n#define PROBE_PLAYER {}\n"
      "#define PROBE_STATE {}\n#define PROBE_OWN_NONE ({})\n#define PROBE_OWN_BLACK ({})\n#define PROBE_OWN_WHITE "
      "({})\n",
      names.board, names.columns, names.rows, names.player, names.state, names.cells[0], names.cells[1],
      names.cells[2]);
  if (!names.title.empty()) text += formatted("#define PROBE_TITLE {}\n", names.title);
  const Signature::Values values{"probe_board", "probe_call->probe_row", "probe_call->probe_col",
                                 "probe_call->probe_dir_row", "probe_call->probe_dir_col"};
  for (int which = 0; which < PROBE_FUNCTIONS; ++which) {
    if (const std::optional<Signature>& signature = interface.signatures.at(which)) {
      text += formatted("#define PROBE_CALL_{} {}\n", which, signature->call(values, "probe_arena.probe_board"));
    }
  }
  return text.append(kProbeAdapter);
}

std::vector<std::string> flags_for(const Compiler& compiler, Harness::Purpose purpose) {
  if (purpose == Harness::Purpose::kCounting) return {"-Dabort=probe_abort", "-Dexit=probe_exit", "-pipe"};
  // A trap would end a call that a sanitizer lets go on, and so change its mark. Traps get a build of their own.
  const bool is_checked =
      purpose == Harness::Purpose::kTrapping || compiler.memory_checks() == MemoryChecks::kSanitizers;
  return is_checked ? compiler.memory_flags() : std::vector<std::string>();
}

}  // namespace

std::string ProbeParts::built(const std::string& name, const std::string& text, std::vector<std::string> flags) const {
  const std::lock_guard lock(mutex_);
  if (is_plain_file(folder_.path(name))) return folder_.path(name);
  write_file(folder_.path("probe.h"), kProbeHeader);
  write_file(folder_.path("part.c"), text);
  flags.insert(flags.begin(), {"-w", "-o", folder_.path(name), folder_.path("part.c")});
  const Compilation compilation = compiler_.run(flags, folder_);
  if (!compilation.succeeded) throw Failure("the compiler cannot build the probe: " + visible(compilation.messages));
  return folder_.path(name);
}

Executable ProbeParts::driver(bool is_sanitized) const {
  const char* const name = is_sanitized ? "sanitized-driver" : "driver";
  std::vector<std::string> flags = is_sanitized ? compiler_.memory_flags() : std::vector<std::string>{"-O1"};
  {
    const std::lock_guard lock(mutex_);
    for (std::string& argument : stack_arguments(folder_)) flags.push_back(std::move(argument));
  }
  flags.insert(flags.end(), {kFixedAddress, "-ldl"});
  return {built(name, std::string(kProbeDriver), flags), &compiler_.sandbox(), true, false, is_sanitized};
}

std::string ProbeParts::support() const {
  const std::string text = std::string(kProbeSupport).append(kProbeHush);
  return read_file(built("support.o", text, {"-c", "-O1", "-fPIC", "-fvisibility=hidden"}));
}

std::string ProbeParts::source() {
  return joined(std::array{kProbeHeader, kProbeAdapter, kProbeDriver, kProbeSupport, kProbeHush}, "");
}

Harness::Harness(const ProbeParts& parts, const Sources& sources, const Interface& interface, Purpose purpose,
                 const std::vector<Splice>& splices)
    : driver_(parts.driver(purpose == Purpose::kWatching &&
                           parts.compiler().memory_checks() == MemoryChecks::kSanitizers)) {
  const auto builds_with = [&](std::vector<Splice> hooks) {
    hooks.insert(hooks.end(), splices.begin(), splices.end());
    directory_ = std::make_unique<const BuildDirectory>(parts.compiler(), sources, hooks, adapter_for(interface));
    std::vector<std::string> flags = flags_for(parts.compiler(), purpose);
    flags.insert(flags.end(), {"-w", "-include", directory_->add("probe.h", kProbeHeader), "-Dmain=probe_solution_main",
                               directory_->add("support.o", parts.support())});
    flags.insert(flags.end(), kHushFlags.begin(), kHushFlags.end());
    for (const Build build : kBuilds) {
      const Compilation built = directory_->build_library(build_name(build), build, flags);
      trouble_ = built.succeeded ? "" : directory_->cleaned(built.messages);
      if (!built.succeeded) return false;
    }
    return true;
  };
  // Macros can mislead the outline, and then the functions are judged as they are.
  if (!builds_with(probe_hooks(sources, interface)) && splices.empty()) builds_with({});
}

Launch Harness::launch(Build build, std::vector<std::string> more, const ScratchFolder& folder,
                       bool names_lines) const {
  more.insert(more.begin(), directory_->folder().path(build_name(build)));
  Launch launch = launch_of(driver_, more, folder, sanitizer_settings(names_lines));
  launch.readable.push_back(directory_->folder().path());
  return launch;
}

}  // namespace reversi::marking
