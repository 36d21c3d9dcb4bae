#pragma once

#include <cstddef>
#include <string_view>

#include "core/printing/fixed_text.h"

namespace reversi {

/// One character of a user's text, in a form that a terminal shows and does not obey.
struct Glyph {
  std::size_t bytes = 0;  ///< How much of the text it stands for.
  FixedText<10> shown;    ///< The character itself, or an escape such as \t, \x1b or \u00a0.
  bool escaped = false;
};

/// Escapes control characters, invisible characters and bytes that are not UTF-8. `text` must not be empty.
[[nodiscard]] Glyph first_glyph(std::string_view text);

/// True if the first character is UTF-8 that a terminal would not obey, visible or not. `text` must not be empty.
[[nodiscard]] bool starts_harmlessly(std::string_view text);

/// The columns that a terminal gives to text that is already escaped. Wide characters take two, and accents none.
[[nodiscard]] std::size_t display_width(std::string_view shown);

/// The start of `text` in single quotes and escaped, for a message.
[[nodiscard]] FixedText<64> in_quotes(std::string_view text);

}  // namespace reversi
