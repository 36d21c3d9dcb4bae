#include "game/files/game_reader.h"

#include <algorithm>

#include "game/files/foreign_format.h"
#include "game/files/ggf.h"
#include "game/files/obf.h"
#include "game/files/pgn.h"
#include "game/files/position_forms.h"
#include "game/files/words.h"
#include "game/files/written_game.h"

namespace reversi::game {
namespace {

Replay read_any_format(LineCursor& cursor, Size usual_size) {
  if (const std::optional<Diagnostic> fault = cursor.refuse_long_line()) return {.fault = fault};
  if (starts_with_ggf(cursor.rest())) return read_ggf(cursor, usual_size);
  if (starts_with_pgn_tag(cursor.rest()) || is_at_numbered_lines(cursor, usual_size))
    return read_pgn(cursor, usual_size);
  cursor.leave_line();
  if (cursor.offset() > end_of_blanks(cursor.line().text)) {
    return {.fault = unexpected(cursor.line(), cursor.offset(), "the end of the line after a game")};
  }
  return replay(cursor.line(), usual_size);
}

bool is_position(const Line& line) {
  return std::holds_alternative<Position>(parse_position_line(line, Strictness::kDefault));
}

}  // namespace

std::optional<Replay> GameReader::next() {
  const std::optional<Diagnostic> fault = std::exchange(is_first_, false) ? refuse_file() : std::nullopt;
  if (fault) {
    cursor_.stop();
    return Replay{.fault = fault, .line = fault->line};
  }
  return find_entry(cursor_) ? std::optional(read_game(cursor_, usual_size_)) : std::nullopt;
}

std::optional<Diagnostic> GameReader::refuse_file() {
  if (!cursor_.find_text()) return std::nullopt;
  if (const std::optional<Diagnostic> fault = refuse_foreign_format(cursor_.line())) return fault;
  if (!find_entry(cursor_) || resembles_game(cursor_.rest()) || cursor_.line().end == LineEnd::kTooLong) {
    return std::nullopt;
  }
  if (!is_position(cursor_.line()) && !resembles_size_line({cursor_.following()})) return std::nullopt;
  return diagnose(Problem::kSyntax, cursor_.line(), 0,
                  "found a file of positions, expected games; `reversi solve` and `reversi analyze` read it");
}

bool find_entry(LineCursor& cursor) {
  for (; cursor.find_text(); cursor.leave_line()) {
    // A spreadsheet saves an empty row as its separators.
    const std::size_t first = cursor.rest().find_first_not_of(" \t,;");
    const bool is_empty = first == std::string_view::npos || is_obf_comment({cursor.rest().substr(first)});
    if (!is_empty || cursor.line().end == LineEnd::kTooLong) return true;
  }
  return false;
}

bool resembles_game(std::string_view text) {
  text.remove_prefix(end_of_blanks(text));
  const bool is_json = text.starts_with('{') && text.substr(end_of_blanks(text, 1)).starts_with('"');
  if (is_json || starts_with_pgn_tag(text) || starts_with_ggf(text) || resembles_ggs(text) ||
      parse_position_with_moves({text})) {
    return true;
  }
  const ParsedGame whole = parse_transcript({text});
  // "Othello" or "6x6" alone is more likely a heading.
  if (const auto* game = std::get_if<WrittenGame>(&whole)) return !game->moves.empty() || (game->start && game->size);
  // One word of a heading may look like a move, but hardly the first two, even if the second is mistyped.
  const std::size_t fault = std::min<std::size_t>(std::get<Diagnostic>(whole).column - 1, text.size());
  const ParsedGame start = parse_transcript({text.substr(0, fault)});
  const auto* written = std::get_if<WrittenGame>(&start);
  const bool is_mistyped_move = end_of_letters(text, fault) == fault + 1 && end_of_digits(text, fault + 1) > fault + 1;
  return written != nullptr && written->moves.size() >= (is_mistyped_move ? 1U : 2U);
}

Replay read_game(LineCursor& cursor, Size usual_size) {
  const std::uint64_t line = cursor.line().number;
  Replay replay = read_any_format(cursor, usual_size);
  replay.line = line;
  return replay;
}

}  // namespace reversi::game
