#include "support/launch/launch.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

#include "support/io/system.h"
#include "support/launch/programs.h"

namespace reversi {
namespace {

/// `settings`, and what it takes to find programs and the compiler's runtime libraries.
std::vector<std::string> bare_environment(std::vector<std::string> settings, const ScratchFolder& folder) {
  settings.insert(settings.end(), {"LC_ALL=C", "TMPDIR=" + folder.path(), "PATH=" + search_path()});
  if (const char* libraries = std::getenv("LD_LIBRARY_PATH")) {
    settings.push_back(std::string("LD_LIBRARY_PATH=") + libraries);
  }
  return settings;
}

}  // namespace

Launch launch_of(const Executable& program, const std::vector<std::string>& arguments, const ScratchFolder& folder,
                 const std::vector<std::string>& settings) {
  Launch launch{
      .arguments = arguments, .folder = folder.path(), .sandbox = program.sandbox, .readable = {program.path}};
  launch.arguments.insert(launch.arguments.begin(), program.path);
  if (program.is_submission || program.sandbox->is_on()) launch.environment = bare_environment(settings, folder);
  if (program.is_submission) {
    launch.environment->insert(launch.environment->end(), program.settings.begin(), program.settings.end());
    launch.limits = {1024 * kMebibyte, program.is_sanitized ? 0 : 2048 * kMebibyte, 16 * kMebibyte};
    // A confined linker cannot change a file's mode.
    chmod(program.path.c_str(), S_IRWXU);
  }
  return launch;
}

Launch launch_of_tool(std::vector<std::string> command, const Sandbox& sandbox, const ScratchFolder& folder,
                      double seconds) {
  std::vector<std::string> environment = bare_environment({}, folder);
  // Some systems make ccache their cc, and it fails without a home.
  if (sandbox.is_on()) environment.insert(environment.end(), {"HOME=" + folder.path(), "CCACHE_DISABLE=1"});
  for (char** entry = environment_block(); !sandbox.is_on() && *entry != nullptr; ++entry) {
    const std::string_view ours = *entry;
    const auto replaces = [&](const std::string& own) { return own.starts_with(ours.substr(0, ours.find('=') + 1)); };
    if (std::none_of(environment.begin(), environment.end(), replaces)) environment.emplace_back(ours);
  }
  return {.arguments = std::move(command),
          .folder = sandbox.is_on() ? folder.path() : "",
          .seconds = seconds,
          .environment = std::move(environment),
          .limits = {2048 * kMebibyte, 0, 256 * kMebibyte},
          .merges_errors = true,
          .sandbox = &sandbox,
          .role = Launch::Role::kTool};
}

std::uint64_t granted_stack_bytes() {
  rlimit limit{};
  return getrlimit(RLIMIT_STACK, &limit) == 0 ? std::min<std::uint64_t>(limit.rlim_max, kStackBytes) : kStackBytes;
}

}  // namespace reversi
