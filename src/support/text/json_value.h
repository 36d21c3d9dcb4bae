#pragma once

// The library's parser and writer are compiled once, behind these. Calling its own costs a folder seconds of compiling.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace reversi {

/// Throws what nlohmann::json::parse() does.
[[nodiscard]] nlohmann::json parse_json_value(std::string_view text);

/// On one line. What is not UTF-8 becomes U+FFFD.
[[nodiscard]] std::string json_value_text(const nlohmann::json& value);

}  // namespace reversi
