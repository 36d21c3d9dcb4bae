#pragma once

// The library's parser and writer are compiled once, behind these. Calling its own costs a folder seconds of compiling.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace reversi {

/// Throws what nlohmann::json::parse() does.
[[nodiscard]] nlohmann::json parse_json_value(std::string_view text);

/// Writes the value on one line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_value_text(const nlohmann::json& value);

}  // namespace reversi
