#include "apps/game/opening.h"

#include <unistd.h>

#include <algorithm>

#include "game/files/game_reader.h"
#include "game/files/game_text.h"
#include "game/files/position_forms.h"
#include "game/files/written_game.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::game {
namespace {

Failure bad_opening(const Diagnostic& fault) {
  return Failure(formatted("--from, at character {}: {}", fault.column, fault.message.view()));
}

}  // namespace

Game read_opening(const std::string& text, Size usual_size) {
  const Line line{text, 1};
  if (!resembles_game(text) && resembles_position_line(line)) {
    const ParsedPosition parsed = parse_position_line(line, Strictness::kDefault);
    if (const auto* fault = std::get_if<Diagnostic>(&parsed)) throw bad_opening(*fault);
    return Game(std::get<Position>(parsed));
  }
  const Replay read = replay(line, usual_size);
  if (read.fault || !read.game) throw bad_opening(read.fault.value_or(Diagnostic{}));
  return *read.game;
}

std::string opening_text(const Game& game) {
  std::string text = transcript_line(game);
  text.pop_back();
  return text;
}

void refuse_moves_as_files(const std::vector<std::string>& paths, const std::string& before, const std::string& after) {
  const auto is_missing = [](const std::string& path) { return path != "-" && access(path.c_str(), F_OK) != 0; };
  if (!std::all_of(paths.begin(), paths.end(), is_missing)) return;
  const std::string text = joined(paths, " ");
  const ParsedGame parsed = parse_transcript({text});
  const auto* game = std::get_if<WrittenGame>(&parsed);
  const bool is_game = game != nullptr && (!game->moves.empty() || game->position);
  if (!is_game && !std::holds_alternative<Position>(parse_position_line({text}, Strictness::kDefault))) return;
  throw Failure(formatted("cannot open {}: there is no such file; to give moves or a position, use {}{}{}",
                          visible(paths.front()), before, shell_quoted(text), after));
}

Failure contradiction(const std::string& source, const Game& game, const std::string& option) {
  return Failure(formatted("{} gives a game on {}, which {} contradicts", source, setting_text(game), option));
}

}  // namespace reversi::game
