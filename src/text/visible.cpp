#include "text/visible.h"

#include "text/glyph.h"

namespace reversi {

std::string visible(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    shown += glyph.shown.view();
    text.remove_prefix(glyph.bytes);
  }
  return shown;
}

std::string to_string(const Diagnostic& diagnostic, std::string_view file) {
  return visible(file).append(render_after_file_name(diagnostic).view());
}

}  // namespace reversi
