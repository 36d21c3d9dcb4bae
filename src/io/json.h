#pragma once

#include <string>
#include <string_view>

namespace reversi {

/// Any bytes as a JSON string, quotes included. What is not UTF-8 becomes U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

}  // namespace reversi
