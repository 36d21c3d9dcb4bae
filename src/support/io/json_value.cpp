#include "support/io/json_value.h"

#include "support/io/json.h"

namespace reversi {

nlohmann::json parse_json_value(std::string_view text) { return nlohmann::json::parse(text); }

std::string json_value_text(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string raw_json_string(std::string_view text, bool is_ascii) {
  return nlohmann::json(text).dump(-1, ' ', is_ascii, nlohmann::json::error_handler_t::replace);
}

}  // namespace reversi
