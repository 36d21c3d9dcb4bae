#include "helpers/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include "helpers/confinement.h"
#include "helpers/paths.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/io/system.h"

namespace reversi::test {
namespace {

int open_or_throw(const std::string& path, int flags) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, 0600);
  if (descriptor < 0) throw system_failure("open", path);
  return descriptor;
}

}  // namespace

pid_t start(const Arguments& arguments, int in, int out, int err) {
  std::vector<char*> argv;
  for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO);
  pid_t process = 0;
  const int error = posix_spawnp(&process, argv[0], &actions, nullptr, argv.data(), environment_block());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw system_failure("run", arguments[0], error);
  return process;
}

Ending wait_for(pid_t process) {
  int status = 0;
  rusage usage{};
  if (wait4(process, &status, 0, &usage) < 0) throw system_failure("wait for", "a child");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          static_cast<long>(peak_bytes(usage) / 1024)};
}

Ending run_on_files(const Arguments& arguments, const std::string& in, const std::string& out, const std::string& err) {
  const int input = open_or_throw(in, O_RDONLY);
  const int output = open_or_throw(out, O_WRONLY | O_CREAT | O_TRUNC);
  const int errors = open_or_throw(err, O_WRONLY | O_CREAT | O_TRUNC);
  const pid_t process = start(arguments, input, output, errors);
  for (const int descriptor : {input, output, errors}) close(descriptor);
  return wait_for(process);
}

Outcome run_as_given(const Arguments& arguments, std::string_view input) {
  const TempDir folder;
  const Ending ending = run_on_files(arguments, folder.write("in", input), folder.path("out"), folder.path("err"));
  return {ending.exit_code, read_file(folder.path("out")), read_file(folder.path("err"))};
}

Outcome run(const Arguments& arguments, std::string_view input) {
  const auto has = [&](const char* word) { return std::count(arguments.begin(), arguments.end(), word) > 0; };
  const bool marks = has("--source") || (has("mark") && (has("--out") || has("--gradescope-results")));
  if (!marks || has("--sandbox") || can_confine()) return run_as_given(arguments, input);
  Arguments unconfined = arguments;
  unconfined.insert(std::find(unconfined.begin(), unconfined.end(), "--"), {"--sandbox", "off"});
  return run_as_given(unconfined, input);
}

Outcome run_reversi(Arguments arguments, std::string_view input) {
  arguments.insert(arguments.begin(), program_path());
  return run(arguments, input);
}

}  // namespace reversi::test
