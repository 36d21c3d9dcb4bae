#include "apps/common/programs.h"
#include "apps/front/answer.h"
#include "apps/front/arguments.h"
#include "support/io/failure.h"
#include "support/io/output.h"

namespace reversi {
namespace {

int run_front(int argc, char** argv) {
  // Only the first argument can name a command, so a file may be called anything after it.
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (const CommandEntry* command = find_command(first)) {
    announce_front_program();
    hand_over(command->program, {argv + 1, argv + argc});
  }

  const MainArguments arguments = parse_main_arguments(argc, argv);
  if (arguments.wants_version) {
    write_out(version_line());
  } else if (arguments.wants_help || (argc == 2 && first == "help")) {
    write_out(main_help());
  } else {
    return answer_files(arguments.paths, arguments.options);
  }
  return kExitSuccess;
}

}  // namespace
}  // namespace reversi

int main(int argc, char** argv) {
  return reversi::run_main([=] { return reversi::run_front(argc, argv); });
}
