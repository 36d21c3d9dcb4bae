#include "marking/compile/harness.h"

#include "marking/compile/hooks.h"
#include "probe_text.h"
#include "support/io/failure.h"
#include "support/io/files.h"

namespace reversi::marking {
namespace {

std::vector<std::string> flags_for(const Compiler& compiler, Harness::Purpose purpose) {
  if (purpose == Harness::Purpose::kCounting) return {"-Dabort=probe_abort", "-Dexit=probe_exit", "-pipe"};
  // A trap would end a call that a sanitizer lets go on, and so change its mark. Traps get a build of their own.
  const bool is_checked =
      purpose == Harness::Purpose::kTrapping || compiler.memory_checks() == MemoryChecks::kSanitizers;
  return is_checked ? compiler.memory_flags() : std::vector<std::string>();
}

}  // namespace

const std::string& ProbeParts::support() const {
  const std::lock_guard lock(mutex_);
  if (!support_.empty()) return support_;
  const ScratchFolder folder;
  write_file(folder.path("probe.h"), kProbeHeader);
  write_file(folder.path("support.c"), std::string(kProbeSupport).append(kProbeThrottle));
  const Compilation compilation = compiler_.run(
      {"-w", "-c", "-fPIC", "-fvisibility=hidden", "-o", folder.path("support.o"), folder.path("support.c")}, folder);
  if (!compilation.succeeded) throw Failure("the compiler cannot build the probe: " + visible(compilation.messages));
  return support_ = read_file(folder.path("support.o"));
}

std::string ProbeParts::source() {
  return joined(std::array{kProbeHeader, kProbeAdapter, kProbeDriver, kProbeSupport, kProbeThrottle, kProbeAssert,
                           kProbeGiven, kProbeStandIns},
                "");
}

Harness::Harness(const ProbeParts& parts, const Sources& sources, const Interface& interface, Purpose purpose,
                 const std::vector<Splice>& splices)
    : driver_(parts.compiler().driver(purpose == Purpose::kWatching &&
                                      parts.compiler().memory_checks() == MemoryChecks::kSanitizers)) {
  const std::string adapter =
      macros_for(interface, "probe_arena.probe_board").append(kProbeAdapter).append(kProbeStandIns);
  const auto builds_with = [&](std::vector<Splice> hooks) {
    hooks.insert(hooks.end(), splices.begin(), splices.end());
    directory_ = std::make_unique<BuildDirectory>(parts.compiler(), sources, hooks, adapter);
    std::vector<std::string> flags = flags_for(parts.compiler(), purpose);
    flags.insert(flags.end(), {"-w", "-include", directory_->add("probe.h", kProbeHeader), "-Dmain=probe_solution_main",
                               directory_->add("support.o", parts.support())});
    flags.insert(flags.end(), kThrottleFlags.begin(), kThrottleFlags.end());
    const Compilation built = directory_->build_library(flags);
    trouble_ = built.succeeded ? "" : directory_->cleaned(built.messages);
    return built.succeeded;
  };
  // Macros can mislead the outline, and then the functions are judged as they are.
  if (!builds_with(probe_hooks(sources, interface)) && splices.empty()) builds_with({});
}

Launch Harness::launch(Build build, std::vector<std::string> more, const ScratchFolder& folder,
                       bool names_lines) const {
  const Executable library = directory_->executable(build);
  Executable driver = driver_;
  driver.settings = library.settings;
  more.insert(more.begin(), library.path);
  Launch launch = launch_of(driver, more, folder, sanitizer_settings(names_lines));
  launch.readable.push_back(directory_->folder().path());
  return launch;
}

}  // namespace reversi::marking
