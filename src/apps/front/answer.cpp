#include <cstdio>

#include "checker/batch/batch_job.h"
#include "apps/commands.h"
#include "apps/each_file.h"
#include "apps/options.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/io/format.h"
#include "support/io/terminal.h"

namespace reversi {
namespace {

constexpr const char* kFooter = R"(
'reversi COMMAND --help' describes a command.

A board is a title line, a line 'COLUMNS ROWS B|W' with the side to move, that
many rows of B, W and spaces, and an empty line.

Examples:
  reversi < test_in                    answer each board
  reversi --format json a.txt b.txt    one JSON object a board
  reversi --strict --keep-going in     report every bad board in a file
  reversi check test_in test_out       compare with an expected file
  reversi check --program ./mine       find the smallest board that ./mine gets wrong
  reversi watch --black 2              watch the computer play itself

Exit codes: 0 success; 1 malformed input or a failed check; 2 wrong usage or an I/O failure.)";

constexpr const char* kWaitingNotice =
    "reversi: waiting for boards on standard input. Type a title, a line such as '3 1 B', the rows\n"
    "and an empty line; Ctrl-D ends. Or try 'reversi < FILE' or 'reversi --help'.\n";

ExitCode answer_file(BatchJob& job, const std::string& path, Strictness strictness) {
  TextFile input(path, strictness);
  if (input.file().is_terminal()) write_err(kWaitingNotice);
  input.file().before_waiting([&job] { job.flush(); });
  const bool well_formed = job.answer_all(input.lines(), input.file().name());
  input.file().throw_if_failed();
  return well_formed ? kExitSuccess : kExitRejected;
}

}  // namespace

int run_answer(Command& command, const std::string& command_list) {
  BatchOptions options;
  std::vector<std::string> paths;
  Format format = Format::kText;
  command.list("FILE", "", paths, "Board files; none, or -, means standard input");
  const StrictnessFlags strictness(command);
  command.flag("--keep-going", options.keep_going, "After a malformed board, go on from the next title");
  command.flag("--keep-cr", options.keep_cr, "Echo the CR that ends a title in a CRLF file, as the skeleton does");
  command.choice("--engine", options.engine,
                 {{"auto", Engine::kAuto}, {"contracts", Engine::kContracts}, {"bitboards", Engine::kBitboards}},
                 "The default, auto, goes over to bitboards after 1,000 boards");
  add_format_option(command, format);
  command.footer("Commands:\n" + command_list + kFooter);
  command.parse();
  options.strictness = strictness.value();
  options.isa = chosen_isa();
  options.json = format == Format::kJson;
  options.escape_titles = is_terminal(Stream::kOut);

  // The job gathers its own blocks, which stdio would only split in two.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  widen_output_pipe();
  BatchJob job(options, write_out, write_err);
  const ExitCode exit_code = for_each_file(
      paths, options.keep_going, [&](const std::string& path) { return answer_file(job, path, options.strictness); });
  job.finish();
  return exit_code;
}

}  // namespace reversi
