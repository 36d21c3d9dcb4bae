#include "support/text/json_value.h"

namespace reversi {

nlohmann::json parse_json_value(std::string_view text) { return nlohmann::json::parse(text); }

std::string json_value_text(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace reversi
