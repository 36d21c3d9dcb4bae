#include "apps/front/answer.h"

#include <cstdio>

#include "apps/common/each_file.h"
#include "apps/common/isa.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/io/output.h"
#include "support/io/terminal.h"

namespace reversi {
namespace {

constexpr const char* kWaitingNotice =
    "reversi: waiting for boards on standard input. Type a title, a line such as '3 1 B', the rows\n"
    "and an empty line; Ctrl-D ends. Or try 'reversi < FILE' or 'reversi --help'.\n";

ExitCode answer_file(BatchJob& job, const std::string& path, Strictness strictness) {
  TextFile input(path, strictness);
  const bool is_typed = input.file().is_terminal();
  if (is_typed) write_err(kWaitingNotice);
  input.file().before_waiting([&job] { job.flush(); });
  const bool well_formed = job.answer_all(input.lines(), input.file().name(), is_typed);
  input.file().throw_if_failed();
  return well_formed ? kExitSuccess : kExitRejected;
}

}  // namespace

int answer_files(const std::vector<std::string>& paths, BatchOptions options) {
  options.isa = chosen_isa();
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
