#pragma once

#include <string>
#include <string_view>

namespace reversi {

/// Writes any bytes as a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// JSON allows DEL, the C1 controls and the like unescaped, but it is often read on a terminal. This escapes them in
/// JSON that is all on one line.
[[nodiscard]] std::string terminal_safe_json(std::string_view json);

}  // namespace reversi
