#include "apps/game/position_input.h"

#include <optional>

#include "apps/common/each_file.h"
#include "apps/game/opening.h"
#include "game/files/position_reader.h"
#include "support/io/files.h"
#include "support/io/interrupt.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::game {

PositionInput::PositionInput(Command& command) : command_(command), strictness_(command) {
  command.list("FILE", "", paths_, "Boards, one-line positions or games; - or none is standard input");
  command.text("--from", "TRANSCRIPT", opening_, "In place of a file: moves, such as f5d6, or a one-line position");
  command.exclude_each_other("FILE", "--from");
  command.integer("--after", after_moves_, 0, kMaxSide * kMaxSide,
                  "Take a game's position after N moves, passes not counted (default: at its end)");
  add_game_size_option(command, size_);
  command.flag("--keep-going", keep_going_, "Go on after a malformed position or an unreadable file");
}

ExitCode PositionInput::for_each(const std::function<void(const TitledPosition&)>& answer) const {
  if (command_.given("--from")) {
    const Game game = given_game();
    answer({opening_text(game), game.position(), ""});
    return kExitSuccess;
  }
  refuse_moves_as_files(paths_, "--from ");
  return for_each_file(paths_, keep_going_, [&](const std::string& path) { return read_file(path, answer); });
}

std::string PositionInput::arguments_for(const std::string& path) const {
  const std::string source = command_.given("--from") ? " --from " + shell_quoted(opening_)
                             : path == "-"            ? ""
                                                      : ' ' + shell_quoted_path(path);
  return (strictness_.value() == Strictness::kLenient ? " --lenient" : "") +
         (command_.given("--after") ? formatted(" --after {}", after_moves_) : "") +
         (command_.given("--size") ? formatted(" --size {}x{}", size_.columns, size_.rows) : "") + source;
}

Game PositionInput::given_game() const {
  Game game = read_opening(opening_, size_);
  if (command_.given("--size") && game.board().size() != size_) throw contradiction("--from", game, "--size");
  if (!command_.given("--after")) return game;
  if (after_moves_ > moves_played(game)) {
    throw Failure(
        formatted("--from gives {} move(s), expected at least {} for --after", moves_played(game), after_moves_));
  }
  return rewind_to_move(game, after_moves_);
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
