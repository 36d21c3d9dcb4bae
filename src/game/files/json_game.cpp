#include <algorithm>
#include <cmath>

#include "core/printing/glyph.h"
#include "core/printing/notation.h"
#include "game/files/position_forms.h"
#include "game/files/words.h"
#include "game/files/written_game.h"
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
  if (!has(object, "start")) return std::nullopt;
  const std::string name =
      object["start"].is_number() ? json_value_text(object["start"]) : string_or_empty(object["start"]);
  if (name != kSetUpStart) {
    game.start = parse_start(name);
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

std::optional<Diagnostic> read_moves(const Line& line, const Json& object, WrittenGame& game) {
  if (!object.contains("moves") || !object["moves"].is_array()) {
    return unexpected_value(line, object, "moves", R"(an array such as ["f5","d6"])");
  }
  std::size_t offset = offset_of(line, "moves");
  for (const Json& written : object["moves"]) {
    const std::string name = string_or_empty(written);
    offset = std::min(offset_of(line, name, offset) + 1, line.text.size());
    const std::optional<Move> move = parse_move(name);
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

}  // namespace

ParsedGame parse_json_game(const Line& line) {
  constexpr const char* kMalformed = "found malformed JSON, expected one whole object on the line";
  // The parser would take a NUL for the end of the line.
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
  for (const auto read : {read_start, read_size, read_moves, read_result}) {
    if (const std::optional<Diagnostic> fault = read(line, object, game)) return *fault;
  }
  return game;
}

}  // namespace reversi::game
