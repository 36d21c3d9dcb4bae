#pragma once

#include <string>
#include <string_view>

namespace reversi {

/// A user's text, made safe for a terminal or a report by first_glyph().
[[nodiscard]] std::string visible(std::string_view text);

/// As visible(), but for text that is only echoed: tabs, wide spaces and the joiners of emoji stay as they are.
[[nodiscard]] std::string harmless(std::string_view text);

}  // namespace reversi
