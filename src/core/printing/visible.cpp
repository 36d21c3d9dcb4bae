#include "core/printing/visible.h"

#include "core/printing/glyph.h"

namespace reversi {
namespace {

std::string escaped(std::string_view text, bool keep_harmless) {
  std::string shown;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    shown += keep_harmless && starts_harmlessly(text) ? text.substr(0, glyph.bytes) : glyph.shown.view();
    text.remove_prefix(glyph.bytes);
  }
  return shown;
}

}  // namespace

std::string visible(std::string_view text) { return escaped(text, false); }

std::string harmless(std::string_view text) { return escaped(text, true); }

}  // namespace reversi
