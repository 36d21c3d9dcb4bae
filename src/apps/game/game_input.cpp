#include "apps/game/game_input.h"

#include <cstdio>
#include <optional>
#include <utility>

#include "apps/common/each_file.h"
#include "apps/game/opening.h"
#include "apps/parser/options.h"
#include "game/files/game_reader.h"
#include "game/files/game_text.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::game {

std::string heading_text(const FiledGame& filed) {
  std::string text = formatted("{}, line {}: {}\n", visible(filed.file), filed.line, setting_text(filed.game));
  if (!filed.black_name.empty()) text += formatted("Black: {}\n", harmless(filed.black_name));
  if (!filed.white_name.empty()) text += formatted("White: {}\n", harmless(filed.white_name));
  return text;
}

FirstGame read_first_game(const std::string& path, Size usual_size) {
  InputFile file(path);
  std::optional<Replay> first = GameReader(file, usual_size).next();
  file.throw_if_failed();
  if (!first) {
    print_err("{}: error: found no games\n", visible(file.name()));
    return {std::nullopt, file.name(), kExitRejected};
  }
  if (first->fault) {
    first->fault->severity = Severity::kError;  // A file without games is only a warning where any number will do.
    write_err(to_string(*first->fault, file.name()));
  }
  return {first->game, file.name(), first->fault ? kExitRejected : kExitSuccess};
}

GameInput::GameInput(Command& command, std::string command_name) : command_name_(std::move(command_name)) {
  command.list("FILE", "", paths_, "Transcripts, PGN, GGF, JSON or WTHOR; - or none is standard input");
  add_game_size_option(command, size_);
}

ExitCode GameInput::for_each(const std::function<void(const FiledGame&)>& answer) const {
  refuse_moves_as_files(paths_, "a pipe: echo ", " | reversi " + command_name_);
  return for_each_file(paths_, true, [&](const std::string& path) { return read_file(path, answer); });
}

ExitCode GameInput::read_file(const std::string& path, const std::function<void(const FiledGame&)>& answer) const {
  InputFile file(path);
  file.before_waiting([] { std::fflush(stdout); });
  GameReader reader(file, size_);
  bool is_empty = true;
  bool has_errors = false;
  bool ended_at_long_line = false;
  while (std::optional<Replay> replay = reader.next()) {
    auto& [game, fault, black_name, white_name, line] = *replay;
    is_empty = false;
    has_errors |= fault && fault->severity == Severity::kError;
    ended_at_long_line = fault && fault->problem == Problem::kLineTooLong && reader.gave_up();
    if (game) answer({std::move(*game), file.name(), line, black_name, white_name});
    if (fault) write_err(to_string(*fault, file.name()));
  }
  file.throw_if_failed();
  if (ended_at_long_line)
    print_err("{}: note: the line seems endless, so the rest was not read\n", visible(file.name()));
  if (is_empty) print_err("{}: warning: found no games\n", visible(file.name()));
  return has_errors ? kExitRejected : kExitSuccess;
}

}  // namespace reversi::game
