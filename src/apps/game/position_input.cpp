#include "apps/game/position_input.h"

#include <optional>

#include "apps/common/each_file.h"
#include "game/files/position_reader.h"
#include "support/io/files.h"
#include "support/io/interrupt.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::game {

PositionInput::PositionInput(Command& command) : command_(command), strictness_(command) {
  command.list("FILE", "", paths_, "Boards, one-line positions or games; - or none is standard input");
  command.integer("--after", after_moves_, 0, kMaxSide * kMaxSide,
                  "Take a game's position after N moves, passes not counted (default: at its end)");
  add_game_size_option(command, size_);
  command.flag("--keep-going", keep_going_, "Go on after a malformed position or an unreadable file");
}

ExitCode PositionInput::for_each(const std::function<void(const TitledPosition&)>& answer) const {
  return for_each_file(paths_, keep_going_, [&](const std::string& path) { return read_file(path, answer); });
}

std::string PositionInput::arguments_for(const std::string& path) const {
  return (strictness_.value() == Strictness::kLenient ? " --lenient" : "") +
         (command_.given("--after") ? formatted(" --after {}", after_moves_) : "") +
         (command_.given("--size") ? formatted(" --size {}x{}", size_.columns, size_.rows) : "") +
         (path == "-" ? "" : ' ' + shell_quoted_path(path));
}

ExitCode PositionInput::read_file(const std::string& path,
                                  const std::function<void(const TitledPosition&)>& answer) const {
  InputFile input(path);
  const std::string& name = input.name();
  PositionReader reader(input, strictness_.value(),
                        command_.given("--after") ? std::optional(after_moves_) : std::nullopt, size_);
  ExitCode exit_code = kExitSuccess;
  bool is_empty = true;
  while (const std::optional<PositionEntry> entry = reader.next()) {
    is_empty = false;
    const auto& [position, diagnostic, title, line] = *entry;
    if (diagnostic) write_err(to_string(*diagnostic, name));
    if (diagnostic && diagnostic->severity == Severity::kError) exit_code = kExitRejected;
    if (position) answer({title ? *title : formatted("{}:{}", name, line), *position, path});
    flush_out();
    if (was_interrupted() || (exit_code != kExitSuccess && !keep_going_)) return exit_code;
  }
  input.throw_if_failed();
  if (is_empty) print_err("{}: warning: found no positions\n", visible(name));
  return exit_code;
}

}  // namespace reversi::game
