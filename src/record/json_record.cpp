#include <algorithm>
#include <nlohmann/json.hpp>

#include "io/format.h"
#include "record/record.h"
#include "text/glyph.h"
#include "text/notation.h"

namespace reversi {
namespace {

using Json = nlohmann::json;

/// The parser keeps no places, so they are looked up in the text. An escape in a string only misplaces the caret.
std::size_t offset_of(const Line& line, const std::string& text, std::size_t from = 0) {
  const std::size_t found = line.text.find('"' + text + '"', from);
  return found == std::string_view::npos ? from : found;
}

std::string string_or_empty(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

std::string described(const Json& value) {
  if (value.is_structured()) return formatted("an {}", value.type_name());
  return value.is_string() ? in_quotes(string_or_empty(value)).c_str() : value.dump();
}

Diagnostic unexpected(const Line& line, const Json& object, const char* key, const char* expected) {
  return diagnose(Problem::kSyntax, line, offset_of(line, key), "found %s for \"%s\", expected %s",
                  object.contains(key) ? described(object[key]).c_str() : "nothing", key, expected);
}

std::optional<Diagnostic> read_setting(const Line& line, const Json& object, Record& record) {
  if (object.contains("start")) {
    const Json& start = object["start"];
    record.start = parse_start(start.is_number() ? start.dump() : string_or_empty(start));
    if (!record.start) return unexpected(line, object, "start", R"("1883" or "othello")");
  }
  if (!object.contains("columns") && !object.contains("rows")) return std::nullopt;
  Size size;
  for (const auto& [key, side] : {std::pair{"columns", &size.columns}, std::pair{"rows", &size.rows}}) {
    if (object.contains(key) && object[key].is_number_unsigned()) {
      *side = static_cast<int>(std::min<std::uint64_t>(object[key].get<std::uint64_t>(), kMaxSide));
    }
    if (!is_game_size({*side, *side})) return unexpected(line, object, key, "an even number from 4 to 24");
  }
  record.size = size;
  return std::nullopt;
}

std::optional<Diagnostic> read_moves(const Line& line, const Json& object, Record& record) {
  if (!object.contains("moves") || !object["moves"].is_array()) {
    return unexpected(line, object, "moves", R"(an array such as ["f5","d6"])");
  }
  std::size_t offset = offset_of(line, "moves");
  for (const Json& written : object["moves"]) {
    const std::string name = string_or_empty(written);
    offset = std::min(offset_of(line, name, offset) + 1, line.text.size());
    const std::optional<Move> move = parse_move(name);
    if (!move) {
      return diagnose(Problem::kSyntax, line, offset, R"(found %s for move %zu, expected one such as "f5", or "pass")",
                      described(written).c_str(), record.moves.size() + 1);
    }
    record.moves.push_back({*move, offset});
  }
  return std::nullopt;
}

std::optional<Diagnostic> read_scores(const Line& line, const Json& object, Record& record) {
  for (const auto& [key, player] : {std::pair{"black", Cell::kBlack}, std::pair{"white", Cell::kWhite}}) {
    if (!object.contains(key)) continue;
    if (!object[key].is_number_unsigned()) return unexpected(line, object, key, "a number of discs");
    record.scores.push_back({player, object[key].get<std::uint64_t>(), offset_of(line, key)});
  }
  return std::nullopt;
}

}  // namespace

ParsedRecord parse_json_record(const Line& line) {
  constexpr const char* kMalformed = "found malformed JSON, expected one whole object on the line";
  // The parser would take a NUL for the end of the line.
  if (const std::size_t nul = line.text.find('\0'); nul != std::string_view::npos) {
    return diagnose(Problem::kNul, line, nul, "%s", kMalformed);
  }
  Json object;
  try {
    object = Json::parse(line.text);
  } catch (const Json::parse_error& error) {
    return diagnose(Problem::kSyntax, line, std::min(error.byte - 1, line.text.size()), "%s", kMalformed);
  } catch (const Json::out_of_range&) {
    return diagnose(Problem::kSyntax, line, 0, "found a number too large to read, expected a game");
  }
  Record record;
  for (const auto read : {read_setting, read_moves, read_scores}) {
    if (const std::optional<Diagnostic> fault = read(line, object, record)) return *fault;
  }
  return record;
}

}  // namespace reversi
