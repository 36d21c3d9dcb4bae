#include "game/files/json_game.h"

#include <algorithm>
#include <cmath>

#include "core/printing/glyph.h"
#include "core/printing/notation.h"
#include "game/files/game_lines.h"
#include "game/files/position_forms.h"
#include "game/files/words.h"
#include "support/text/format.h"
#include "support/text/json_value.h"

namespace reversi::game {
namespace {

using Json = nlohmann::json;

/// The parser keeps no places, so they are looked up in the text. An escape in a string only misplaces the caret.
std::size_t offset_of(const Line& line, const std::string& text, std::size_t from = 0) {
  const std::size_t found = line.text.find('"' + text + '"', from);
  return found == std::string_view::npos ? from : found;
}

std::string string_or_empty(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

/// Tools that handle tables write a missing value as null.
bool has(const Json& object, const char* key) { return object.contains(key) && !object[key].is_null(); }

/// They also write 8 as 8.0.
std::optional<int> count_at(const Json& object, const char* key) {
  if (!has(object, key) || !object[key].is_number()) return std::nullopt;
  const auto number = object[key].get<double>();
  const bool is_count = 0 <= number && number <= kMaxSide * kMaxSide && number == std::floor(number);
  return is_count ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::string described(const Json& value) {
  if (value.is_structured()) return formatted("an {}", value.type_name());
  return value.is_string() ? in_quotes(string_or_empty(value)).c_str() : json_value_text(value);
}

Diagnostic unexpected_value(const Line& line, const Json& object, const char* key, const char* expected) {
  return diagnose(Problem::kSyntax, line, offset_of(line, key), "found %s for \"%s\", expected %s",
                  object.contains(key) ? described(object[key]).c_str() : "nothing", key, expected);
}

std::optional<Diagnostic> read_start(const Line& line, const Json& object, WrittenGame& game) {
  if (!has(object, "start") && !(has(object, "position") && object["position"].is_string())) return std::nullopt;
  if (has(object, "start") && string_or_empty(object["start"]) != kSetUpStart) {
    const Json& start = object["start"];
    game.start = parse_start(start.is_number() ? json_value_text(start) : string_or_empty(start));
    return game.start ? std::nullopt : std::optional(unexpected_value(line, object, "start", R"("1883" or "othello")"));
  }
  const std::string text = has(object, "position") ? string_or_empty(object["position"]) : "";
  std::size_t offset = 0;
  const ParsedPosition parsed = parse_ggs({text}, offset);
  if (const auto* position = std::get_if<Position>(&parsed); position != nullptr && offset == text.size()) {
    game.position = *position;
    return std::nullopt;
  }
  return unexpected_value(line, object, "position",
                          R"(the size, the cells and the side to move, as in "[8 ---O*... *]")");
}

std::optional<Diagnostic> read_size(const Line& line, const Json& object, WrittenGame& game) {
  if (!has(object, "columns") && !has(object, "rows")) return std::nullopt;
  const Size size{count_at(object, "columns").value_or(0), count_at(object, "rows").value_or(0)};
  for (const auto& [key, side] : {std::pair{"columns", size.columns}, std::pair{"rows", size.rows}}) {
    if (!is_game_size({side, side})) return unexpected_value(line, object, key, "an even number from 4 to 24");
  }
  game.size = size;
  return std::nullopt;
}

bool is_from_quest(const Json& object) {
  return !object.contains("moves") && has(object, "position") && object["position"].is_object();
}

/// A key that does not apply may be left out, or hold "", 0, false or an empty array.
bool is_set(const Json& object, const char* key) {
  if (!has(object, key) || object[key].empty()) return false;
  const std::string text = json_value_text(object[key]);
  return text != R"("")" && text != "0" && text != "false";
}

/// Othello Quest does not publish how it writes a handicap or another start. The moves of such a game may be legal from
/// the usual start too, so reading on would give a wrong game without a word.
std::optional<Diagnostic> read_quest_start(const Line& line, const Json& object, WrittenGame& game) {
  if (!is_from_quest(object)) return std::nullopt;
  const Json& position = object["position"];
  for (const char* key : {"startPos", "startBoard", "handicap"}) {
    if (!is_set(object, key) && !is_set(position, key)) continue;
    return diagnose(Problem::kSyntax, line, offset_of(line, key),
                    R"(found a game of Othello Quest with "%s", but only those from the usual start are read)", key);
  }
  const int side = has(position, "size") ? count_at(position, "size").value_or(0) : kStandardSize.columns;
  if (!is_game_size({side, side})) return unexpected_value(line, position, "size", "an even number from 4 to 24");
  game.start = Start::kOthello;
  game.size = Size{side, side};
  return std::nullopt;
}

std::optional<Diagnostic> read_moves(const Line& line, const Json& object, WrittenGame& game) {
  const bool is_quest = is_from_quest(object);
  const Json& holder = is_quest ? object["position"] : object;
  if (!holder.contains("moves") || !holder["moves"].is_array()) {
    return unexpected_value(line, holder, "moves", R"(an array such as ["f5","d6"])");
  }
  std::size_t offset = offset_of(line, "moves");
  for (const Json& entry : holder["moves"]) {
    // An entry with a status and no move tells how the game ended, as in {"s":"LOSE:RESIGN"}.
    if (is_quest && !has(entry, "m") && has(entry, "s")) continue;
    const Json& written = is_quest && has(entry, "m") ? entry["m"] : entry;
    const std::string name = string_or_empty(written);
    offset = std::min(offset_of(line, name, offset) + 1, line.text.size());
    const std::optional<Move> move = parse_move(is_quest && name == "-" ? "pass" : name);
    if (!move) {
      return diagnose(Problem::kSyntax, line, offset, R"(found %s for move %zu, expected one such as "f5", or "pass")",
                      described(written).c_str(), game.moves.size() + 1);
    }
    game.moves.push_back({*move, offset});
  }
  return std::nullopt;
}

std::optional<Diagnostic> read_result(const Line& line, const Json& object, WrittenGame& game) {
  for (const auto& [key, player] : {std::pair{"black", Cell::kBlack}, std::pair{"white", Cell::kWhite}}) {
    if (!has(object, key)) continue;
    const std::optional<int> discs = count_at(object, key);
    if (!discs) return unexpected_value(line, object, key, "a number of discs");
    game.scores.push_back({player, static_cast<std::uint64_t>(*discs), offset_of(line, key)});
  }
  if (!has(object, "over")) return std::nullopt;
  if (!object["over"].is_boolean()) return unexpected_value(line, object, "over", "true or false");
  game.over = object["over"].get<bool>();
  game.over_offset = offset_of(line, "over");
  return std::nullopt;
}

std::optional<Diagnostic> read_names(const Line& /*line*/, const Json& object, WrittenGame& game) {
  if (!has(object, "players") || !object["players"].is_array() || object["players"].size() != 2) return std::nullopt;
  const auto name_of = [](const Json& player) { return has(player, "name") ? string_or_empty(player["name"]) : ""; };
  game.black_name = name_of(object["players"].front());
  game.white_name = name_of(object["players"].back());
  return std::nullopt;
}

/// Counts the open braces of a line in `depth`, and gives the length up to the one that closes the object, or else the
/// whole length. A string cannot span lines.
std::size_t length_within_object(std::string_view text, int& depth) {
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      in_string = !in_string;
    } else if (!in_string && (text[at] == '{' || text[at] == '}')) {
      depth += text[at] == '{' ? 1 : -1;
      if (depth == 0) return at + 1;
    }
  }
  return text.size();
}

/// Any other line starts the next game, so an object that was cut short costs only itself.
bool may_continue_object(const Line& line) {
  return line.end != LineEnd::kTooLong && (line.text.empty() || line.text.find_first_of(" \t\"]},") == 0);
}

/// Moves a fault from its offset in the lines of an object, joined by newlines, to its own line.
Diagnostic on_its_own_line(const Diagnostic& fault, std::string_view joined_lines) {
  const std::string_view before = joined_lines.substr(0, fault.column - 1);
  const std::size_t start = before.rfind('\n') + 1;
  const Line line{joined_lines.substr(start, joined_lines.find('\n', start) - start),
                  fault.line + std::count(before.begin(), before.end(), '\n')};
  return diagnose(fault.problem, line, before.size() - start, "%s", fault.message.c_str());
}

Replay read_object(LineCursor& cursor, Size usual_size) {
  const std::uint64_t first_line = cursor.line().number;
  // Spaces stand for whatever came before the object, so that the columns stay true.
  std::string text(cursor.offset(), ' ');
  for (int depth = 0;; text += '\n') {
    const std::size_t length = length_within_object(cursor.rest(), depth);
    text += cursor.rest().substr(0, length);
    cursor.advance(length);
    if (depth == 0) break;
    if (text.size() > GameLines::kHopelessBytes) {
      cursor.stop();
      return {.fault = diagnose(Problem::kSyntax, {text.substr(0, text.find('\n')), first_line}, 0,
                                "found JSON of over %zu bytes, expected one game; the rest was not read",
                                GameLines::kHopelessBytes)};
    }
    cursor.leave_line();
    if (!cursor.has_line() || !may_continue_object(cursor.line())) break;
  }
  Replay read = replay({text, first_line}, usual_size);
  read.line = first_line;
  if (read.fault) read.fault = on_its_own_line(*read.fault, text);
  return read;
}

/// Goes on within an array to the next text, which must start with one of `marks`. If it does not, reading ends, since
/// the lines of some other array, such as one of moves, could each pass for a game.
std::optional<Diagnostic> go_to_mark(LineCursor& cursor, std::string_view marks, const char* expected) {
  if (!cursor.find_text()) {
    return diagnose(Problem::kSyntax, cursor.line(), cursor.line().text.size(), "found a JSON array that is cut short");
  }
  std::optional<Diagnostic> fault = cursor.refuse_long_line();
  if (!fault && marks.find(cursor.rest().front()) != std::string_view::npos) return std::nullopt;
  if (!fault) fault = unexpected(cursor.line(), cursor.offset(), cursor.rest(), expected);
  fault->message.append("; the rest was not read");
  cursor.stop();
  return fault;
}

/// Steps over the bracket or the comma that stands before a game of an array.
std::optional<Diagnostic> go_to_game(LineCursor& cursor) {
  cursor.advance(1);
  return go_to_mark(cursor, "{", R"(a game such as {"moves":["f5"]} in this JSON array)");
}

}  // namespace

bool starts_with_json_array(std::string_view text) {
  return text.starts_with('[') && text.substr(end_of_blanks(text, 1), 1).find_first_not_of("{\"]") != 0;
}

Replay JsonReader::read(LineCursor& cursor, Size usual_size) {
  if (cursor.rest().starts_with('[')) {
    if (const std::optional<Diagnostic> fault = go_to_game(cursor)) return {.fault = fault};
    in_array_ = true;
  }
  Replay read = read_object(cursor, usual_size);
  if (!in_array_) return read;
  std::optional<Diagnostic> fault = go_to_mark(cursor, ",]", "',' or ']' after a game");
  in_array_ = !fault && cursor.rest().starts_with(',');
  if (in_array_) {
    fault = go_to_game(cursor);
  } else if (!fault) {
    cursor.advance(1);
  }
  // A fault of the array costs all later games, so it matters more than one of this game.
  if (fault) read.fault = fault;
  return read;
}

ParsedGame parse_json_game(const Line& line) {
  constexpr const char* kMalformed = "found malformed JSON, expected one whole object";
  // The parser would take a NUL for the end of the text.
  if (const std::size_t nul = line.text.find('\0'); nul != std::string_view::npos) {
    return diagnose(Problem::kNul, line, nul, "%s", kMalformed);
  }
  Json object;
  try {
    object = parse_json_value(line.text);
  } catch (const Json::parse_error& error) {
    return diagnose(Problem::kSyntax, line, std::min(error.byte - 1, line.text.size()), "%s", kMalformed);
  } catch (const Json::out_of_range&) {
    return diagnose(Problem::kSyntax, line, 0, "found a number too large to read, expected a game");
  }
  WrittenGame game;
  for (const auto read : {read_start, read_size, read_quest_start, read_moves, read_result, read_names}) {
    if (const std::optional<Diagnostic> fault = read(line, object, game)) return *fault;
  }
  return game;
}

}  // namespace reversi::game
