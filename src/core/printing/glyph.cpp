#include "core/printing/glyph.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "core/platform/c_library.h"

namespace reversi {
namespace {

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 0;  ///< 0 if the text does not start with well-formed UTF-8.
};

CodePoint decode_utf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
  if (lead < 0xc2 || lead > 0xf4 || text.size() < bytes) return {};
  char32_t value = lead & (0x7f >> bytes);
  for (const char byte : slice(text, 1, bytes - 1)) {
    if ((byte & 0xc0) != 0x80) return {};
    value = value << 6 | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  if (value < kLeastOfLength[bytes] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) return {};
  return {value, bytes};
}

/// Controls, spaces that pass for ' ', and characters that have no width or reorder their neighbours.
bool is_invisible(char32_t code) {
  struct Range {
    char32_t first, last;
  };
  constexpr std::array<Range, 15> kRanges{{{0, 0x1f},
                                           {0x7f, 0xa0},
                                           {0xad, 0xad},
                                           {0x34f, 0x34f},
                                           {0x61c, 0x61c},
                                           {0x1680, 0x1680},
                                           {0x180e, 0x180e},
                                           {0x2000, 0x200f},
                                           {0x2028, 0x202f},
                                           {0x205f, 0x206f},
                                           {0x3000, 0x3000},
                                           {0xfe00, 0xfe0f},
                                           {0xfeff, 0xfeff},
                                           {0xfffe, 0xffff},
                                           {0xe0000, 0xe01ef}}};
  return std::any_of(kRanges.begin(), kRanges.end(),
                     [&](Range range) { return range.first <= code && code <= range.last; });
}

/// Controls but the tab, and the marks that reorder text.
bool steers_terminal(char32_t code) {
  return (code < 0x20 && code != '\t') || (0x7f <= code && code <= 0x9f) || (0x202a <= code && code <= 0x202e) ||
         (0x2066 <= code && code <= 0x2069);
}

}  // namespace

Glyph first_glyph(std::string_view text) {
  const auto escape = [](std::size_t bytes, std::string_view shown) {
    return Glyph{bytes, FixedText<10>(shown), true};
  };
  switch (text[0]) {
    case '\t': return escape(1, "\\t");
    case '\n': return escape(1, "\\n");
    case '\r': return escape(1, "\\r");
    default: break;
  }
  const auto [code, bytes] = decode_utf8(text);
  if (bytes > 0 && !is_invisible(code)) return {bytes, FixedText<10>(slice(text, 0, bytes)), false};

  std::array<char, 16> shown{};
  if (bytes <= 1) {
    std::snprintf(shown.data(), shown.size(), "\\x%02x", static_cast<unsigned char>(text[0]));
  } else {
    std::snprintf(shown.data(), shown.size(), code <= 0xffff ? "\\u%04x" : "\\U%08x", static_cast<unsigned>(code));
  }
  return escape(std::max<std::size_t>(bytes, 1), shown.data());
}

bool starts_harmlessly(std::string_view text) {
  const auto [code, bytes] = decode_utf8(text);
  return bytes > 0 && !steers_terminal(code);
}

std::size_t display_width(std::string_view shown) {
  std::size_t width = 0;
  while (!shown.empty()) {
    const auto [code, bytes] = decode_utf8(shown);
    width += character_width(code);
    shown.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return width;
}

FixedText<64> in_quotes(std::string_view text) {
  constexpr std::size_t kMostShown = 40;
  FixedText<64> quoted("'");
  while (!text.empty() && quoted.size() <= kMostShown) {
    const Glyph glyph = first_glyph(text);
    quoted.append(glyph.shown.view());
    text.remove_prefix(glyph.bytes);
  }
  quoted.append(text.empty() ? "'" : "...'");
  return quoted;
}

}  // namespace reversi
