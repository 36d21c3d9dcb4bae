#include "text/visible.h"

#include "text/glyph.h"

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

std::string to_string(const Diagnostic& diagnostic, std::string_view file) {
  return visible(file).append(render_after_file_name(diagnostic).view());
}

}  // namespace reversi
