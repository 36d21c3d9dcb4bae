#include "core/reading/diagnostic.h"

#include <array>
#include <cinttypes>
#include <cstdarg>
#include <cstdio>

#include "core/printing/glyph.h"

namespace reversi {
namespace {

void set_excerpt(Diagnostic& diagnostic, std::string_view text, std::size_t offset) {
  constexpr std::size_t kBytesBefore = 48;
  constexpr std::size_t kBytesAfter = 24;
  constexpr std::string_view kEllipsis = "...";
  const std::size_t first_shown = offset > kBytesBefore ? offset - kBytesBefore : 0;
  if (first_shown > 0) {
    diagnostic.excerpt.append(kEllipsis);
    diagnostic.caret = kEllipsis.size();
  }
  std::size_t at = 0;
  while (at < text.size() && at < first_shown + kBytesBefore + kBytesAfter) {
    const Glyph glyph = first_glyph(slice(text, at));
    if (at >= first_shown) {
      diagnostic.excerpt.append(glyph.shown.view());
      if (at + glyph.bytes <= offset) diagnostic.caret += display_width(glyph.shown.view());
    }
    at += glyph.bytes;
  }
  if (at < text.size()) diagnostic.excerpt.append(kEllipsis);
}

}  // namespace

Diagnostic diagnose(Problem problem, const Line& line, std::size_t offset, const char* format, ...) {
  std::array<char, 1024> message{};
  std::va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(message.data(), message.size(), format, arguments);
  va_end(arguments);

  Diagnostic diagnostic;
  diagnostic.problem = problem;
  diagnostic.line = line.number;
  diagnostic.column = offset + 1;
  diagnostic.message.append(message.data());
  set_excerpt(diagnostic, line.text, offset);
  return diagnostic;
}

FixedText<2303> render_after_file_name(const Diagnostic& diagnostic) {
  std::array<char, 2304> text{};
  const int gutter = std::max(5, std::snprintf(nullptr, 0, " %" PRIu64, diagnostic.line));
  std::snprintf(text.data(), text.size(), ":%" PRIu64 ":%zu: %s: %s\n%*" PRIu64 " | %s\n%*s | %*s^\n", diagnostic.line,
                diagnostic.column, diagnostic.severity == Severity::kError ? "error" : "warning",
                diagnostic.message.c_str(), gutter, diagnostic.line, diagnostic.excerpt.c_str(), gutter, "",
                static_cast<int>(diagnostic.caret), "");
  return FixedText<2303>(text.data());
}

}  // namespace reversi
