#include "helpers/c_compiler.h"

#include <sstream>

#include "core/contract/contract.h"
#include "helpers/process.h"
#include "support/io/failure.h"

namespace reversi::test {

std::string c_compiler_command() { return C_COMPILER " " INSTRUMENTATION; }

std::string build_c_program(const std::string& source, Linkage linkage, const TempDir& folder, bool needs_runtime,
                            const Arguments& more) {
  Arguments command{C_COMPILER,
                    "-std=c99",
                    "-Wall",
                    "-Wextra",
                    "-Wpedantic",
                    "-Werror",
                    "-I" + source_path("include"),
                    source,
                    "-o",
                    folder.path("program")};
  command.insert(command.end(), more.begin(), more.end());
  const std::string library = kContractsAbort ? BUILD_DIR "/libreversi-debug" : BUILD_DIR "/libreversi";
  if (linkage == Linkage::kShared) {
    command.insert(command.end(), {library + ".so", "-Wl,-rpath," BUILD_DIR});
  } else {
    command.push_back(library + ".a");
    if (kContractsAbort || needs_runtime) command.insert(command.end(), {"-lstdc++", "-lm", "-pthread"});
  }
  std::istringstream flags(INSTRUMENTATION);
  for (std::string flag; flags >> flag;) command.push_back(flag);

  const Outcome outcome = run(command);
  if (outcome.exit_code != 0) throw Failure("cannot build " + source + ":\n" + outcome.err);
  return folder.path("program");
}

}  // namespace reversi::test
