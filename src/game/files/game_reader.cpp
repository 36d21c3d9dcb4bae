#include "game/files/game_reader.h"

#include <algorithm>
#include <utility>

#include "game/files/foreign_format.h"
#include "game/files/ggf.h"
#include "game/files/obf.h"
#include "game/files/pgn.h"
#include "game/files/position_forms.h"
#include "game/files/words.h"
#include "game/files/written_game.h"

namespace reversi::game {
namespace {

bool is_position(const Line& line) {
  return std::holds_alternative<Position>(parse_position_line(line, Strictness::kDefault));
}

}  // namespace

std::optional<Replay> GameReader::next() {
  if (is_start_of_wthor(bytes_.first_byte())) return wthor_.next();
  std::optional<Diagnostic> fault = std::exchange(is_first_, false) ? refuse_file() : std::nullopt;
  if (!fault && scanner_.find_entry()) return scanner_.read_game();
  if (!fault) fault = scanner_.take_warning();
  cursor_.stop();
  return fault ? std::optional(Replay{.fault = fault, .line = fault->line}) : std::nullopt;
}

std::optional<Diagnostic> GameReader::refuse_file() {
  if (!cursor_.find_text()) return std::nullopt;
  if (const std::optional<Diagnostic> fault = refuse_foreign_format(cursor_.line())) return fault;
  if (!scanner_.find_entry() || scanner_.is_at_game()) return std::nullopt;
  if (!is_position(cursor_.line()) && !resembles_size_line({cursor_.following()})) return std::nullopt;
  return diagnose(Problem::kSyntax, cursor_.line(), 0,
                  "found a file of positions, expected games; `reversi solve` and `reversi analyze` read it");
}

bool GameScanner::find_entry() {
  for (; cursor_.find_text(); cursor_.leave_line()) {
    if (cursor_.line().end == LineEnd::kTooLong) return true;
    // A heading starts with the name of a file, which may look like a comment.
    if (cursor_.is_at_first_word() && printout_.skip(cursor_.line())) continue;
    // A spreadsheet saves an empty row as its separators.
    const std::size_t first = cursor_.rest().find_first_not_of(" \t,;");
    if (first != std::string_view::npos && !is_obf_comment({cursor_.rest().substr(first)})) return true;
  }
  return false;
}

bool GameScanner::is_at_game() const {
  return cursor_.line().end == LineEnd::kTooLong || resembles_game(cursor_.rest()) ||
         printout_.contradicts_game(cursor_.line().text);
}

Replay GameScanner::read_game() {
  const std::uint64_t line = cursor_.line().number;
  if (printout_.contradicts_game(cursor_.line().text)) {
    cursor_.leave_line();
    return {.fault = printout_.refuse(cursor_.line()), .line = line};
  }
  Replay replay = read_any_format(printout_.size_of_next_game(usual_size_));
  if (replay.line == 0) replay.line = line;
  printout_.complete(replay);
  return replay;
}

Replay GameScanner::read_any_format(Size usual_size) {
  const std::string_view text = cursor_.rest();
  const bool is_json = text.starts_with('{') || starts_with_json_array(text);
  if (std::optional<Diagnostic> fault = cursor_.refuse_long_line()) {
    if (is_json) fault->message.append("; indent the JSON, as `jq .` does");
    return {.fault = fault};
  }
  if (is_json) return json_.read(cursor_, usual_size);
  if (starts_with_ggf(text)) return read_ggf(cursor_, usual_size);
  if (starts_with_pgn_tag(text) || is_at_numbered_lines(cursor_, usual_size)) return read_pgn(cursor_, usual_size);
  cursor_.leave_line();
  if (!cursor_.is_at_first_word()) {
    return {.fault = unexpected(cursor_.line(), cursor_.offset(), "the end of the line after a game")};
  }
  return replay(cursor_.line(), usual_size);
}

bool resembles_game(std::string_view text) {
  text.remove_prefix(end_of_blanks(text));
  const std::string_view second = text.substr(end_of_blanks(text, 1), 1);
  const bool is_json = (text.starts_with('{') && (second.empty() || second == "\"")) || starts_with_json_array(text);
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

}  // namespace reversi::game
