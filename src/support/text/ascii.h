#pragma once

#include <string>
#include <string_view>

namespace reversi {

/// Only ASCII letters change, whatever the locale.
[[nodiscard]] inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) byte = 'A' <= byte && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  return lower;
}

}  // namespace reversi
