#include "support/io/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/printing/glyph.h"

namespace reversi {
namespace {

/// As the JSON library writes it, with or without escapes for all that is not ASCII.
std::string raw_json_string(std::string_view text, bool is_ascii) {
  return nlohmann::json(text).dump(-1, ' ', is_ascii, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string json_string(std::string_view text) {
  const auto is_plain = [](char byte) { return ' ' <= byte && byte <= '~' && byte != '"' && byte != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return '"' + std::string(text) + '"';
  std::string quoted = "\"";
  for (std::string_view rest = text; !rest.empty();) {
    const Glyph glyph = first_glyph(rest);
    if (glyph.escaped) return terminal_safe_json(raw_json_string(text, false));
    if (rest[0] == '"' || rest[0] == '\\') quoted += '\\';
    quoted += glyph.shown.view();
    rest.remove_prefix(glyph.bytes);
  }
  return quoted + '"';
}

std::string terminal_safe_json(std::string_view json) {
  std::string safe;
  for (std::string_view rest = json; !rest.empty();) {
    const Glyph glyph = first_glyph(rest);
    if (glyph.escaped) {
      const std::string escape = raw_json_string(rest.substr(0, glyph.bytes), true);
      safe.append(escape, 1, escape.size() - 2);
    } else {
      safe += glyph.shown.view();
    }
    rest.remove_prefix(glyph.bytes);
  }
  return safe;
}

}  // namespace reversi
