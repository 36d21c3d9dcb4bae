#include "apps/game/opening.h"

#include "game/files/game_reader.h"
#include "game/files/game_text.h"
#include "game/files/position_forms.h"
#include "support/text/format.h"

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

Failure contradiction(const std::string& source, const Game& game, const std::string& option) {
  return Failure(formatted("{} gives a game on {}, which {} contradicts", source, setting_text(game), option));
}

}  // namespace reversi::game
