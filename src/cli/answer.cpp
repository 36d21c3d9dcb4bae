#include "cli/commands.h"
#include "cli/options.h"
#include "io/failure.h"
#include "io/format.h"
#include "text/board_reader.h"
#include "text/board_text.h"
#include "text/report.h"

namespace reversi {

int run_answer(Command& command, const std::string& command_list) {
  const StrictnessFlags strictness(command);
  command.footer("Commands:\n" + command_list);
  command.parse();

  TextFile input("-");
  BoardReader reader(input.lines(), strictness.value());
  BoardRecord record;
  ReadStatus status{};
  while (has_board(status = reader.read(record))) write_out(report_text(record.title, record.position));
  input.file().throw_if_failed();
  if (status == ReadStatus::kMalformed) write_err(to_string(reader.diagnostic(), input.file().name()));
  write_out(kClosingLine);
  return status == ReadStatus::kEnd ? kExitSuccess : kExitRejected;
}

}  // namespace reversi
