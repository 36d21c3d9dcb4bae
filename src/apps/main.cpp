#include <exception>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "apps/commands.h"
#include "support/io/failure.h"
#include "support/io/format.h"
#include "support/io/interrupt.h"

namespace reversi {
namespace {

struct Subcommand {
  std::string_view name;
  const char* summary;
  int (*run)(Command&);
};

constexpr Subcommand kSubcommands[] = {
    {"check", "Compare output with what is expected, or mark programs and C solutions.", run_check},
    {"mark", "Mark a whole class: a gradebook, and a page of feedback for each student.", run_mark},
    {"generate", "Write valid boards for tests, the same for one seed everywhere.", run_generate},
    {"analyze", "Find a strong move, and the likely result, in any position.", run_analyze},
    {"solve", "Find the best move and the exact result of an endgame.", run_solve},
    {"perft", "Count the ways in which a game can begin.", run_perft},
    {"play", "Let the computer play itself, for one game or a match.", run_play},
    {"watch", "Watch the computer play itself, with rewind.", run_watch},
    {"replay", "Check recorded games and print their results.", run_replay},
    {"review", "Show the mistakes in recorded games, and the move that decided each.", run_review},
    {"gtp", "Play for a graphical board or a referee, by the Go Text Protocol.", run_gtp},
};

/// Only the first argument can name a command, so a file may be called anything after it.
int dispatch(std::vector<std::string> arguments) {
  if (arguments == std::vector<std::string>{"help"}) arguments = {"--help"};
  std::string command_list;
  for (const Subcommand& subcommand : kSubcommands) {
    if (!arguments.empty() && arguments.front() == subcommand.name) {
      Command command("reversi " + arguments.front(), subcommand.summary, {arguments.begin() + 1, arguments.end()});
      return subcommand.run(command);
    }
    command_list += formatted("  {:<10}{}\n", subcommand.name, subcommand.summary);
  }
  Command command("reversi", "Print each Reversi board with the move that captures most.", std::move(arguments));
  return run_answer(command, command_list);
}

int run(std::vector<std::string> arguments) {
  int exit_code = kExitSuccess;
  try {
    exit_code = dispatch(std::move(arguments));
  } catch (const AlreadyAnswered&) {
    // The answer still has to be flushed.
  }
  flush_out();
  return exit_code;
}

}  // namespace
}  // namespace reversi

int main(int argc, char** argv) {
  reversi::survive_file_size_limit();
  int exit_code = reversi::kExitTrouble;
  try {
    exit_code = reversi::run({argv + 1, argv + argc});
  } catch (const std::bad_alloc&) {
    reversi::write_err("reversi: error: out of memory\n");
  } catch (const std::exception& failure) {
    reversi::report_failure(failure);
  }
  reversi::resume_interrupt();
  return exit_code;
}
