#include "game/files/replay.h"

#include "game/files/json_game.h"
#include "game/files/replayer.h"
#include "game/files/words.h"
#include "game/files/written_game.h"

namespace reversi::game {
namespace {

Replayer replayer_for(const WrittenGame& written, Size usual_size) {
  const Size size = written.size.value_or(usual_size);
  if (written.position) return Replayer(*written.position);
  return written.start ? Replayer(start_position(*written.start, size)) : Replayer(size);
}

std::optional<Diagnostic> check_result(const Line& line, const WrittenGame& written, const Replayer& replayer) {
  for (const WrittenScore& score : written.scores) {
    if (const std::optional<Diagnostic> fault = check_score(replayer.game(), line, score)) return fault;
  }
  if (!written.over || *written.over == is_over(replayer.game())) return std::nullopt;
  return diagnose(Problem::kSyntax, line, written.over_offset, R"(found "over":%s, but the game is %s)",
                  *written.over ? "true" : "false", *written.over ? "unfinished" : "over");
}

}  // namespace

Replay replay(const Line& line, Size usual_size) {
  const bool is_json = line.text.substr(end_of_blanks(line.text)).starts_with('{');
  const ParsedGame parsed = is_json ? parse_json_game(line) : parse_transcript(line);
  if (const auto* fault = std::get_if<Diagnostic>(&parsed)) return {.fault = *fault};

  const auto& written = std::get<WrittenGame>(parsed);
  Replayer replayer = replayer_for(written, usual_size);
  for (const WrittenMove& move : written.moves) {
    if (const std::optional<Diagnostic> fault = replayer.take(line, move)) return {.fault = fault};
  }
  return {replayer.game(), check_result(line, written, replayer), written.black_name, written.white_name};
}

}  // namespace reversi::game
