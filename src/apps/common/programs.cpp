#include "apps/common/programs.h"

#include <unistd.h>

#include <cstdlib>
#include <exception>
#include <new>

#include "core/contract/contract.h"
#include "support/io/failure.h"
#include "support/io/interrupt.h"
#include "support/io/output.h"
#include "support/io/system.h"

namespace reversi {
namespace {

/// The environment survives the script that builds a program on first use, and argv[0] does not.
constexpr const char* kFrontVariable = "REVERSI_FRONT";

/// Returns the path of `reversi` or `reversi-debug`, as the flavour is, in the folder of the running program.
std::string front_program_beside() {
  std::string path = running_program_path();
  path.resize(path.rfind('/') + 1);
  return path + (kContractsAbort ? "reversi-debug" : "reversi");
}

}  // namespace

const CommandEntry* find_command(std::string_view name) {
  for (const CommandEntry& command : kCommands) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

void hand_over(std::string_view program, std::vector<std::string> arguments) {
  std::string path = front_program_beside().append("-").append(program);
  std::vector<char*> words{path.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  execv(path.c_str(), words.data());
  if (errno != ENOENT) throw system_failure("start", path);
  throw Failure(arguments.at(0) + " needs the program " + visible(path) +
                ", which is missing\nIt was left out of the build, or reversi was copied without it.");
}

void announce_front_program() { setenv(kFrontVariable, running_program_path().c_str(), 1); }

std::string front_program() {
  const char* const announced = std::getenv(kFrontVariable);
  return announced != nullptr ? announced : front_program_beside();
}

std::string version_line() {
  return kContractsAbort ? "reversi " REVERSI_RELEASE " (debug: broken contracts abort)\n"
                         : "reversi " REVERSI_RELEASE "\n";
}

int run_main(const std::function<int()>& work) {
  survive_file_size_limit();
  int exit_code = kExitTrouble;
  try {
    const int outcome = work();
    flush_out();
    exit_code = outcome;
  } catch (const std::bad_alloc&) {
    write_err("reversi: error: out of memory\n");
  } catch (const std::exception& failure) {
    report_failure(failure);
  }
  resume_interrupt();
  return exit_code;
}

}  // namespace reversi
