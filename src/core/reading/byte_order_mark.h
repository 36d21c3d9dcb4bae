#pragma once

#include <string_view>

#include "core/printing/fixed_text.h"

namespace reversi {

inline constexpr std::string_view kUtf8Bom = "\xef\xbb\xbf";

/// Joining files leaves a byte-order mark wherever one of them began.
[[nodiscard]] constexpr std::string_view without_boms(std::string_view text) {
  while (has_prefix(text, kUtf8Bom)) text.remove_prefix(kUtf8Bom.size());
  return text;
}

[[nodiscard]] constexpr bool has_utf16_bom(std::string_view text) {
  return has_prefix(text, "\xff\xfe") || has_prefix(text, "\xfe\xff");
}

}  // namespace reversi
